// examples/check.js, used as a reader's own test uses it. It needs no browser.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import vm from "node:vm";
import babel from "@babel/standalone";
import swc from "@swc/core";
import esbuild from "esbuild";
import typescript from "typescript";
import "../../examples/check.js";

const check = globalThis.assertSameOnEveryMachine;
const file = `${import.meta.dirname}/../../examples/check.js`;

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

/** What a loop does to its store before it adds a frame's time. It skips the frame if this says so. */
const HABITS = {
  "skips its first frame": (loop) => (loop.frames = (loop.frames ?? 0) + 1) === 1,
  "runs no steps on its title": (loop, isPressed) => !(loop.hasStarted ||= isPressed),
  "restarts with an empty store": (loop, isPressed) => void (isPressed && (loop.storedS = 0)),
  "restarts with half a step": (loop, isPressed, stepS) => void (isPressed && (loop.storedS = stepS / 2)),
  "restarts with a whole step": (loop, isPressed, stepS) => void (isPressed && (loop.storedS = stepS)),
  "pauses and keeps its store": (loop, isPressed) => (loop.isPaused = Boolean(loop.isPaused) !== isPressed),
  "pauses and empties it": (loop, isPressed) => {
    if (isPressed) loop.storedS = 0;
    return (loop.isPaused = Boolean(loop.isPaused) !== isPressed);
  },
};

function habitsVerdict({ stepS, firstStoreSteps = 0, skips = () => false, capS = 1 / 15, onPress, lengthS = 300 }) {
  const runFrame = (game, loop, frameS, tester) => {
    const isPressed = tester.presses("enter", 0.05);
    loop.isWaiting ||= isPressed;
    if (skips(loop, isPressed, stepS)) return;
    loop.storedS += Math.min(frameS, capS);
    while (loop.storedS >= stepS) {
      game.steps += 1;
      loop.storedS -= stepS;
      if (loop.isWaiting) onPress?.(loop);
      loop.isWaiting = false;
    }
  };
  return complaint(() => ({ steps: 0 }), () => ({ storedS: firstStoreSteps * stepS }), runFrame, lengthS);
}

test("a right loop passes whatever a press does to its store, with the tightest cap that is allowed", () => {
  for (const [habit, skips] of Object.entries(HABITS)) {
    for (const stepS of [1 / 20, 1 / 30, 1 / 50, 1 / 60, 1 / 120, 1 / 144, 0.016, 0.0167, 0.01667]) {
      for (const [firstStoreSteps, lengthS] of [[0, 300], [0, 10], [0.5, 60]]) {
        assert.equal(habitsVerdict({ stepS, firstStoreSteps, skips, lengthS }), "it passed", `${habit}, ${stepS} s, from ${firstStoreSteps}`);
      }
    }
  }
});

test("a loop that divides and keeps the remainder passes at every rate, though presses restart it", () => {
  for (let hz = 4; hz <= 250; hz += 1) {
    for (const [firstStoreSteps, lengthS] of [[0, 2], [0, 30], [0.5, 30], [1, 30]]) {
      const newLoop = () => ({ storedS: firstStoreSteps / hz });
      const runFrame = (game, loop, frameS, tester) => {
        if (tester.presses("enter", 0.2)) Object.assign(loop, newLoop());
        loop.storedS += Math.min(frameS, 1 / 15);
        game.steps += Math.floor(loop.storedS / (1 / hz));
        loop.storedS %= 1 / hz;
      };
      assert.equal(complaint(() => ({ steps: 0 }), newLoop, runFrame, lengthS), "it passed", `${hz} Hz, from ${firstStoreSteps}`);
    }
  }
});

test("time that the loop drops is named", () => {
  for (const capS of [0.02, 0.05, 0.065]) assert.match(habitsVerdict({ stepS: 1 / 60, capS }), /cannot catch up on a frame of 1\/15 s/);
  assert.match(habitsVerdict({ stepS: 1 / 60, onPress: (loop) => (loop.storedS = 0) }), /a step sets the store back/);
  assert.match(habitsVerdict({ stepS: 1 / 60, skips: (_, isPressed) => isPressed }), /the frame of a press is skipped/);
});

test("the pasted loop gets the released game back", () => {
  const step = (game, _, tester) => (game[0] = (game[0] * 31 + Math.floor(tester.number("x", 0, 800))) % 1_000_003);
  assert.deepEqual(check(() => [0], () => ({ storedS: 1 / 120 }), looped(1 / 60, { step })[1]), [268144]);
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
    assert.ok(said.includes(`${expected}  \`${path}\`  60 FPS: `), `${path}: ${said}`);
  }
  assert.match(complaint(tangledGame, ...looped(1 / 60, { step, after: faults["game.cells[2]"] })), /` {2}60 FPS: 16 {2}\| {2}15 FPS: 5\n/);
});

const counting = { step: (game) => (game.steps += 1) };
const withThing = (thing) => () => ({ steps: 0, thing: thing() });
const withFault = (thing, fault, lengthS = 1) => complaint(withThing(thing), ...looped(1 / 60, { ...counting, after: fault && ((game) => fault(game.thing)) }), lengthS);

test("it reads whatever an object hands out, whichever realm made it", () => {
  const things = [
    ["new DataView(new ArrayBuffer(8), 4)", (view) => view.setUint8(1, view.getUint8(1) + 1), ".bytes[1]"],
    ["new ArrayBuffer(8)", (buffer) => (new Uint8Array(buffer)[7] += 1), ".bytes[7]"],
    ["new (class extends Array { timer = 0; })(2000)", (list) => (list.timer += 1), ".timer"],
    ["new (class extends Map { timer = 0; })([[1, 2]])", (map) => (map.timer += 1), ".timer"],
    ["new (class extends Float32Array { timer = 0; })(3)", (vector) => (vector.timer += 1), ".timer"],
    ["Object.assign([1, 2], { timer: 0 })", (list) => (list.timer += 1), ".timer"],
    ["new Map([['a', 0]])", (map) => map.set("a", map.get("a") + 1), '.get("a")'],
    ["new Set([[0]])", (set) => ([...set][0][0] += 1), "[0][0]"],
    ["new Date(0)", (date) => date.setTime(date.getTime() + 1), ".toJSON()"],
    ["Object.assign(Object.create(null), { x: 0 })", (plain) => (plain.x += 1), ".x"],
    ["((x) => ({ move: () => (x += 1), get place() { return { x }; } }))(0)", (player) => player.move(), ".place.x"],
    ["((deep) => ({ get a() { return deep; } }))({ b: { x: 0 }, get c() { return this.b; } })", (outer) => (outer.a.c.x += 1), ".a.b.x"],
    ["((all) => ({ get enemies() { return [...all]; } }))([((x) => ({ move: () => (x += 1), get x() { return x; } }))(0)])", (wave) => wave.enemies[0].move(), ".enemies[0].x"],
    ["(function node(depth, kids = depth ? [node(depth - 1)] : []) { return { x: 0, get kids() { return [...kids]; } }; })(3)", (root) => (root.kids[0].kids[0].kids[0].x += 1), ".kids[0].kids[0].kids[0].x"],
    ["(function node(depth, next = depth && node(depth - 1)) { return { x: 0, get next() { return next; } }; })(2)", (head) => (head.next.next.x += 1), ".next.next.x"],
    ["((x) => ({ move: () => (x += 1), toJSON() { return { ...this, x }; } }))(0)", (player) => player.move(), ".toJSON().x"],
    ["({ x: 0, get bossHp() { return this.boss.hp; } })", (arena) => (arena.x += 1), ".x"],
    ["new (class { #x = 0; move() { this.#x += 1; } toJSON() { return { x: this.#x }; } })", (player) => player.move(), ".toJSON().x"],
    ["new (class { #x = 0; y = 0; toJSON() { return this.#x; } })", (player) => (player.y += 1), ".y"],
    ["new (class { #x = 0; move() { this.#x += 1; } toJSON = () => this.#x; })", (player) => player.move(), ".toJSON()"],
    ["((Body) => new (class extends Body {}))(class { #x = 0; move() { this.#x += 1; } toJSON() { return this.#x; } })", (player) => player.move(), ".toJSON()"],
  ];
  // jest runs each test in a realm of its own, whose classes are not those that `structuredClone` uses.
  for (const make of [vm.runInThisContext, vm.runInNewContext]) {
    for (const [code, fault, path] of things) {
      assert.equal(withFault(() => make(code)), "it passed", code);
      assert.ok(withFault(() => make(code), fault).includes(`\n  \`game.thing${path}\`  60 FPS: `), code);
    }
  }
});

test("an object with a private field and no toJSON stops the check by its class's name, however it is written or compiled", () => {
  const verdict = (code) => withFault(() => vm.runInNewContext(`${code}; new Player`));
  const use = "move() { this.#x += 1; }";
  const hiding = [
    ...["#x = 0;", "#x;", "#x\n", "#x\r\n", "#x // across\n", "y;#x=0;", "static #y = 0; #x = 0;"].map((field) => `class Player { ${field} ${use} }`),
    `class Player { ${use} #x}`,
    `class Player extends (class { toJSON() {} }) { #x = 0; ${use} }`,
    typescript.transpile(`class Player { #x = 0; ${use} }`, { target: typescript.ScriptTarget.ES2020 }),
  ];
  for (const code of hiding) assert.match(verdict(code), /private fields of the class Player\.\nGive it a `toJSON\(\)`/, code);
  assert.match(verdict(`class Body { #x = 0; ${use} }; class Player extends Body {}`), /the class Body/);

  const open = ["#jump() {} move() { this.#jump(); }", "get #y() { return 1; } move() { return this.#y; }", "static #made = 0; id() { return Player.#made; }", "colour = '#fff'; // or #abc\n"];
  for (const body of open) {
    const code = `class Player { ${body} }`;
    for (const target of ["ES2020", "ES2022"]) assert.equal(verdict(typescript.transpile(code, { target: typescript.ScriptTarget[target] })), "it passed", code);
  }
});

/** Each rewrites private fields for a browser that lacks them. */
const COMPILERS = {
  TypeScript: (code) => typescript.transpile(code, { target: typescript.ScriptTarget.ES2020 }),
  "esbuild, ES2020": (code) => esbuild.transformSync(code, { target: "es2020" }).code,
  "esbuild, ES2015": (code) => esbuild.transformSync(code, { target: "es2015" }).code,
  "Babel, ES5": (code) => babel.transform(code, { presets: ["env"] }).code,
  "Babel, loose": (code) => babel.transform(code, { plugins: [["transform-class-properties", { loose: true }]] }).code,
  "SWC, ES2020": (code) => swc.transformSync(code, { jsc: { target: "es2020" } }).code,
  "SWC, ES5": (code) => swc.transformSync(code, { jsc: { target: "es5" } }).code,
};

const MINIFIERS = {
  none: (code) => code,
  esbuild: (code) => esbuild.transformSync(code, { minify: true, format: "iife" }).code,
  SWC: (code) => swc.minifySync(code, { toplevel: true }).code,
};

test("a toJSON shows its private fields after every compiler and minifier", () => {
  const source = "class Player { #x = 0; move() { this.#x += 1; } toJSON() { return { x: this.#x }; } } globalThis.Made = Player;";
  for (const [compiler, compiled] of Object.entries(COMPILERS)) {
    for (const [minifier, minified] of Object.entries(MINIFIERS)) {
      const code = minified(compiled(source));
      assert.doesNotMatch(code, /\.#x/, compiler);
      const Player = vm.runInNewContext(`${code}; Made`);
      assert.equal(withFault(() => new Player()), "it passed", `${compiler}, ${minifier}`);
      assert.match(withFault(() => new Player(), (player) => player.move()), /`game.thing.toJSON\(\).x`/, `${compiler}, ${minifier}`);
    }
  }
});

test("with no toJSON, a compiled private field is refused, except where the reference says that it can go unseen", () => {
  const source = "class Player { #x = 0; move() { this.#x += 1; } } globalThis.Made = Player;";
  const unseen = [];
  for (const [compiler, compiled] of Object.entries(COMPILERS)) {
    for (const [minifier, minified] of Object.entries(MINIFIERS)) {
      const Player = vm.runInNewContext(`${minified(compiled(source))}; Made`);
      const said = withFault(() => new Player(), (player) => player.move());
      if (said !== "it passed") assert.match(said, /cannot read the private fields/, `${compiler}, ${minifier}`);
      else if (minifier === "none") unseen.push(compiler);
    }
  }
  assert.deepEqual(unseen, ["Babel, loose", "SWC, ES2020", "SWC, ES5"]);
});

test("a toJSON that returns its parts has each read once, and one that calls theirs reads them again for every owner", () => {
  function readsOfTheLast(length, shown) {
    let reads = 0;
    const linked = (count) => ({ next: count > 1 ? linked(count - 1) : null, toJSON() {
      if (this.next) return { next: shown(this.next) };
      reads += 1;
    } });
    assert.equal(withFault(() => linked(length), undefined, 0.25), "it passed");
    return reads;
  }
  const once = readsOfTheLast(1);
  assert.equal(readsOfTheLast(30, (part) => part), once);
  assert.equal(readsOfTheLast(30, (part) => part.toJSON()), 30 * once);
});

test("a toJSON that was written for something else neither stops a right game nor changes it", () => {
  const bodies = [
    "throw new Error('Do not save this.');",
    "return meta.textures;",
    "return this.toJSON();",
    "return this;",
    "return new this.constructor();",
    "return { id: crypto.randomUUID(), salt: Math.random(), savedAt: Date.now() };",
    "return void setTimeout(() => {});",
    "return (this.saves = (this.saves ?? 0) + 1);",
  ];
  const rolling = looped(1 / 60, { step: (game) => (game.steps += Math.random()) });
  const { steps } = check(withThing(() => {}), ...rolling, 1);
  for (const body of bodies) {
    const Thing = vm.runInThisContext(`(class { x = 0; toJSON(meta) { ${body} } })`);
    assert.equal(check(withThing(() => new Thing()), ...rolling, 1).steps, steps, body);
    if (!body.includes("saves")) assert.match(withFault(() => new Thing(), (thing) => (thing.x += 1)), /`game.thing.x` {2}60 FPS/, body);
  }
});

test("a toJSON that throws stops the check if it is the only way to a private field", () => {
  class Player {
    #x = 0;
    toJSON() { throw new Error(`Not yet: ${this.#x}`); }
  }
  assert.equal(withFault(() => new Player()), "Not yet: 0");
});

test("it runs no other method of a class, and uses up no generator", () => {
  let calls = 0;
  class Noisy {
    get age() { return (calls += 1); }
    *[Symbol.iterator]() { yield (calls += 1); }
  }
  assert.equal(withFault(() => new Noisy()), "it passed");
  assert.equal(calls, 0);
  assert.deepEqual([...check(withThing(() => [1, 2, 3].values()), ...looped(1 / 60, counting), 1).thing], [1, 2, 3]);
});

test("a getter that makes new objects gets a result, or a message if it keeps them", () => {
  const vector = (x) => ({ x, get unit() { return vector(1); }, get twice() { return vector(2 * this.x); } });
  assert.equal(withFault(() => vector(3)), "it passed");
  assert.match(withFault(() => vector(3), (place) => (place.x += 1)), /\n {2}`game.thing.x`/);
  const lazy = (made) => ({ get next() { return (made ??= lazy()); } });
  assert.match(withFault(lazy), /has no end.*`.next`/);
});

test("a large level behind a getter is read", () => {
  const tiles = () => Array.from({ length: 320 }, () => Array.from({ length: 320 }, () => ({ kind: 0 })));
  assert.equal(withFault(() => ({ levels: [tiles()], get level() { return this.levels[0]; } }), undefined, 0.25), "it passed");
});

test("a list that is linked both ways costs the same for each node, whether it passes or fails", (t) => {
  const linked = (length) => () => {
    const ends = { head: { x: 0 } };
    let tail = ends.head;
    for (let nodes = 1; nodes < length; nodes += 1) tail = tail.next = { x: 0, previous: tail };
    return ends;
  };
  const moveLast = ({ head }) => {
    while (head.next) head = head.next;
    head.x += 1;
  };
  // Hashing is most of the work, and it multiplies twice for each letter or number.
  const { imul } = Math;
  let work = 0;
  Math.imul = (one, other) => ((work += 1), imul(one, other));
  t.after(() => (Math.imul = imul));
  for (const [fault, said] of [[undefined, /it passed/], [moveLast, /`game.thing.head.next.{80,100}next.x` {2}60 FPS: 16/]]) {
    const [short, long] = [300, 3000].map((length) => {
      work = 0;
      assert.match(withFault(linked(length), fault, 0.25), said);
      return work;
    });
    assert.ok(long < 11 * short, `${long / short} times the work`);
  }
});

test("five fields are listed, each kind first, and a float's last digits last", () => {
  const listed = (blocks) => {
    const thing = () => ({ timeS: 0.3, blocks: Array.from({ length: blocks }, () => ({ y: 0 })), score: 1e6, wave: { at: { number: 1 } } });
    const onlyWhenSlow = (game, _, frameS) => {
      if (frameS < 0.065) return;
      Object.assign(game, { timeS: 0.1 + 0.2, score: 1e6 + 1 }).wave.at.number = 2;
      for (const block of game.blocks) block.y = 1;
    };
    return complaint(thing, () => {}, onlyWhenSlow).match(/(?<=\n {2}`game\.)[^`]+|and \d+ more/g);
  };
  assert.deepEqual(listed(1), ["score", "blocks[0].y", "wave.at.number", "timeS"]);
  assert.deepEqual(listed(100), ["score", "blocks[0].y", "wave.at.number", "blocks[1].y", "blocks[2].y", "and 98 more"]);
});

test("long texts are shown where they part, and keys in another order are told as that", () => {
  assert.match(withFault(() => ["é".repeat(900)], (log) => (log[0] += "!")), /60 FPS: \.{3}é{35}!{16}" {2}\| {2}15 FPS: \.{3}é{35}!{5}"\n/);
  const toTheBack = (map) => {
    const [first] = map.keys();
    map.delete(first);
    map.set(first, 0);
  };
  assert.match(withFault(() => new Map([[1, 0], [2, 0]]), toTheBack), /`game.thing` {2}60 FPS: in the order .get\(1\) .get\(2\)/);
});

const CLOCKS_MS = {
  "Date.now": () => Date.now(),
  "new Date": () => new Date().getTime(),
  "performance.now": () => performance.now(),
  "process.uptime": () => process.uptime() * 1000,
  "process.hrtime.bigint": () => Number(process.hrtime.bigint()) / 1e6,
  "process.hrtime": () => process.hrtime([1, 5]).reduce((seconds, ns) => seconds * 1000 + ns / 1e6),
};

test("every play gets the same random numbers, and they are spread out", () => {
  const newGame = () => ({ rolls: Array(10).fill(0), id: "", bytes: new Uint16Array(4) });
  const step = (game) => {
    game.rolls[Math.floor(10 * Math.random())] += 1;
    game.id = crypto.randomUUID();
    crypto.getRandomValues(game.bytes);
  };
  const game = check(newGame, ...looped(1 / 60, { step }), 100);
  assert.ok(game.rolls.length === 10 && game.rolls.every((count) => Math.abs(count - 600) < 80), `${game.rolls}`);
  assert.match(game.id, /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-8[\da-f]{3}-[\da-f]{12}$/);
  assert.equal(new Set(game.bytes).size, 4);
  assert.deepEqual(check(newGame, ...looped(1 / 60, { step }), 100), game);
});

test("a cooldown on any clock is blamed where it reads it, and the picture's reads of that clock are not", () => {
  for (const [name, nowMs] of Object.entries(CLOCKS_MS)) {
    const pulse = () => nowMs();
    const newGame = () => ({ steps: 0, shots: 0, lastShotMs: nowMs(), startMs: nowMs() });
    assert.equal(complaint(newGame, ...looped(1 / 60, { ...counting, before: pulse }), 5), "it passed", name);
    const slip = complaint(newGame, ...looped(1 / 60, { ...counting, before: pulse, after: counting.step }));
    assert.match(slip, /The update runs once a frame/);
    for (const cooldownMs of [20, 200, 250, 500, 1000, 3000, 60_000]) {
      const fire = (game) => nowMs() - game.lastShotMs > cooldownMs && Object.assign(game, { shots: game.shots + 1, lastShotMs: nowMs() });
      const said = complaint(newGame, ...looped(1 / 60, { before: pulse, step: fire }));
      assert.match(said, RegExp(`depends on \`${name}\`, read in .*, from (Object\\.)?fire .*check\\.test\\.js:\\d+.*\\n.*Count steps`), `${cooldownMs} ms`);
    }
  }
});

test("a clock is seen and named wherever its time is kept, and in a step that works until a time", () => {
  const verdict = (step) => complaint(() => ({ steps: 0 }), ...looped(1 / 60, { step }));
  const loadedMs = Date.now();
  assert.match(verdict((game) => (game.steps += Date.now() - loadedMs > 30_000 ? 2 : 1)), /depends on `Date.now`/);
  let readyMs = 0;
  const outside = (game) => performance.now() > readyMs && (game.steps += 1) && (readyMs = performance.now() + 100);
  assert.match(verdict(outside), /not even the same twice[^]*kept outside the state.*\n {2}`performance.now`, read in (Object\.)?outside/);
  const think = (game) => {
    for (const endMs = performance.now() + 1; performance.now() < endMs; ) game.steps += 1;
  };
  assert.match(verdict(think), /depends on `performance.now`, read in (Object\.)?think/);
  assert.match(verdict((game) => (game.steps = Date())), /depends on `Date`/);
  assert.equal(check(() => ({ year: 0 }), ...looped(1, { step: (game) => (game.year = new Date(2011, 5).getFullYear()) }), 2).year, 2011);
});

test("in a bundle, which has the check and the game in one file, the clock is still named", () => {
  const game = "assertSameOnEveryMachine(() => [0], () => {}, function stamp(game) { game[0] = Date.now(); });";
  assert.throws(() => vm.runInNewContext(readFileSync(file, "utf8") + game), /depends on `Date.now`, read in .*stamp/);
});

test("a rule that measures with a clock, or waits long for one, is seen", () => {
  const rules = {
    "a slow frame": (game, loop) => {
      game.steps += performance.now() - loop.lastMs > 33 ? 2 : 1;
      loop.lastMs = performance.now();
    },
    "a budget": (game) => {
      const startMs = performance.now();
      for (let enemy = 0; enemy < 50 && performance.now() - startMs < 4; enemy += 1) game.steps += 1;
    },
    "a quarter of an hour": (game) => (game.steps += Date.now() - game.startMs > 15 * 60_000 ? 2 : 1),
    "a short cooldown on a press": (game, loop, tester) => {
      if (loop.beat === tester.beat) return;
      game.steps += Date.now() - loop.lastMs < 50 ? 0 : 1;
      Object.assign(loop, { beat: tester.beat, lastMs: Date.now() });
    },
  };
  for (const [name, step] of Object.entries(rules)) {
    assert.match(complaint(() => ({ steps: 0, startMs: Date.now() }), ...looped(1 / 60, { step })), /The state depends on/, name);
  }
});

/** A rule that scores if so much time has passed between two events. The time is kept outside the state. */
const TIMED_RULES = {
  "a charged shot": (loop, isHeld) => [isHeld && !loop.wasHeld, !isHeld && loop.wasHeld],
  "a double tap": (loop, isHeld) => [isHeld && !loop.wasHeld, isHeld && !loop.wasHeld],
  "a parry": (loop, isHeld) => [loop.steps % 97 === 0, isHeld && !loop.wasHeld],
};

function timedGame(events, nowMs, [fromMs, toMs], pictureReads = 1) {
  const before = () => {
    for (let read = 0; read < pictureReads; read += 1) performance.now();
  };
  const step = (game, loop, tester) => {
    loop.steps = game.steps += 1;
    const isHeld = tester.holds("Space", 0.5);
    const [starts, ends] = events(loop, isHeld);
    const passedMs = ends ? nowMs(game) - loop.startMs : NaN;
    if (passedMs > fromMs && passedMs < toMs) game.score += 1;
    if (starts) loop.startMs = nowMs(game);
    loop.wasHeld = isHeld;
  };
  return [() => ({ steps: 0, score: 0 }), ...looped(1 / 60, { before, step }), 20];
}

test("a window of time on a clock is blamed on that clock, whenever a player would have met it", () => {
  const windows = [20, 100, 500].flatMap((widthMs) => Array.from({ length: 20 }, (_, index) => [90 + 50 * index, 90 + 50 * index + widthMs]));
  const clocks = Object.entries(CLOCKS_MS);
  for (const [rule, events] of Object.entries(TIMED_RULES)) {
    // The same rule on a count of steps is right, and tells whether a player at 60 FPS scores.
    const met = windows.filter((window) => check(...timedGame(events, (game) => game.steps / 0.06, window)).score > 0);
    assert.ok(met.length > 15, rule);
    for (const [index, window] of met.entries()) {
      const [name, nowMs] = clocks[index % clocks.length];
      assert.match(complaint(...timedGame(events, nowMs, window)), RegExp(`depends on \`${name}\`, read in .*step`), `${rule}, ${window} ms`);
    }
  }
});

test("a picture that reads a clock 200 times in a frame does not hurry the true time", () => {
  assert.match(complaint(...timedGame(TIMED_RULES["a charged shot"], CLOCKS_MS["Date.now"], [240, 260], 200)), /depends on `Date.now`/);
});

test("a toJSON that notes the time, and a log that sets a timer, are not blamed on the game", (t) => {
  class Saved {
    #x = 0;
    toJSON() { return { x: this.#x, savedAt: Date.now() }; }
  }
  const log = t.mock.method(console, "log", () => clearTimeout(setTimeout(() => {})));
  assert.equal(withFault(() => new Saved(), () => console.log("a frame")), "it passed");
  assert.ok(log.mock.callCount() > 0);
  assert.match(withFault(() => {}, () => console.log("a frame") + setTimeout(() => {})), /The game called `setTimeout`/);
});

test("timers fail with their cure, and afterwards all is real again, even what the game has kept", () => {
  const real = () => [Math.random, Date, Date.now, performance.now, setTimeout, setInterval, process.hrtime, process.hrtime.bigint];
  const before = real();
  for (const name of ["setTimeout", "setInterval", "setImmediate"]) {
    const misuse = () => globalThis[name](() => {});
    const said = RegExp(`\`${name}\`.*\n.*count of steps`);
    assert.match(complaint(misuse, () => {}, () => {}), said);
    assert.match(complaint(() => ({ steps: 0 }), ...looped(1 / 60, { step: () => assert.throws(misuse) }), 1), said);
    assert.deepEqual(real(), before);
  }
  const kept = check(withThing(() => ({ Date, now: Date.now, setTimeout })), ...looped(1 / 60, counting)).thing;
  const [earlierMs, ...readings] = [Date.now(), kept.now(), new kept.Date().getTime()];
  assert.ok(readings.every((ms) => ms >= earlierMs && ms <= Date.now()));
  clearTimeout(kept.setTimeout.call(undefined, () => {}));
});

test("a test's own stand-in for the storage is as it was, for each play and afterwards", (t) => {
  const items = new Map([["best", "9"]]);
  const kept = { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, `${value}`), removeItem: (key) => items.delete(key), key: (index) => [...items.keys()][index], get length() { return items.size; } };
  Object.defineProperty(globalThis, "localStorage", { value: kept, configurable: true });
  t.after(() => delete globalThis.localStorage);
  assert.equal(withFault(() => kept.getItem("best"), () => kept.setItem("best", 130)), "it passed");
  assert.deepEqual([localStorage, [...items]], [kept, [["best", "9"]]]);
});

test("what outlives a game is not blamed on the frames", () => {
  let nextId = 0;
  const said = complaint(() => ({ ids: [] }), ...looped(1, { step: (game) => game.ids.push((nextId += 1)) }));
  assert.match(said, /not even the same twice.*step 60 .*\n.*`game.ids\[0\]`/);

  // It is first beaten early in a play, or only in a long one.
  for (const stepsToAPoint of [1, 3000]) {
    let best = 0;
    const step = (game) => (best = Math.max(best, Math.floor((game.steps += 1) / stepsToAPoint)));
    assert.match(complaint(() => ({ steps: 0, best }), ...looped(1 / 60, { step })), /Before the first step.*\n {2}`game.best` {2}one run: 0 /);
  }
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
  const use = "\nconsole.log(assertSameOnEveryMachine(() => [0], () => {}, (game, _loop, _frameS, { beat }) => (game[0] = beat), 1)[0]);";
  const printed = (kind, input) => spawnSync(process.execPath, [`--input-type=${kind}`], { input, encoding: "utf8" }).stdout;
  assert.equal(printed("commonjs", `require(${JSON.stringify(file)});${use}`), "3\n");
  assert.equal(printed("module", readFileSync(file, "utf8") + use), "3\n");
});

test("it adds one global, and its lines and its functions are short", () => {
  const source = readFileSync(file, "utf8");
  const page = vm.createContext();
  vm.runInContext(source, page);
  assert.deepEqual(Object.keys(page), ["assertSameOnEveryMachine"]);
  assert.deepEqual(source.split(/\r?\n/).filter((line) => line.length > 120), []);
  const functions = source.match(/^ {2}function [^]*?^ {2}}/gm);
  assert.ok(functions.length > 20);
  assert.deepEqual(functions.filter((code) => code.split("\n").length > 25), []);
});
