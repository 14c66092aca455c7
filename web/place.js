// The reader's place in the lesson, which the game, the source pages and the other language lead back to.
// A link can only name a section. The paragraph, and the figures' switches, wait here for the page that it opens.

/**
 * @typedef {object} Place
 * @property {string} language That of the lesson which was being read.
 * @property {Record<string, string>} sections The section's address in each lesson, by its page, such as `lesson.html`.
 * @property {number} block The paragraph, figure or table at the top of the window. Both lessons have the same ones.
 * @property {number} share How much of it has been scrolled past.
 * @property {boolean} isAtTheEnd
 */

/** @param {string} name @param {unknown} value */
function remember(name, value) {
  try {
    sessionStorage.setItem(`culebrilla/${name}`, JSON.stringify(value));
  } catch {
    // With no storage, the way back leads to the top of the page.
  }
}

/** @param {string} name */
function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`culebrilla/${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** Each entry in the tab's history has a place too, under a name that it keeps as its state. @param {Place} place */
export function rememberPlace(place) {
  remember("place", place);
  if (history.state === null) history.replaceState(Math.random(), "");
  remember(`place ${history.state}`, place);
}

/** Where the reader left the entry that Back or Forward has come to. A new entry has none. @returns {Place | null} */
export const placeOfThisEntry = () => recall(`place ${history.state}`);

/** @returns {Place | null} */
export const rememberedPlace = () => recall("place");

/** @param {string} page */
export const rememberedSection = (page) => rememberedPlace()?.sections[page] ?? "";

/** @param {string[]} queries Each figure's switches. */
export const rememberFigures = (queries) => remember("figures", queries);

/** They follow the reader into the other language. @returns {string[]} */
export const rememberedFigures = () => (recall("figures") ?? []).map((/** @type {string} */ query) => query.replace(/lang=\w+/, `lang=${document.documentElement.lang}`));
