// The page's half of src/platform/web. miniquad's gl.js does the drawing.

/* global animation: writable, wasm_exports: writable, wasm_memory: writable */
/* global audio_context, canvas, importObject, plugins, register_plugins */

import { parameter, parameters, showAddress } from "./address.js";
import { followDensity, pageDensity, pageZoom } from "./density.js";
import { VERSION, compileGame, download } from "./download.js";
import { takeInput } from "./input.js";
import { setLanguage, showMessage, showStatus } from "./messages.js";
import { rememberedSection } from "./place.js";
import { forgetWhatIsGone, setTranscript } from "./transcript.js";

/** Enough for a paused game to finish answering, as in checking a replay. */
const FRAMES_AFTER_INPUT = 12;

/** The favourite first. */
const languages = [...navigator.languages, navigator.language];

const isGuest = window !== window.top;

/** What the game is showing, as its address. */
let shown = new URLSearchParams();
/** @type {string | null} */
let shownQuery = null;
const isFigure = () => isGuest && shown.has("figure");

/** @type {Uint8Array | null} */
let replay = null;
let replayFailure = "";
/** @type {Uint8Array} */
let answer = new Uint8Array();
let wakeAtMs = 0;
let framesSinceInput = 0;
let isAsleep = false;
let isStepping = false;
let isClosing = false;
let hasDrawn = false;
let hasStopped = false;

/** @param {string} name */
function load(name) {
  try {
    return localStorage.getItem(`culebrilla/${name}`);
  } catch {
    return null;
  }
}

/** @param {{ query: string } | { isStepping: true } | { failure: string }} news The lesson keeps a figure's switches, and explains its failure. */
function tellHost(news) {
  if (isGuest && parameter("figure")) window.parent.postMessage(news, "/");
}

/** @param {"download" | "lostContext" | "noWebGl" | "panic"} cause @param {string} [detail] */
function stop(cause, detail) {
  hasStopped = true;
  tellHost({ failure: cause });
  showStatus(cause, detail);
}

/** @param {string[]} words Names and values, by turns. */
function setAddress(...words) {
  shown = new URLSearchParams(words.flatMap((name, index) => (index % 2 ? [] : [[name, words[index + 1]]])));
  const query = String(shown).replaceAll("%2C", ",");
  if (query === shownQuery) return;
  shownQuery = query;
  if (!isGuest) showAddress(query);
  tellHost({ query });
  // After this frame's transcript has arrived.
  queueMicrotask(forgetWhatIsGone);
}

/** @param {string} state The address is the same for a pause and for going frame by frame. A figure's Start button needs to know. */
function setStepping(state) {
  if (state === "on" && !isStepping) tellHost({ isStepping: true });
  isStepping = state === "on";
}

/** @param {string} page */
function openPage(page) {
  const address = page + rememberedSection(page);
  // A guest tries a new tab first. Safari refuses one, because the game asks a frame after the key was pressed.
  if (!isGuest || !window.open(address)) location.assign(address);
}

/**
 * What the game can ask for. One that answers yes or no returns "" for yes.
 * @type {Record<string, (...words: string[]) => Uint8Array | string | null | void>}
 */
const services = {
  query: () => parameters.map((pair) => pair.join("=").replaceAll("\0", "\uFFFD")).join("\0"),
  languages: () => languages.join(","),
  replay: () => replay,
  replay_failure: () => replayFailure,
  is_closing: () => (isClosing ? "" : null),
  is_guest: () => (isGuest ? "" : null),
  prefers_touch: () => (matchMedia("(pointer: coarse)").matches ? "" : null),
  alert: showMessage,
  warn: (line) => console.warn(line),
  inform: (line) => console.info(line),
  panic: (detail) => stop("panic", detail),
  open: openPage,
  set_language: setLanguage,
  set_address: setAddress,
  set_transcript: setTranscript,
  set_steering: (state) => void document.body.classList.toggle("steering", state === "on"),
  set_stepping: setStepping,
  load,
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
  page_density: pageDensity,
  page_zoom: pageZoom,
  /** @param {number} ms */
  page_wait_ms(ms) {
    wakeAtMs = ms > 0 ? performance.now() + ms : 0;
  },
  /** @param {number} request @param {number} length */
  page_call(request, length) {
    const bytes = new Uint8Array(wasm_memory.buffer, request, length);
    const [service, ...words] = new TextDecoder().decode(bytes).split("\0");
    const result = services[service](...words);
    if (typeof result === "string") answer = new TextEncoder().encode(result);
    else if (result instanceof Uint8Array) answer = result;
    else return -1;
    return answer.length;
  },
  /** @param {number} buffer */
  page_take_answer: (buffer) => new Uint8Array(wasm_memory.buffer, buffer, answer.length).set(answer),
};

/** audio.js tries to unlock sound only once, and too early on a phone. */
function onGesture() {
  if (audio_context?.state !== "running") audio_context?.resume();
}

/** A hidden or closing page gets no more frames, so it runs one now, in which the game saves its run. */
function pauseAndSave() {
  if (hasStopped) return;
  wasm_exports?.focus(false);
  wasm_exports?.frame();
}

function wake() {
  framesSinceInput = 0;
  if (isAsleep) requestAnimationFrame(animation);
  isAsleep = false;
}

function watchThePage() {
  const drawFrame = animation;
  animation = () => {
    if (hasStopped) return;
    if (followDensity()) dispatchEvent(new Event("resize"));
    if (performance.now() < wakeAtMs) return void requestAnimationFrame(animation);
    // A figure that is paused has nothing new to draw until something happens to it.
    framesSinceInput += 1;
    isAsleep = isFigure() && shown.has("paused") && framesSinceInput > FRAMES_AFTER_INPUT;
    if (isAsleep) return;
    try {
      drawFrame();
      if (!hasDrawn && !hasStopped) {
        hasDrawn = true;
        showStatus(null);
      }
    } catch (error) {
      stop(canvas.getContext("webgl")?.isContextLost() ? "lostContext" : "panic", String(error));
    }
  };
  for (const type of ["keydown", "keyup", "pointerdown", "pointermove", "pointerup", "pointerleave", "resize", "focus", "blur"]) {
    addEventListener(type, wake, { capture: true });
  }
  document.addEventListener("visibilitychange", () => document.hidden && pauseAndSave());
  addEventListener("pagehide", () => {
    isClosing = true;
    pauseAndSave();
  });
  addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    // The game ended when the page was left. A guest's address has not followed its settings until now.
    showAddress(shownQuery ?? location.search.slice(1));
    location.reload();
  });
  canvas.addEventListener("webglcontextlost", () => {
    try {
      // The frame saves before it draws, and drawing may now fail.
      pauseAndSave();
    } finally {
      stop("lostContext");
    }
  });
  // Someone who has zoomed in the lab and then comes to play must be able to zoom out.
  visualViewport?.addEventListener("resize", () => document.body.classList.toggle("zoomed", (visualViewport?.scale ?? 1) > 1.01));
  // A message takes room from the canvas, and gl.js only watches the window's size.
  new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);
}

/** The lesson compiles the game once, for all of its figures. */
function gameModule() {
  try {
    const shared = isGuest && window.parent.culebrillaGame;
    // A lesson that was open before the site was published again has the old game.
    return shared && shared.version === VERSION ? shared.module : compileGame();
  } catch {
    // A host on another site has nothing to share.
    return compileGame();
  }
}

async function start() {
  const wanted = [parameter("lang"), load("settings.txt")?.match(/^language (\w+)/m)?.[1], ...languages];
  const codes = wanted.map((locale) => locale?.toLowerCase().split(/[-_]/)[0]);
  setLanguage(codes.find((code) => code === "en" || code === "es") ?? "en");
  document.body.classList.toggle("guest", isGuest);
  showStatus("loading");
  const context = canvas.getContext("webgl");
  if (!context) return stop("noWebGl");
  // gl.js insists on depth textures, which the game never uses and some browsers lack.
  const getExtension = context.getExtension.bind(context);
  Object.assign(context, { getExtension: (/** @type {string} */ name) => (name === "WEBGL_depth_texture" ? {} : getExtension(name)) });

  // gl.js sizes the canvas and places the pointer by this.
  window.dpi_scale = pageDensity;
  register_plugins(plugins);
  const { env } = importObject;
  const play = /** @type {(...values: number[]) => number} */ (env.audio_play_buffer);
  Object.assign(env, imports, {
    // A sound started while audio is locked would play later, with all the others.
    audio_play_buffer: (/** @type {number[]} */ ...values) => (audio_context?.state === "running" ? play(...values) : 0),
  });

  const replayName = parameter("replay");
  const fetchingReplay = replayName && download(replayName).catch((error) => void (replayFailure = error.message));
  let game;
  try {
    game = await WebAssembly.instantiate(await gameModule(), importObject);
  } catch (error) {
    return stop("download", /** @type {Error} */ (error).message);
  }
  replay = (await fetchingReplay) || null;

  wasm_exports = /** @type {Game} */ (/** @type {unknown} */ (game.exports));
  wasm_memory = wasm_exports.memory;
  watchThePage();
  wasm_exports.main();
  takeInput({ isGuest, isFigure, onGesture });
}

if (!document.documentElement.dataset.cannotRun) start().catch((error) => stop("panic", String(error)));
