// The fixed step in JavaScript. `node examples/loop.js` runs its check, which is in check.js.
// To play, put <body><script src="loop.js"></script> in a page beside it.

const STEP_S = 1 / 60;
const KEYS = ["Space", "Enter", "ArrowLeft", "ArrowRight"];

/** Every field is here, even those that start empty, so that a restart sets them all back. */
const newGame = () => ({ x: 50, height: 0, speed: 0, rockX: 400, score: 0, isOver: false });
/** @typedef {ReturnType<typeof newGame>} Game */

// The check gives every machine the same numbers from `Math.random`. Under this name, the picture uses up none of them.
const pictureRandom = Math.random;

/**
 * One step. It draws nothing, and reads no key, no clock and no size: the world is 300 by 150 on every screen.
 * @param {Game} game @param {string[]} presses @param {Set<string>} held
 */
function update(game, presses, held) {
  if (game.isOver) {
    if (presses.includes("Enter")) Object.assign(game, newGame());
    return;
  }
  if (held.has("ArrowLeft")) game.x = Math.max(game.x - 2, 10);
  if (held.has("ArrowRight")) game.x = Math.min(game.x + 2, 200);
  if (presses.includes("Space") && game.height === 0) game.speed = 10;
  game.speed -= 0.5;
  game.height = Math.max(0, game.height + game.speed);
  game.rockX -= 5;
  if (game.rockX < 0) {
    game.rockX = 300 + 200 * Math.random();
    game.score += 1;
  }
  game.isOver = Math.abs(game.rockX - game.x) < 15 && game.height < 15;
}

/** @typedef {{ storedS: number, presses: string[], held: Set<string> }} Loop */
/** @returns {Loop} */
const newLoop = () => ({ storedS: STEP_S / 2, presses: [], held: new Set() });

/** @param {Game} game @param {Loop} loop @param {number} frameS */
function runFrame(game, loop, frameS) {
  loop.storedS += Math.min(frameS, 0.25); // A hidden tab gets no frames. Do not catch all that time up.
  while (loop.storedS >= STEP_S) {
    update(game, loop.presses.splice(0), loop.held); // This empties the queue, so only one step sees each press.
    loop.storedS -= STEP_S;
  }
}

/** @param {Loop} loop */
function listen(loop) {
  const first = { capture: true }; // A control may stop its events, so these listeners come before its own.

  // A click leaves the focus on its control. Every jump would then press Start again, and Left would move a slider.
  // But a menu may close if it loses the focus. So the control is only noted, and keeps it until the game's next key.
  const clicked = new Set();
  let isTabbing = false;
  let afterTheClick = 0;
  function focusedControl() {
    return document.querySelector(":is(input, select, button, a, summary):focus:not(:read-write, [readonly])");
  }
  function forgetIfPlaying() {
    if (clicked.size === 0) return;
    // An open dialog will give the focus back to the button that opened it.
    const dialogs = [...document.querySelectorAll("dialog, [popover], [role$=dialog], [role=menu]")];
    const isOneOpen = dialogs.some((dialog) => dialog.checkVisibility?.({ visibilityProperty: true }));
    if (!isOneOpen && !focusedControl()) clicked.clear();
    // If the page offers a hidden button again, as Start when a game ends, it means that to have the keys.
    for (const control of clicked) {
      const isShown = control.checkVisibility?.({ visibilityProperty: true, opacityProperty: true }) ?? true;
      if (!isShown) clicked.delete(control);
    }
  }
  /** @param {MouseEvent} event A click that was made by a key has no detail. */
  function noteTheClick(event) {
    if (event.detail === 0) return;
    isTabbing = false;
    clicked.add(document.activeElement);
    clearTimeout(afterTheClick);
    afterTheClick = setTimeout(() => {
      clicked.add(document.activeElement); // The page may have moved the focus on.
      forgetIfPlaying();
    });
  }
  addEventListener("mousedown", noteTheClick, first); // A list may send no click.
  addEventListener("click", noteTheClick, first);
  addEventListener("click", noteTheClick); // A click may be what called `listen`.
  addEventListener("focusin", ({ target, relatedTarget }) => {
    const isTheNextRadio = target instanceof HTMLInputElement && target.type === "radio" && clicked.has(relatedTarget);
    if (isTabbing) clicked.delete(target); // Whoever comes to a control by Tab has its keys.
    else if (isTheNextRadio) clicked.add(target);
  }, first);

  /** @param {KeyboardEvent} event */
  function isForTheGame(event) {
    const isOurs = (/** @type {string} */ name) => KEYS.some((key) => key.startsWith(name));
    const isShortcut = (event.ctrlKey && !isOurs("Control")) || (event.altKey && !isOurs("Alt")) || event.metaKey;
    return KEYS.includes(event.code) && !isShortcut;
  }
  /** @param {KeyboardEvent} event */
  function takeTheKeysBack(event) {
    isTabbing = event.key === "Tab";
    if (!event.repeat) clearTimeout(afterTheClick); // Where the focus goes from now on is not the click's doing.
    const control = focusedControl();
    if (!(control instanceof HTMLElement) || !clicked.has(control) || !isForTheGame(event)) return;
    if (!event.repeat) control.blur(); // A finger that was already down must not close a menu.
    if (event.target !== control) return; // The copy that is sent below comes here too.
    // This key is on its way to the control already. Stop it, and send the page one like it.
    event.preventDefault();
    event.stopImmediatePropagation();
    document.body.dispatchEvent(new KeyboardEvent("keydown", event));
  }
  addEventListener("keydown", takeTheKeysBack, first);

  addEventListener("keydown", (event) => {
    const isInAField = document.activeElement?.matches("input, select, :read-write");
    const isOnAButton = document.activeElement?.matches("button, a, summary");
    const pressesIt = isOnAButton && (event.code === "Space" || event.code === "Enter");
    const isThePages = (isInAField || pressesIt) && !clicked.has(focusedControl());
    if (!isForTheGame(event) || isThePages) return;
    event.preventDefault(); // Or Space would scroll the page.
    if (!event.repeat) loop.presses.push(event.code); // A held key is one press.
    loop.held.add(event.code);
    forgetIfPlaying();
  });
  // A key sends no keyup if it is let go under Cmd, in another window or under a menu.
  addEventListener("keyup", ({ key, code }) => (key === "Meta" ? loop.held.clear() : loop.held.delete(code)), first);
  addEventListener("blur", () => loop.held.clear());
  addEventListener("contextmenu", () => loop.held.clear());
}

/** It only reads the game. @param {Game} game @param {CanvasRenderingContext2D} pen */
function draw(game, pen) {
  const shakePx = game.isOver ? 0 : pictureRandom();
  const bobPx = Math.sin(performance.now() / 300);
  const words = `Score: ${game.score}. ${game.isOver ? "Enter plays again." : "Arrows run, and Space jumps."}`;
  pen.clearRect(0, 0, 300, 150);
  pen.fillRect(game.x - 10, 130 - game.height, 20, 20);
  pen.fillRect(game.rockX - 5, 135 - shakePx, 10, 15);
  pen.fillText(words, 150 - pen.measureText(words).width / 2, 14 + bobPx);
}

/** @param {CanvasRenderingContext2D} pen */
function play(pen) {
  const game = newGame();
  const loop = newLoop();
  listen(loop);
  let lastMs = 0;
  let isFirstFrame = true; // It has none before it, so no time has passed.
  requestAnimationFrame(function onFrame(nowMs) {
    runFrame(game, loop, isFirstFrame ? 0 : (nowMs - lastMs) / 1000);
    isFirstFrame = false;
    lastMs = nowMs;
    draw(game, pen);
    requestAnimationFrame(onFrame);
  });
}

/** @type {any} It draws nothing. Whatever is asked of it, the answer is the pen again, or 1 if a number is needed. */
const idlePen = new Proxy(() => {}, {
  get: (_, key) => (key === Symbol.toPrimitive ? () => 1 : idlePen),
  apply: () => idlePen,
  set: () => true,
});

/* global assertSameOnEveryMachine */
function check() {
  let best = 0;
  let restarts = 0;
  assertSameOnEveryMachine(newGame, newLoop, (game, loop, frameS, tester) => {
    loop.presses.push(...KEYS.filter((key) => tester.presses(key, 0.3)));
    loop.held = new Set(KEYS.filter((key) => tester.holds(key, 0.3)));
    const wasOver = game.isOver;
    runFrame(game, loop, frameS);
    draw(game, idlePen);
    best = Math.max(best, game.score);
    if (wasOver && !game.isOver) restarts += 1;
  });
  if (best < 3 || restarts === 0) throw new Error("It must score, end and start again.");
  console.log("Every machine plays the same game.");
}

// Node has no page, so nothing above touches one.
if (typeof document === "undefined") {
  import(/** @type {string} */ ("./check.js")).then(check);
} else {
  const pen = document.body.appendChild(document.createElement("canvas")).getContext("2d");
  if (pen) play(pen);
}
