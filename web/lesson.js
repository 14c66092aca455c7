// Brings the lesson's pictures to life: each is the game in a frame, for as long as it is in view.

import { compileGame } from "./download.js";

const isMotionUnwanted = matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {HTMLElement} figure */
function start(figure) {
  if (figure.querySelector("iframe")) return;
  // Every figure takes the game from here, so it is fetched and compiled once.
  window.culebrillaModule ??= compileGame();
  window.culebrillaModule.catch(() => delete window.culebrillaModule);
  const frame = document.createElement("iframe");
  frame.title = figure.querySelector("img")?.alt ?? "";
  frame.src = `index.html?${figure.dataset.query}`;
  // Until the game has drawn, and for ever if it cannot, the picture shows through.
  frame.inert = true;
  figure.firstElementChild?.append(frame);
}

addEventListener("message", ({ source, data }) => {
  const frame = [...document.querySelectorAll("iframe")].find((frame) => frame.contentWindow === source);
  if (!frame) return;
  frame.inert = !frame.classList.toggle("ready", data === "drawn");
  const button = frame.parentElement?.querySelector("button");
  if (button && data === "drawn") {
    if (document.activeElement === button) frame.contentDocument?.querySelector("canvas")?.focus({ preventScroll: true });
    button.hidden = true;
  }
});

// A browser allows only a few WebGL contexts, so a figure that has left the view is taken down.
const watcher = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) {
    const figure = /** @type {HTMLElement} */ (target);
    const button = figure.querySelector("button");
    if (!isIntersecting) {
      figure.querySelector("iframe")?.remove();
      // The button is also the keyboard's way to a figure that is not in view yet.
      if (button) button.hidden = false;
    } else if (!isMotionUnwanted) {
      if (button) button.hidden = document.activeElement !== button;
      start(figure);
    }
  }
});

const context = document.createElement("canvas").getContext("webgl");
context?.getExtension("WEBGL_lose_context")?.loseContext();
for (const figure of context ? document.querySelectorAll("figure") : []) {
  const button = figure.querySelector("button");
  button?.removeAttribute("hidden");
  button?.addEventListener("click", () => start(figure));
  watcher.observe(figure);
}
