// examples/check.js, used as a reader's own test uses it. It needs no browser.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import "../../examples/check.js";

const check = globalThis.assertSameOnEveryMachine;

function complaint(...given) {
  try {
    check(...given);
  } catch (error) {
    return error.message;
  }
  return "it passed";
}

/** A right loop. `parts` are what is done in the step, and in the frame before and after the steps. */
function looped(stepS, { before, step, after }) {
  const runFrame = (game, loop, frameS, tester) => {
    before?.(game, loop, tester);
    loop.storedS += frameS;
    while (loop.storedS >= stepS) {
      step(game, loop, tester);
      loop.storedS -= stepS;
    }
    after?.(game, loop, tester);
  };
  return [() => ({ storedS: 0 }), runFrame];
}

function timerVerdict(hz, periodS, start, place, lengthS) {
  const read = (game, here) => {
    if (here !== place || game.started === null || (game.steps - game.started) / hz < periodS - 0.001) return;
    game.firedOn += game.steps;
    game.started = start === "itself" ? game.steps : null;
  };
  const parts = {
    before(game, loop, tester) {
      loop.isPressed ||= start === "each press" ? tester.presses("fire", 0.3) : start === "one press" && tester.beginsBeat && tester.beat === 7;
      read(game, "before");
    },
    step(game, loop) {
      if (loop.isPressed) game.started ??= game.steps;
      loop.isPressed = false;
      game.steps += 1;
      read(game, "step");
    },
    after: (game) => read(game, "after"),
  };
  return complaint(() => ({ steps: 0, firedOn: 0, started: start === "itself" ? 0 : null }), ...looped(1 / hz, parts), lengthS);
}

test("a timer is seen in the frame, and passes in the step, at every period", () => {
  const cases = [[30, "itself", 60], [60, "itself", 20], [144, "itself", 20], [60, "each press", 30], [60, "one press", 10]];
  for (const [hz, start, lengthS] of cases) {
    for (let twentieths = 1; twentieths <= 100; twentieths += 1) {
      const verdict = (place) => timerVerdict(hz, twentieths / 20, start, place, lengthS);
      const name = `${twentieths / 20} s at ${hz} Hz, by ${start}`;
      assert.equal(verdict("step"), "it passed", name);
      for (const place of ["before", "after"]) assert.match(verdict(place), /left in the frame/, `${name}, ${place}`);
    }
  }
});

test("a right loop passes at every rate, and with a decimal step", () => {
  const step = (game, _, tester) => Object.assign(game, { steps: game.steps + 1, x: game.x + (tester.holds("right", 0.5) ? 1 : 0) });
  const assertPasses = (stepS, lengthS) => {
    const game = check(() => ({ steps: 0, x: 0 }), ...looped(stepS, { step }), lengthS);
    assert.ok(Math.abs(game.steps - lengthS / stepS) <= 1 && Math.abs(game.x / game.steps - 0.5) < 0.25, `${stepS}`);
  };
  for (let hz = 4; hz <= 250; hz += 1) assertPasses(1 / hz, 20);
  for (const stepS of [0.016, 0.017, 0.0166, 0.0167, 0.01666, 0.01667, 0.016667, 0.0166667, 0.0333, 0.00833, 1 / 59.94]) assertPasses(stepS, 300);
});

class Enemy {
  constructor(game) {
    this.game = game;
    this.x = 0;
  }
}

function tangledGame() {
  const game = { steps: 0, byName: new Map(), byEnemy: new Map(), alive: new Set(), cells: new Uint8Array(4), "top score": 0n, nothing: NaN };
  game.byName.set("boss", new Enemy(game)).set(7, [0, 0]);
  game.byEnemy.set(new Enemy(game), 0);
  game.alive.add("first").add(new Enemy(game));
  game.chain = Array.from({ length: 50 }).reduce((next) => ({ next }), null);
  return game;
}

test("it names the path through circles, classes, Maps, Sets and typed arrays", () => {
  const step = (game) => (game.steps += 1);
  assert.equal(check(tangledGame, ...looped(1 / 60, { step }), 10).steps, 600);
  const faults = {
    'game.byName.get("boss").x': (game) => (game.byName.get("boss").x += 1),
    "game.byName.get(7)[1]": (game) => (game.byName.get(7)[1] += 1),
    "game.byEnemy.keys()[0].x": (game) => ([...game.byEnemy.keys()][0].x += 1),
    "game.byEnemy.values()[0]": (game) => game.byEnemy.forEach((value, key) => game.byEnemy.set(key, value + 1)),
    "game.alive[1].x": (game) => ([...game.alive][1].x += 1),
    "game.alive[7]": (game) => game.alive.add(game.alive.size),
    "game.cells[2]": (game) => (game.cells[2] += 1),
    'game["top score"]': (game) => (game["top score"] += 1n),
    "game.chain.next.next.added": (game) => (game.chain.next.next.added = `${game.chain.next.next.added}!`),
  };
  for (const [path, after] of Object.entries(faults)) {
    const said = complaint(tangledGame, ...looped(1 / 60, { step, after }));
    const expected = "After 0.25 s, which is step 15 at 60 Hz, 60 FPS differs from 15 FPS and 144 FPS and uneven frames.\n";
    assert.ok(said.includes(`${expected}The first difference is in \`${path}\`:\n`), `${path}: ${said}`);
  }
  assert.match(complaint(tangledGame, ...looped(1 / 60, { step, after: faults["game.cells[2]"] })), /\n {2}60 FPS: 16\n {2}15 FPS: 5\n/);
});

test("a very long chain of objects is no trouble", () => {
  const newGame = () => ({ steps: 0, chain: Array.from({ length: 20_000 }).reduce((next) => ({ next }), null) });
  assert.equal(check(newGame, ...looped(1 / 60, { step: (game) => (game.steps += 1) }), 0.25).steps, 15);
});

test("random numbers, clocks and timers fail with their cure, and work again afterwards", () => {
  const real = () => [Math.random, Date, Date.now, performance.now, setTimeout, setInterval, process.hrtime, process.hrtime.bigint];
  const before = real();
  const misuses = [
    [() => Math.random(), /`Math.random`.*Keep a seed in the state/],
    [() => crypto.randomUUID(), /`crypto.randomUUID`.*Keep a seed/],
    [() => Date.now(), /`Date.now`.*Count steps/],
    [() => new Date(), /`Date`.*Count steps/],
    [() => performance.now(), /`performance.now`.*Count steps/],
    [() => process.hrtime.bigint(), /`process.hrtime.bigint`.*Count steps/],
    [() => setTimeout(() => {}), /`setTimeout`.*count of steps/],
    [() => setInterval(() => {}), /`setInterval`.*count of steps/],
  ];
  for (const [misuse, said] of misuses) {
    assert.match(complaint(misuse, () => {}, () => {}), said);
    const late = (game) => (game.steps += 1) === 9000 && misuse();
    assert.match(complaint(() => ({ steps: 0 }), ...looped(1 / 60, { step: late })), said);
    assert.match(complaint(() => ({ steps: 0 }), ...looped(1 / 60, { step: () => assert.throws(misuse) }), 1), said);
    assert.deepEqual(real(), before);
  }
  assert.equal(check(() => ({ year: 0 }), ...looped(1, { step: (game) => (game.year = new Date(2011, 5).getFullYear()) }), 2).year, 2011);
});

test("what outlives a game is not blamed on the frames", () => {
  let nextId = 0;
  const said = complaint(() => ({ ids: [] }), ...looped(1, { step: (game) => game.ids.push((nextId += 1)) }));
  assert.match(said, /not even the same twice.*step 60 .*\n.*`game.ids\[0\]`/);
});

test("a difference in the first seconds is told without a whole play", () => {
  let latestBeat = 0;
  const after = (game, _, { beat }) => {
    game.frames += beat === 20 ? 1 : 0;
    latestBeat = Math.max(latestBeat, beat);
  };
  assert.match(complaint(() => ({ frames: 0 }), ...looped(1 / 60, { step() {}, after })), /After 5.25 s/);
  assert.ok(latestBeat < 24);
});

test("a game that never changes, and a call that makes no sense, get a sentence", () => {
  const idle = looped(1 / 60, { step() {} });
  assert.match(complaint(() => ({}), ...idle), /never changed in 300 s/);
  assert.match(complaint(() => ({}), idle[1]), /three functions/);
  for (const lengthS of [0, -1, NaN, Infinity, "long"]) assert.match(complaint(() => ({}), ...idle, lengthS), /at most 24 hours/);
});

test("it loads by require, and as a module", () => {
  const file = `${import.meta.dirname}/../../examples/check.js`;
  const use = "\nconsole.log(assertSameOnEveryMachine(() => [0], () => {}, (game, _loop, _frameS, { beat }) => (game[0] = beat), 1)[0]);";
  const printed = (kind, input) => spawnSync(process.execPath, [`--input-type=${kind}`], { input, encoding: "utf8" }).stdout;
  assert.equal(printed("commonjs", `require(${JSON.stringify(file)});${use}`), "3\n");
  assert.equal(printed("module", readFileSync(file, "utf8") + use), "3\n");
});
