// Tab goes through the lesson as it is seen: the bar, and then what is in view under it. Left to itself, a
// browser would go on from whatever last had the focus, or from the bar to the top of the page, and scroll there.

import { bar, blocks, isInView } from "./view.js";

const STOPS = ":is(main, footer) :is(a, button, iframe, summary, [tabindex='0'])";
const lastInTheBar = /** @type {HTMLElement} */ (bar.lastElementChild);

/** The browser then moves the focus on from there. */
function startFromTheView() {
  const inView = blocks.filter(isInView);
  const block = inView.find((block) => block.getBoundingClientRect().top >= 0) ?? inView[0];
  if (!block) return;
  if (!block.hasAttribute("tabindex")) block.tabIndex = -1;
  block.focus({ preventScroll: true });
}

/** @param {Element} focused */
function hasAStopInViewBefore(focused) {
  const isBefore = (/** @type {Element} */ stop) => focused.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_PRECEDING;
  return [...document.querySelectorAll(STOPS)].some((stop) => isBefore(stop) && isInView(stop));
}

/** @param {KeyboardEvent} event */
export function tabThroughTheView(event) {
  const focused = document.activeElement ?? document.body;
  if (event.key !== "Tab" || scrollY === 0) return;
  const isInTheBar = bar.contains(focused);
  const isFocusInView = focused !== document.body && isInView(focused);
  if (!event.shiftKey) {
    if (focused === lastInTheBar || !(isInTheBar || isFocusInView)) startFromTheView();
  } else if (!isInTheBar && !(isFocusInView && hasAStopInViewBefore(focused))) {
    event.preventDefault();
    lastInTheBar.focus({ preventScroll: true });
  }
}
