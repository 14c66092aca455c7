// The cures in the lesson's sentences on JavaScript that examples/loop.js has no need of. It needs no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import "../../examples/check.js";

const STEP_S = 1 / 60;
const MACHINES_FPS = [20, 60, 144];

/** Plays one second. `onFrame` gets a function that runs the frame's steps. */
function secondAt(fps, onFrame) {
  let storedS = STEP_S / 2;
  for (let frame = 0; frame < fps; frame += 1) {
    onFrame((update) => {
      for (storedS += 1 / fps; storedS >= STEP_S; storedS -= STEP_S) update();
    });
  }
}

test("a held key that repeats by steps moves a piece as far on every machine, and a tap moves it once", () => {
  function update(game, presses, held) {
    game.heldSteps = held.has("ArrowRight") ? game.heldSteps + 1 : 0;
    const isRepeat = game.heldSteps > 15 && game.heldSteps % 3 === 0;
    if (presses.includes("ArrowRight") || isRepeat) game.column += 1;
  }
  const columnAfter = (fps, held) => {
    const game = { column: 0, heldSteps: 0 };
    const presses = ["ArrowRight"];
    secondAt(fps, (runSteps) => runSteps(() => update(game, presses.splice(0), held)));
    return game.column;
  };
  assert.deepEqual(MACHINES_FPS.map((fps) => columnAfter(fps, new Set(["ArrowRight"]))), [16, 16, 16]);
  assert.deepEqual(MACHINES_FPS.map((fps) => columnAfter(fps, new Set())), [1, 1, 1]);
});

test("sounds that the update lists are each played once by the frame, and the check does not mind them", () => {
  function update(game, loop) {
    game.score += 1;
    if (game.score % 20 === 0) loop.sounds.push("shot");
  }
  for (const fps of MACHINES_FPS) {
    const game = { score: 0 };
    const loop = { sounds: [] };
    const scoreBox = {};
    const played = [];
    const playSound = (sound) => played.push(sound);
    secondAt(fps, (runSteps) => {
      runSteps(() => update(game, loop));
      loop.sounds.splice(0).forEach(playSound);
      scoreBox.textContent = game.score;
    });
    assert.deepEqual([played.length, scoreBox.textContent], [3, 60]);
  }
  const game = globalThis.assertSameOnEveryMachine(() => ({ score: 0 }), () => ({ storedS: 0, sounds: [] }), (game, loop, frameS) => {
    for (loop.storedS += frameS; loop.storedS >= STEP_S; loop.storedS -= STEP_S) update(game, loop);
  }, 10);
  assert.equal(game.score, 600);
});

test("a pause at the top of the update holds the game from one press to the next, and passes the check", () => {
  function update(game, presses) {
    if (presses.includes("KeyP")) game.isPaused = !game.isPaused;
    if (game.isPaused) return;
    game.x += 1;
  }
  let expectedX = 0;
  let isPaused = false;
  const newGame = () => {
    [expectedX, isPaused] = [0, false];
    return { x: 0, isPaused: false };
  };
  const game = globalThis.assertSameOnEveryMachine(newGame, () => ({ storedS: STEP_S / 2, presses: [] }), (game, loop, frameS, tester) => {
    if (tester.presses("KeyP", 0.3)) {
      loop.presses.push("KeyP");
      isPaused = !isPaused;
    }
    if (tester.beginsBeat && !isPaused) expectedX += 15;
    for (loop.storedS += frameS; loop.storedS >= STEP_S; loop.storedS -= STEP_S) update(game, loop.presses.splice(0));
  });
  assert.equal(game.x, expectedX);
  assert.ok(game.x > 60 * 100 && game.x < 60 * 200, `${game.x}`);
});
