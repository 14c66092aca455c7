// Says why a page cannot run the game, where its other scripts would not even load. It is no module, for that reason.

(() => {
  const command = "python3 -m http.server";
  const causes = {
    disk: [
      `The game needs a web server, and this page was opened from disk. In its folder, run “${command}” and open localhost:8000.`,
      `El juego necesita un servidor web, y esta página se abrió desde el disco. En su carpeta, ejecuta «${command}» y abre localhost:8000.`,
    ],
    sandbox: [
      "This page is in a sandboxed frame, which cannot load the game. Open it in a tab of its own, or add allow-same-origin to the frame's sandbox.",
      "Esta página está en un marco aislado, que no puede cargar el juego. Ábrela en su propia pestaña, o añade allow-same-origin al sandbox del marco.",
    ],
  };
  const sentences = location.protocol === "file:" ? causes.disk : window.origin === "null" ? causes.sandbox : null;
  const line = document.getElementById("cannot-run");
  if (!sentences || !line) return;
  document.documentElement.dataset.cannotRun = "yes";
  // The game's page has not learnt its language yet, so it says both.
  line.textContent = line.lang ? sentences[line.lang === "es" ? 1 : 0] : sentences.join(" · ");
  line.hidden = false;
})();
