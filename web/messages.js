// What the page itself says, in English and Spanish. The game's own sentences are in src/ui/text.

const SENTENCES = {
  loading: ["Loading…", "Cargando…"],
  reload: ["Reload", "Recargar"],
  start: ["▶ Start this figure", "▶ Poner en marcha"],
  firstFrame: ["▶ Run the first frame", "▶ Primer fotograma"],
  tryAgain: ["Try again", "Reintentar"],
  figureDownload: ["This figure did not download. Check the connection.", "Esta figura no se ha descargado. Revisa la conexión."],
  figureStopped: ["This figure has stopped.", "Esta figura se ha detenido."],
  dismiss: ["Dismiss (Esc)", "Cerrar (Esc)"],
  noWebGl: [
    "This browser has WebGL turned off or missing. Turn on hardware acceleration in its settings, or try another browser.",
    "Este navegador no tiene WebGL, o lo tiene desactivado. Activa la aceleración por hardware en sus ajustes, o prueba con otro.",
  ],
  download: [
    "The game did not download whole. Check the connection and reload.",
    "El juego no se descargó entero. Revisa la conexión y recarga.",
  ],
  lostContext: [
    "The browser took the graphics away from this page, so the game has stopped. Any run was saved. Reload to go on.",
    "El navegador le ha retirado los gráficos a esta página y el juego se ha detenido. La partida, si la había, está guardada. Recarga para seguir.",
  ],
  panic: [
    "The game stopped because of a fault of its own. Reload to start it again.",
    "El juego se ha detenido por un fallo interno. Recarga para volver a empezar.",
  ],
  answered: ["the server answered", "el servidor respondió"],
  silent: ["the server stopped answering; reload to try again", "el servidor dejó de responder; recarga para reintentarlo"],
  unreachable: [
    "it could not be fetched; it must be a file on this site",
    "no se pudo descargar; tiene que ser un archivo de este sitio",
  ],
  tooLarge: ["it is over the limit of 64 MiB", "supera el límite de 64 MiB"],
};

/** @param {keyof typeof SENTENCES} name */
export const translated = (name) => SENTENCES[name][document.documentElement.lang === "es" ? 1 : 0];

const status = /** @type {HTMLElement} */ (document.getElementById("status"));

/**
 * Covers the canvas with a sentence, or uncovers it. After a failure, the first sentence stays.
 * @param {keyof typeof SENTENCES | null} name
 * @param {string} [detail]
 */
export function showStatus(name, detail) {
  const [line, reload] = [status.querySelector("p"), status.querySelector("button")];
  if (!line || !reload?.hidden) return;
  status.hidden = name === null;
  line.textContent = name && translated(name) + (detail ? ` (${detail})` : "");
  reload.textContent = translated("reload");
  reload.hidden = name === null || name === "loading";
}

const messages = document.getElementById("messages");
// A click on a message leaves the keyboard with the game.
messages?.addEventListener("mousedown", (event) => event.preventDefault());

/** @param {string[]} sentences In English and in Spanish. They are shown as text, never as markup: part of them comes from the link. */
export function showMessage(...sentences) {
  if ([...(messages?.querySelectorAll("p") ?? [])].some((line) => line.dataset.en === sentences[0])) return;
  const row = document.createElement("div");
  const line = row.appendChild(document.createElement("p"));
  [line.dataset.en, line.dataset.es] = sentences;
  const dismiss = row.appendChild(document.createElement("button"));
  dismiss.textContent = "✕";
  dismiss.addEventListener("click", () => {
    row.remove();
    document.querySelector("canvas")?.focus({ preventScroll: true });
  });
  translate(row);
  messages?.append(row);
}

/** Returns whether there were any. */
export function dismissMessages() {
  const hadAny = messages?.hasChildNodes();
  messages?.replaceChildren();
  return hadAny;
}

/** @param {string} code */
export function setLanguage(code) {
  if (document.documentElement.lang === code) return;
  document.documentElement.lang = code;
  messages?.querySelectorAll("div").forEach(translate);
}

/** @param {HTMLElement} row */
function translate(row) {
  const line = row.querySelector("p");
  if (line) line.textContent = line.dataset[document.documentElement.lang] ?? "";
  row.querySelector("button")?.setAttribute("aria-label", translated("dismiss"));
}
