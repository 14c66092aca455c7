// Hands keys, the mouse and fingers to the game. gl.js would also take the browser's shortcuts, the
// wheel and every swipe, so its handlers are replaced with these.

/* global canvas, into_sapp_keycode, mouse_relative_position, wasm_exports */

import { dismissMessages } from "./messages.js";

/** miniquad's numbers. */
const SHIFT = 1;
const MOUSE_BUTTONS = { left: 0, unknown: 3 };
const TOUCH_PHASES = { pointerdown: 10, pointermove: 11, pointerup: 12, pointercancel: 13 };

/** Keys that type nothing go by their meaning, which holds on a keypad and when remapped. */
const NAMED = /^(Arrow(Up|Down|Left|Right)|Escape|Tab|F1)$/;
const BY_POSITION = /^(Key[A-Z]|Digit\d|Numpad\d|Space)$/;

/** @param {KeyboardEvent} event */
function codeOf(event) {
  const name = NAMED.test(event.key) ? event.key : BY_POSITION.test(event.code) ? event.code : null;
  // Any other key that types something may still type one of our letters.
  return name ?? (event.key.length === 1 ? "Comma" : null);
}

/**
 * @param {{ isGuest: boolean, isFigure: () => boolean, onGesture: () => void }} page
 */
export function takeInput({ isGuest, isFigure, onGesture }) {
  const game = wasm_exports;
  if (!game) return;
  canvas.onkeypress = canvas.onmousedown = canvas.onmouseup = canvas.onmousemove = null;
  for (const type of ["wheel", "touchstart", "touchmove", "touchend", "touchcancel"]) {
    addEventListener(type, (event) => event.stopPropagation(), { capture: true, passive: true });
  }

  canvas.onkeydown = (event) => {
    const code = codeOf(event);
    if (code === "Escape" && dismissMessages()) return;
    const isTyped = event.key.length === 1 && event.key !== " ";
    // A guest leaves Tab to its host, and a figure also leaves it the keys that scroll, unless it is played with them.
    const isPlayed = document.body.classList.contains("steering");
    const isTheHosts = (isGuest && code === "Tab") || (isFigure() && !isTyped && !isPlayed);
    if (!code || isTheHosts || event.ctrlKey || event.altKey || event.metaKey) return;
    onGesture();
    event.preventDefault();
    game.key_down(into_sapp_keycode(code), event.shiftKey ? SHIFT : 0, event.repeat);
    if (isTyped) game.key_press(event.key.charCodeAt(0));
  };
  canvas.onkeyup = (event) => {
    const code = codeOf(event);
    if (code) game.key_up(into_sapp_keycode(code), 0);
  };

  // gl.js watches only the whole page's focus. A run must not go on once its keys go elsewhere.
  canvas.addEventListener("blur", () => game.focus(false));
  canvas.addEventListener("focus", () => game.focus(true));

  let isMouseDown = false;
  for (const [type, phase] of Object.entries(TOUCH_PHASES)) {
    canvas.addEventListener(type, (anyEvent) => {
      const event = /** @type {PointerEvent} */ (anyEvent);
      const { x, y } = mouse_relative_position(event.clientX, event.clientY);
      const isMouse = event.pointerType === "mouse";
      // A browser counts a finger as a gesture only when it lifts: until then it may be scrolling.
      if (type === (isMouse ? "pointerdown" : "pointerup")) {
        canvas.focus({ preventScroll: true });
        onGesture();
      }
      if (!isMouse) return game.touch(phase, event.pointerId, x, y);
      // While another button is down, the left one's press and release arrive as moves.
      const wasDown = isMouseDown;
      isMouseDown = (event.buttons & 1) === 1 && (wasDown || event.button === 0);
      if (isMouseDown === wasDown) {
        game.mouse_move(x, y);
      } else if (isMouseDown) {
        // So that its release arrives, wherever that happens.
        canvas.setPointerCapture(event.pointerId);
        game.mouse_down(x, y, MOUSE_BUTTONS.left);
      } else {
        game.mouse_up(x, y, event.button === 0 && type !== "pointercancel" ? MOUSE_BUTTONS.left : MOUSE_BUTTONS.unknown);
      }
    });
  }
  // A thumb that holds Fire is a long press, which some systems answer with a menu.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && game.mouse_move(-1, -1));

  canvas.tabIndex = 0;
  if (!isGuest) canvas.focus({ preventScroll: true });
}
