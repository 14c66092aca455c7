// The cures in examples/check.md, each run as it is written, by the loop of examples/loop.js. It needs no browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import lodash from "lodash";
import Matter from "matter-js";
import "../../examples/check.js";

const read = (name) => readFileSync(`${import.meta.dirname}/../../examples/${name}`, "utf8").replaceAll("\r", "");
const loopSource = read("loop.js").match(/^const STEP_S.*|^const newLoop.*|^function runFrame[^]*?^}/gm).join("\n");
const cures = new Map([...read("check.md").matchAll(/^### (.*)[^]*?```js\n([^]*?)```/gm)].map(([, name, code]) => [name, code]));

const programOf = (code) => Function("Matter", `${loopSource}\n${code}\nreturn { newGame, newLoop, runFrame, update };`)(Matter);

/** Checks a cure for 20 s. `input` fills the loop in each frame. A slip runs the update once more in each. */
function checked(code, input, hasASlip = false) {
  const { newGame, newLoop, runFrame, update } = programOf(code);
  return globalThis.assertSameOnEveryMachine(newGame, newLoop, (game, loop, frameS, tester) => {
    input(loop, tester);
    runFrame(game, loop, frameS);
    if (hasASlip) update(game, [], loop.held);
  }, 20);
}

const pressing = (key, ...beats) => (loop, { beat, beginsBeat }) => beginsBeat && beats.includes(beat) && loop.presses.push(key);

/** For each cure: its input, what to look at, and what that must be. */
const OUTCOMES = {
  "A physics engine": [pressing("Space", 1, 5, 9), ({ physics }) => physics.bodies.map(({ position }) => Math.round(position.y)), [150, 130, 130, 130]],
  "A pause": [pressing("KeyP", 4, 12), (game) => game.x, 18 * 60],
  "A cooldown or a timer": [(loop) => loop.held.add("Space"), (game) => game.shots, 40],
  "A game that is a class": [pressing("Enter", 76), (game) => game.round.toJSON().steps, 60],
  Tweens: [() => {}, (game) => game.doorX, 300],
  "Key repeat": [(loop, tester) => {
    pressing("ArrowRight", 0, 8)(loop, tester);
    loop.held = new Set(tester.beat < 4 ? ["ArrowRight"] : []);
  }, (game) => game.column, 16 + 1],
  "A low or changing rate": [() => {}, (game) => game.cellsPerS, 26],
  "Things that point back at their game": [pressing("Enter", 76), (game) => game.score, 60],
};

test("each cure does what it says and passes the check, and fails it if the update also runs once a frame", () => {
  assert.deepEqual([...cures.keys()], Object.keys(OUTCOMES));
  for (const [name, [input, look, expected]] of Object.entries(OUTCOMES)) {
    assert.deepEqual(look(checked(cures.get(name), input)), expected, name);
    assert.throws(() => checked(cures.get(name), input, true), /The update runs once a frame/, name);
  }
});

test("matter-js in a public field fails, and the report gives the cure", () => {
  assert.throws(() => checked(cures.get("A physics engine").replaceAll("#engine", "engine"), () => {}), /world\.id`[^]*in a private field, and show it by `toJSON\(\)`/);
});

test("lodash's random numbers fail, and pass with the reference's line", () => {
  const [, cure] = read("check.md").match(/begin `newGame` with `(.*?)`/);
  const roll = (start) => {
    const newGame = Function("_", `return () => { ${start}; return { roll: _.random(0, 1e15), steps: 0 }; };`)(lodash);
    return globalThis.assertSameOnEveryMachine(newGame, () => {}, (game, _loop, _frameS, { beat }) => (game.steps = beat), 1).roll;
  };
  assert.throws(() => roll(""), /not even the same twice[^]*`game.roll`/);
  assert.equal(roll(cure), roll(cure));
});

test("a save that the update lists is carried out once at any frame rate, and the list does not fail the check", () => {
  const listing = loopSource.replace("presses: [],", "presses: [], outputs: [],").replace("loop.held)", "loop.held, loop.outputs)");
  const { newGame, newLoop, runFrame } = Function(`${listing}
    const newGame = () => ({ score: 0 });
    function update(game, presses, held, outputs) {
      game.score += 1;
      if (game.score % 20 === 0) outputs.push({ save: game.score });
    }
    return { newGame, newLoop, runFrame };`)();
  assert.equal(globalThis.assertSameOnEveryMachine(newGame, newLoop, runFrame, 10).score, 600);
  for (const fps of [20, 60, 144]) {
    const [game, loop, done] = [newGame(), newLoop(), []];
    const perform = (output) => done.push(output.save);
    for (let frame = 0; frame < fps; frame += 1) {
      runFrame(game, loop, 1 / fps);
      loop.outputs.splice(0).forEach(perform);
    }
    assert.deepEqual(done, [20, 40, 60]);
  }
});
