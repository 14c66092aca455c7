// The lesson's page: it keeps its reader's place, and runs its figures.

import { animateFigures } from "./figures.js";
import { placeOfThisEntry, rememberPlace, rememberedPlace } from "./place.js";
import { withoutPunctuation } from "./punctuation.js";
import { tabThroughTheView } from "./tab-order.js";
import { bar, blocks, isInView } from "./view.js";

const headings = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("main [data-other]")]);
const otherLanguage = /** @type {HTMLAnchorElement} */ (bar.querySelector("a[hreflang]"));
/** @param {HTMLAnchorElement | Location} place */
const pageOf = (place) => place.pathname.replace(/.*\//, "").replace(/(\.html)?$/, ".html");

/** @returns {import("./place.js").Place} */
function placeNow() {
  const block = Math.max(0, blocks.findIndex(isInView));
  const { top, height } = blocks[block].getBoundingClientRect();
  // The last section is too short to reach the top of the window.
  const isAtTheEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  const section = headings.findLast((heading) => isAtTheEnd || heading.getBoundingClientRect().top < innerHeight / 4);
  const sections = {
    [pageOf(location)]: section ? `#${section.id}` : "",
    [pageOf(otherLanguage)]: section ? `#${section.dataset.other}` : "",
  };
  return { language: document.documentElement.lang, sections, block, share: (bar.offsetHeight - top) / (height || 1), isAtTheEnd };
}

/** @param {import("./place.js").Place} place */
function goTo({ block, share, isAtTheEnd }) {
  const { top, height } = (blocks[block] ?? blocks[0]).getBoundingClientRect();
  scrollBy(0, isAtTheEnd ? document.documentElement.scrollHeight : top + share * height - bar.offsetHeight);
}

/** The place that the reader left, if Back, a reload or a link on this site has brought them back. Any other link means its heading. */
function placeToReturnTo() {
  if (arrival !== "navigate") return placeOfThisEntry();
  const left = rememberedPlace();
  const isFromThisSite = document.referrer.startsWith(new URL(".", location.href).href);
  const section = new URL(left?.sections[pageOf(location)] ?? "", location.href).hash;
  return isFromThisSite && section === location.hash ? left : null;
}

function followReader() {
  // Turning a phone scrolls the page too, and that is not the reader's doing.
  if (width !== document.body.clientWidth) return;
  place = placeNow();
  otherLanguage.hash = place.sections[pageOf(otherLanguage)];
  rememberPlace(place);
  entry = history.state;
}

/** At another width every line moves, and not every browser keeps the place. */
function keepThePlace() {
  if (width === document.body.clientWidth) return;
  width = document.body.clientWidth;
  makeRoomForTheBar();
  if (scrollY > 0) goTo(place);
}

/** Left to itself, a browser goes to the section that the address names, however far the reader had read on.
 * @param {boolean} isReturning */
function followHistory(isReturning) {
  const left = isReturning ? placeOfThisEntry() : null;
  followReader();
  if (left) requestAnimationFrame(() => goTo(left));
}

/** A browser adds no entry for a link to the address that it has already, so Back would not return to the link.
 * @param {MouseEvent} event */
function addTheMissingEntry(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (link?.href !== location.href || opensElsewhere) return;
  // The second click of a double one leads nowhere, and needs no way back.
  const fromY = scrollY;
  document.getElementById(decodeURIComponent(link.hash.slice(1)))?.scrollIntoView();
  const leadsAway = Math.abs(scrollY - fromY) > 1;
  scrollTo(scrollX, fromY);
  if (leadsAway) history.pushState(null, "", location.href);
}

function openHeadingDespitePunctuation() {
  const [hash = ""] = new URLSearchParams(location.hash.replaceAll("&", "%26")).keys();
  if (withoutPunctuation(hash) !== hash) location.replace(withoutPunctuation(hash));
}

/** With its section in the address, a browser may scroll there until the page has loaded. So that comes back afterwards.
 * @param {import("./place.js").Place} place */
function returnTo(place) {
  const address = location.href;
  history.replaceState(history.state, "", location.pathname + location.search);
  goTo(place);
  const nameTheSection = () => location.hash || history.replaceState(history.state, "", address);
  addEventListener("load", () => setTimeout(nameTheSection));
}

/** On a narrow window, or with large text, the bar takes two lines. A linked heading must not go under it. */
function makeRoomForTheBar() {
  document.documentElement.style.setProperty("--bar", `${bar.offsetHeight}px`);
}

const arrival = /** @type {PerformanceNavigationTiming | undefined} */ (performance.getEntriesByType("navigation")[0])?.type;
const left = placeToReturnTo();
let width = document.body.clientWidth;
let place = placeNow();
let entry = history.state;

openHeadingDespitePunctuation();
const linked = document.querySelector(":target");
// The browser may have gone there already, before the bar was measured.
const isAtTheLinked = linked && Math.abs(linked.getBoundingClientRect().top) < 2 * bar.offsetHeight;
makeRoomForTheBar();
new ResizeObserver(makeRoomForTheBar).observe(bar);
if (left) returnTo(left);
else if (isAtTheLinked && arrival === "navigate") linked.scrollIntoView();
followReader();
// Where places can be kept, this page alone restores them. Otherwise WebKit may go on to the heading a moment later.
if (placeOfThisEntry()) history.scrollRestoration = "manual";
addEventListener("scroll", followReader, { passive: true });
addEventListener("pageshow", (event) => followHistory(event.persisted));
// Asking the address bar for the section that it names already stays on the same entry.
addEventListener("popstate", () => followHistory(history.state !== entry));
addEventListener("click", addTheMissingEntry);
addEventListener("resize", keepThePlace);
addEventListener("keydown", tabThroughTheView);
if (!document.documentElement.dataset.cannotRun) animateFigures(arrival === "back_forward" || (arrival === "navigate" && left !== null));
