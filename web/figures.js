// Brings the lesson's pictures to life: each is the game in a frame, for as long as it is in view.

import { VERSION, compileGame } from "./download.js";
import { translated } from "./messages.js";
import { rememberFigures, rememberedFigures } from "./place.js";
import { bar } from "./view.js";

/** A frame that has said nothing this long after it loaded is missing a part. */
const PATIENCE_MS = 10_000;

const isMotionUnwanted = matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {HTMLCanvasElement} canvas @param {string} key */
function pressKey(canvas, key) {
  for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, { key, code: `Key${key.toUpperCase()}` }));
  // A key makes the game name keys. A touch on nothing tells it that this reader has only fingers.
  if (!matchMedia("(pointer: coarse)").matches) return;
  for (const type of ["pointerdown", "pointercancel"]) canvas.dispatchEvent(new PointerEvent(type, { pointerType: "touch", clientX: -1 }));
}

/** A browser hands the arrows on from a frame to the page around it, but not Space. @param {KeyboardEvent} event */
function scrollOnSpace(event) {
  if (event.key !== " " || event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  const pagePx = 0.875 * (innerHeight - bar.offsetHeight);
  scrollBy(0, event.shiftKey ? -pagePx : pagePx);
}

class Figure {
  /** @param {HTMLElement} element @param {boolean} waits Whether it holds its first frame, so that a class can vote.
   * @param {string} [earlierQuery] Its switches as the reader left them. */
  constructor(element, waits, earlierQuery) {
    this.element = element;
    this.button = /** @type {HTMLButtonElement} */ (element.querySelector("button"));
    this.note = /** @type {HTMLElement} */ (element.querySelector("[role=status]"));
    /** Its switches, which outlast its frame. */
    this.query = earlierQuery ?? `${element.dataset.query}${waits ? "&paused=1" : ""}`;
    this.link = /** @type {HTMLAnchorElement} */ (element.querySelector("figcaption a"));
    /** The Loop view's questions are about single frames, so its button runs only one. */
    this.goesByFrames = new URLSearchParams(this.query).get("view") === "loop";
    this.isStarted = !this.isPaused();
    this.wantsStart = false;
    /** @type {HTMLIFrameElement | null} */
    this.frame = null;
    this.button.addEventListener("click", () => this.start());
    this.show("away");
  }

  isPaused() {
    return new URLSearchParams(this.query).has("paused");
  }

  /** @param {"away" | "loading" | "live" | "failed"} state @param {string} [note] */
  show(state, note = "") {
    this.element.dataset.state = state;
    this.note.textContent = note;
    this.button.textContent = translated(state === "failed" ? "tryAgain" : this.goesByFrames ? "firstFrame" : "start");
    // The button is also the keyboard's way to a figure that is not in view yet.
    this.button.hidden = this.isStarted && document.activeElement !== this.button && (state === "live" || state === "loading");
  }

  async load() {
    if (this.frame) return;
    const frame = document.createElement("iframe");
    this.frame = frame;
    this.show("loading", translated("loading"));
    try {
      // Every figure takes the game from here, so it is fetched and compiled once.
      window.culebrillaGame ??= { version: VERSION, module: compileGame() };
      await window.culebrillaGame.module;
    } catch {
      delete window.culebrillaGame;
      return this.fail("download");
    }
    if (this.frame !== frame) return;
    frame.title = this.element.querySelector("img")?.alt ?? "";
    // Its link knows where the game is on this host.
    frame.src = new URL(`?${this.query}&${VERSION}`, this.link.href).href;
    frame.inert = true;
    frame.onload = () => {
      // The browser's own error page is out of our reach, and shows no document.
      frame.contentDocument?.defaultView?.addEventListener("keydown", scrollOnSpace);
      setTimeout(() => this.frame === frame && frame.inert && this.fail("download"), PATIENCE_MS);
    };
    this.button.after(frame);
  }

  unload() {
    this.frame?.remove();
    this.frame = null;
    this.wantsStart = false;
    // It comes back at its first frame. If it was paused, it waits there again.
    this.isStarted = !this.isPaused();
    this.show("away");
  }

  /** @param {string} cause */
  fail(cause) {
    this.unload();
    this.show("failed", translated(cause === "download" ? "figureDownload" : "figureStopped"));
  }

  /** @param {string} query The game says this when it first draws, and whenever a switch changes. */
  hear(query) {
    if (!this.frame) return;
    this.frame.inert = false;
    this.query = query;
    this.link.search = query.split("&").filter((parameter) => !/^(figure|paused)=/.test(parameter)).join("&");
    // The button stays until the figure really moves. A click that only sets a switch leaves it waiting.
    this.isStarted ||= !this.isPaused();
    this.show("live");
    if (this.wantsStart) this.start();
  }

  markStarted() {
    this.isStarted = true;
    this.button.hidden = true;
  }

  start() {
    const hasFailed = this.element.dataset.state === "failed";
    const canvas = this.frame?.inert ? null : this.frame?.contentDocument?.querySelector("canvas");
    this.wantsStart = !canvas && (this.isStarted || !hasFailed);
    if (!canvas) return void this.load();
    canvas.focus({ preventScroll: true });
    if (this.isPaused()) pressKey(canvas, this.goesByFrames ? "n" : "p");
    this.markStarted();
  }
}

/** @param {boolean} isReturning Whether the reader has come back to the page, and so expects the figures as they left them. */
export function animateFigures(isReturning) {
  const context = document.createElement("canvas").getContext("webgl");
  if (!context) {
    const line = document.getElementById("cannot-run");
    return void Object.assign(line ?? {}, { textContent: translated("noWebGl"), hidden: false });
  }
  context.getExtension("WEBGL_lose_context")?.loseContext();
  const earlier = isReturning ? rememberedFigures() : [];
  const figures = [...document.querySelectorAll("figure")].map((element, index) => new Figure(element, index > 0 || isMotionUnwanted, earlier[index]));

  addEventListener("message", ({ source, data }) => {
    const figure = figures.find((figure) => source && figure.frame?.contentWindow === source);
    if (data?.failure) figure?.fail(data.failure);
    else if (data?.isStepping) figure?.markStarted();
    else figure?.hear(data.query);
  });

  // A browser allows only a few WebGL contexts, so a figure that has left the view is taken down.
  const watcher = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) {
      const figure = figures.find((figure) => figure.element === target);
      if (isIntersecting) figure?.load();
      else figure?.unload();
    }
  });
  const watch = () => figures.forEach((figure) => watcher.observe(figure.element));
  watch();

  // A browser may keep this page for Back, but the game in a figure ends when it is left. So they leave the view, and return.
  addEventListener("pagehide", () => {
    rememberFigures(figures.map((figure) => figure.query));
    watcher.disconnect();
    for (const figure of figures) figure.unload();
  });
  addEventListener("pageshow", (event) => event.persisted && watch());
}
