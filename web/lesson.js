// The lesson's page: it keeps its reader's place, and runs its figures.

import { animateFigures } from "./figures.js";

const headings = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("main [data-other]")]);
const otherLanguage = /** @type {HTMLAnchorElement} */ (document.querySelector("nav a[hreflang]"));
/** @param {HTMLAnchorElement | Location} place */
const pageOf = (place) => place.pathname.split("/").at(-1)?.replace(/(\.html)?$/, ".html");

/** The other language, and the game's way back, lead to the section that is being read. */
function followSection() {
  const section = headings.findLast((heading) => heading.getBoundingClientRect().top < innerHeight / 4);
  otherLanguage.hash = section?.dataset.other ?? "";
  try {
    sessionStorage.setItem(`culebrilla/${pageOf(location)}`, section ? `#${section.id}` : "");
    sessionStorage.setItem(`culebrilla/${pageOf(otherLanguage)}`, otherLanguage.hash);
  } catch {
    // With no storage, the game leads to the top of the page.
  }
}
addEventListener("scroll", followSection, { passive: true });
followSection();

// A figure's frame is removed when it leaves the view, and takes the focus with it. Tab then goes on from what is in view.
addEventListener("keydown", (event) => {
  if (event.key !== "Tab" || document.activeElement !== document.body || scrollY === 0) return;
  const block = [...document.querySelectorAll("main > *")].find((block) => block.getBoundingClientRect().top >= 0);
  if (!(block instanceof HTMLElement)) return;
  if (!block.hasAttribute("tabindex")) block.tabIndex = -1;
  block.focus({ preventScroll: true });
});

if (!document.documentElement.dataset.cannotRun) animateFigures();
