// The picture as text, for a screen reader. The words are the game's own.

/* global canvas */

/** A line is said only if it is still there after this long. One that keeps changing would be chatter. */
const SETTLE_MS = 500;
const MAX_SAID_LINES = 20;

const [said, described, keys] = ["said", "described", "keys"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));

/** @type {string[]} */
let latest = [];
/** @type {string[]} */
let lastSeen = [];

/** @param {string} list */
const linesOf = (list = "") => list.split("\t").filter(Boolean);
/** @param {string} tag @param {string} textContent */
const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

/** @param {string[]} lists What to announce, what else is shown, and the keys. Tabs separate their lines. */
export function setTranscript(...lists) {
  latest = lists;
}

/** What was said stays to be read, as a race repeats, until the screen or a setting changes. */
export function forgetWhatIsGone() {
  for (const line of [...said.children]) {
    if (!linesOf(latest[0]).includes(line.textContent ?? "")) line.remove();
  }
}

/** @param {HTMLElement} list @param {string[]} lines Only those that differ are touched, so that a reader keeps their place. */
function fill(list, lines) {
  for (const [index, line] of lines.entries()) {
    const item = list.children[index] ?? list.appendChild(element("li", line));
    if (item.textContent !== line) item.textContent = line;
  }
  while (list.children.length > lines.length) list.lastElementChild?.remove();
}

setInterval(() => {
  // A figure that the reader has passed keeps quiet.
  said.setAttribute("aria-live", document.hasFocus() && document.activeElement === canvas ? "polite" : "off");
  const alreadySaid = [...said.children].map((line) => line.textContent);
  const lines = linesOf(latest[0]);
  said.append(...lines.filter((line) => lastSeen.includes(line) && !alreadySaid.includes(line)).map((line) => element("p", line)));
  if (said.children.length > MAX_SAID_LINES) forgetWhatIsGone();
  lastSeen = lines;
  fill(described, linesOf(latest[1]));
  fill(keys, linesOf(latest[2]));
}, SETTLE_MS);
