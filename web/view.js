// What a reader of the lesson has in view: all that is between the bar and the bottom of the window.

export const bar = /** @type {HTMLElement} */ (document.querySelector("body > nav"));
export const blocks = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("main > *")]);

/** Whether any of it shows under the bar. What is hidden has no height, and so does not. @param {Element} element */
export function isInView(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  return height > 0 && bottom > bar.offsetHeight + 1 && top < innerHeight;
}
