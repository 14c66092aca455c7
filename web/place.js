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

/** @param {Place} place */
export const rememberPlace = (place) => remember("place", place);

/** @returns {Place | null} */
export const rememberedPlace = () => recall("place");

/** @param {string} page */
export const rememberedSection = (page) => rememberedPlace()?.sections[page] ?? "";

/** @param {string[]} queries Each figure's switches. */
export const rememberFigures = (queries) => remember("figures", queries);

/** They follow the reader into the other language. @returns {string[]} */
export const rememberedFigures = () => (recall("figures") ?? []).map((/** @type {string} */ query) => query.replace(/lang=\w+/, `lang=${document.documentElement.lang}`));
