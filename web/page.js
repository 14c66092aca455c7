// The page's half of src/shell/platform/web. miniquad's gl.js does the drawing and the input.

/* global animation: writable, canvas, load, miniquad_add_plugin, wasm_exports, wasm_memory */

const MAX_REPLAY_BYTES = 64 << 20;
const query = new URLSearchParams(location.search);

/** @type {string[]} */
const commands = [];
/** @type {string | null} */
let replayText = null;
let answer = new Uint8Array();
let wakeAtMs = 0;

/** @param {string} message Shown as text, never as markup: part of it comes from the link. */
function warn(message) {
  const line = document.createElement("p");
  line.textContent = message;
  document.getElementById("messages")?.append(line);
}

/** @type {Record<string, (...words: string[]) => string | null | void>} */
const services = {
  query: () => [...query].map((pair) => pair.join("=").replaceAll("\0", "\uFFFD")).join("\0"),
  language: () => navigator.language,
  replay: () => replayText,
  commands: () => commands.splice(0).join(" "),
  warn,
  inform: (line) => console.info(line),
  load(name) {
    try {
      return localStorage.getItem(`culebrilla/${name}`);
    } catch {
      return null;
    }
  },
  save(name, text) {
    try {
      return localStorage.setItem(`culebrilla/${name}`, text);
    } catch (refusal) {
      return String(refusal);
    }
  },
};

const imports = {
  page_now_ms: () => performance.now(),
  /** @param {number} ms */
  page_wait_ms(ms) {
    wakeAtMs = ms > 0 ? performance.now() + ms : 0;
  },
  /** @param {number} request @param {number} length */
  page_call(request, length) {
    const bytes = new Uint8Array(wasm_memory.buffer, request, length);
    const [service, ...words] = new TextDecoder().decode(bytes).split("\0");
    const text = services[service](...words);
    answer = new TextEncoder().encode(text ?? "");
    return typeof text === "string" ? answer.length : -1;
  },
  /** @param {number} buffer */
  page_take_answer: (buffer) => new Uint8Array(wasm_memory.buffer, buffer, answer.length).set(answer),
};

/** @param {string} name A file on this site: a link must not make the page call another. */
async function fetchReplay(name) {
  const response = await fetch(name, { mode: "same-origin" });
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MAX_REPLAY_BYTES) throw new Error(`over the limit of ${MAX_REPLAY_BYTES >> 20} MiB`);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(limit)).text();
}

function setUpButtons() {
  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("click", () => commands.push(button.name));
  }
  if (/^es\b/i.test(query.get("lang") ?? navigator.language)) {
    document.documentElement.lang = "es";
    for (const label of document.querySelectorAll("[data-es]")) label.textContent = label.getAttribute("data-es");
  }
  // Keys reach the game only while the canvas has the focus.
  document.addEventListener("click", () => canvas.focus());
  canvas.focus();
}

const drawFrame = animation;
animation = () => (performance.now() < wakeAtMs ? requestAnimationFrame(animation) : drawFrame());

// A closing page gets no more frames, so it runs one now, to save the run.
addEventListener("pagehide", () => {
  commands.push("close");
  wasm_exports?.frame();
});
addEventListener("pageshow", (event) => event.persisted && location.reload());

// A message takes room from the canvas, and the loader only watches the window's size.
new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);

setUpButtons();
const replayName = query.get("replay");
if (replayName) {
  replayText = await fetchReplay(replayName).catch((error) => {
    warn(`replay=${replayName}: ${error.message}`);
    return null;
  });
}
miniquad_add_plugin({ name: "page", version: 1, register_plugin: ({ env }) => Object.assign(env, imports) });
load("culebrilla.wasm");
