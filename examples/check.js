// The check that a game is the same on every machine. Copy this file, and leave it as it is. `loop.js` shows the call.
//
// It defines one global function, `assertSameOnEveryMachine`, however you load it:
//   <script src="check.js"></script>      require("./check.js");      import "./check.js";
//
// The state is all that can be reached from what `newGame` returns: objects, class instances, arrays, typed arrays,
// Maps and Sets, with any circles. Keep out of it what never changes, such as a map, and what changes once a frame.
//
// What it cannot see:
// - What you do not give it: the listeners, `onFrame` and any timestamp that it keeps, and `draw` unless you call it.
// - A `#private` field, the inside of a WeakMap or a Date, or a variable outside the state, until it changes what it can see.
// - A clock that was put in a variable before the check began, as by `const now = Date.now`.
// - What waits for a promise. The check never waits, so keep `await` out of the logic.
// - A part of the game that the input never reaches, and input that changes between two beats.
// - A difference that is gone by the next beat, such as a shield that ends a step late while nothing hits it.
// - Machines under 15 FPS.

/**
 * Plays by seeded random numbers, and makes up its mind on each beat, up to four times a second. An answer depends
 * on the question's name and on the beat alone. Look at the game only when a beat begins.
 * @typedef {object} Playtester
 * @property {(name: string, chance: number) => boolean} presses Whether it was pressed in this frame.
 * @property {(name: string, chance: number) => boolean} holds Whether it is held down.
 * @property {(name: string, from: number, to: number) => number} number A number, such as the pointer's place.
 * @property {number} beat The beats that have passed. In the game that you get back, they are quarters of a second.
 * @property {boolean} beginsBeat Whether this frame is the first of its beat.
 */

/**
 * Plays your game on unlike machines, and throws if they play different games. It returns the game as it ended.
 * @template Game, Loop
 * @param {() => Game} newGame Makes the state to compare, with the same seed each time.
 * @param {() => Loop} newLoop Makes what the loop keeps: its store of time, and its input.
 * @param {(game: Game, loop: Loop, frameS: number, tester: Playtester) => void} runFrame Takes input, and runs a frame's steps.
 * @param {number} lengthS The game time to play.
 * @returns {Game}
 */
function assertSameOnEveryMachine(newGame, newLoop, runFrame, lengthS = 300) {
  // ---- The beats and the machines ----

  // Time is counted in slices of 1/720 s, as a frame at 15, 60 or 144 FPS is a whole number of them.
  const SLICES_PER_S = 720;
  const SIXTIETH = 12;
  const QUARTER = 180;
  // It keeps each beat clear of the moment when a step falls due, where rounding would decide. So it is no round number.
  const FIRST_FRAME_S = 0.000103717;

  /** @typedef {(beat: number, start: number) => number} Rhythm Gives the slice on which a beat ends. */
  /** @type {Rhythm} Every machine ends a frame on each beat, so the input reaches the same step on all of them. */
  const quarters = (_beat, start) => start + QUARTER;
  /** @type {Rhythm} A timer of half a second is always on time on the quarters. These beats avoid round times. */
  function offBeats(beat, start) {
    const end = start + 23 * SIXTIETH + (testerOn(beat, true).holds("a long beat", 0.25) ? QUARTER : 0);
    return end % (2 * QUARTER) === 0 ? end + QUARTER : end;
  }

  /** @typedef {{ name: string, endsAFrame: (slices: number, slicesInBeat: number) => boolean }} Machine */
  /** @type {(fps: number) => Machine} */
  const steady = (fps) => ({ name: `${fps} FPS`, endsAFrame: (slices) => slices % (SLICES_PER_S / fps) === 0 });
  const [slow, usual, fast] = [15, 60, 144].map(steady);
  /** @type {Machine} Bursts of quick frames. The hitches between them cover each moment at which `slow` ends a frame. */
  const uneven = {
    name: "uneven frames",
    endsAFrame(slices, slicesInBeat) {
      const isNearABeat = slices < SIXTIETH || slicesInBeat - slices < SIXTIETH;
      const isAmidASlowFrame = Math.floor(slices / SIXTIETH) % 4 === 2;
      return (isNearABeat || isAmidASlowFrame) && slices % 2 === 1;
    },
  };

  /** @param {number} beat @param {boolean} beginsBeat @returns {Playtester} */
  function testerOn(beat, beginsBeat) {
    /** @type {Playtester["number"]} */
    const number = (name, from, to) => from + ((to - from) * mixed(mixedWithText(mixed(1, beat), String(name)), 0)) / 2 ** 32;
    /** @type {Playtester["holds"]} */
    const holds = (name, chance) => number(name, 0, 1) < chance;
    return { beat, beginsBeat, number, holds, presses: (name, chance) => beginsBeat && holds(name, chance) };
  }

  // ---- Reading a state ----

  /** A hash of 32 bits, with 32 more stirred in. @param {number} hash @param {number} bits */
  function mixed(hash, bits) {
    const once = Math.imul(hash ^ bits, 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 15), 0xc2b2ae35);
    return ((twice ^ (twice >>> 16)) + 0x9e3779b9) >>> 0;
  }

  /** @param {number} hash @param {string} text */
  function mixedWithText(hash, text) {
    for (let at = 0; at < text.length; at += 1) hash = mixed(hash, text.charCodeAt(at));
    return mixed(hash, text.length);
  }

  /** Calls `see` with each part of an object: its index or the end of its path, and its value.
   * @param {object} owner @param {(label: number | string, value: unknown) => void} see */
  function eachPart(owner, see) {
    if (owner instanceof Map) {
      [...owner].forEach(([key, value], index) => {
        const hasPlainKey = Object(key) !== key;
        if (!hasPlainKey) see(`.keys()[${index}]`, key);
        see(hasPlainKey ? `.get(${shown(key)})` : `.values()[${index}]`, value);
      });
    } else if (Array.isArray(owner) || owner instanceof Set || ArrayBuffer.isView(owner)) {
      Array.from(/** @type {Iterable<unknown>} */ (owner)).forEach((value, index) => see(index, value));
    } else {
      for (const [key, value] of Object.entries(owner)) see(/^[\p{L}_$][\p{L}\d_$]*$/u.test(key) ? `.${key}` : `[${shown(key)}]`, value);
    }
  }

  /** Calls `see` with every value in a game, the nearest first. An object that is met again is not entered again.
   * @param {Game} game @param {(ownersPath: string, label: number | string, value: number | string) => void} see */
  function walk(game, see) {
    const paths = /** @type {Map<object, string>} */ (new Map());
    const meet = (/** @type {string} */ ownersPath, /** @type {number | string} */ label, /** @type {unknown} */ value) => {
      if (typeof value === "number") return see(ownersPath, label, value);
      if (typeof value !== "object" || value === null || value === globalThis) return see(ownersPath, label, shown(value));
      const earlierPath = paths.get(value);
      if (earlierPath) return see(ownersPath, label, `the same object as ${earlierPath}`);
      paths.set(value, joined(ownersPath, label));
      see(ownersPath, label, `an object of the class ${value.constructor?.name ?? "Object"}`);
    };
    meet("", "game", game);
    // A Map's loop also comes to the entries that are added meanwhile.
    for (const [owner, path] of paths) eachPart(owner, (label, value) => meet(path, label, value));
  }

  /** @param {string} path @param {number | string} label */
  const joined = (path, label) => (typeof label === "number" ? `${path}[${label}]` : path + label);

  /** @param {unknown} value */
  function shown(value) {
    if (typeof value === "function") return `the function ${value.name}`;
    return typeof value === "string" ? JSON.stringify(value) : String(value);
  }

  /** A play keeps only this of each beat, so a large state costs little memory. @param {Game} game */
  function hashOf(game) {
    const float = new Float64Array(1);
    const halves = new Uint32Array(float.buffer);
    let hash = 0;
    walk(game, (_path, label, value) => {
      hash = typeof label === "number" ? mixed(hash, label) : mixedWithText(hash, label);
      if (typeof value === "string" || Number.isNaN(value)) {
        hash = mixedWithText(hash, String(value));
      } else {
        float[0] = value + 0; // This makes 0 of -0, which prints the same.
        hash = mixed(mixed(hash, halves[0]), halves[1]);
      }
    });
    return hash;
  }

  /** @typedef {{ hash: number, values: Map<string, string> }} Dump Every value, by its path. */
  /** @param {Game} game @returns {Dump} */
  function dumpOf(game) {
    const values = new Map();
    walk(game, (path, label, value) => values.set(joined(path, label), String(value)));
    return { hash: hashOf(game), values };
  }

  // ---- Playing and comparing ----

  /** Plays a new game. `look` gets it at the start and after each beat, with the time, and says whether to go on.
   * @param {Machine} machine @param {Rhythm} rhythm @param {number} untilS @param {(game: Game, timeS: number) => boolean} look */
  function play(machine, rhythm, untilS, look = () => true) {
    const game = newGame();
    const loop = newLoop();
    if (!look(game, 0) || untilS === 0) return game;
    runFrame(game, loop, FIRST_FRAME_S, testerOn(0, false));
    for (let beat = 0, start = 0; start / SLICES_PER_S < untilS; beat += 1) {
      const end = rhythm(beat, start);
      let frameStart = start;
      for (let slice = start + 1; slice <= end; slice += 1) {
        if (slice < end && !machine.endsAFrame(slice - start, end - start)) continue;
        runFrame(game, loop, (slice - frameStart) / SLICES_PER_S, testerOn(beat, frameStart === start));
        frameStart = slice;
      }
      if (!look(game, end / SLICES_PER_S)) break;
      start = end;
    }
    return game;
  }

  /** @param {Machine} first @param {Machine} second @param {Rhythm} rhythm @param {number} untilS */
  function compare(first, second, rhythm, untilS) {
    const hashes = /** @type {number[]} */ ([]);
    play(first, rhythm, untilS, (game) => hashes.push(hashOf(game)) > 0);
    let looks = 0;
    const game = play(second, rhythm, untilS, (game, timeS) => {
      const expectedHash = hashes[looks];
      looks += 1;
      if (hashOf(game) === expectedHash) return true;
      throw new Error(report(first, second, rhythm, timeS, expectedHash, dumpOf(game)));
    });
    return { game, hasChanged: hashes.some((hash) => hash !== hashes[0]) };
  }

  /** @param {Machine} first @param {Machine} second @param {Rhythm} rhythm @param {number} timeS @param {number} expectedHash @param {Dump} found */
  function report(first, second, rhythm, timeS, expectedHash, found) {
    const dumpOn = (/** @type {Machine} */ machine) => dumpOf(play(machine, rhythm, timeS));
    const moment = timeS ? `After ${Number(timeS.toFixed(2))} s, which is step ${Math.round(timeS * 60)} at 60 Hz` : "Before the first step";
    const onOneMachine = (/** @type {Dump} */ one, /** @type {Dump} */ another) =>
      `The game is not even the same twice on one machine. ${moment}, two runs differ.\n${firstDifference("one run", one, "another", another)}\n` +
      "Usual causes: a seed that differs for each new game, or something outside the state that outlives a game, such as a\n" +
      "counter of ids, a best score, or an array that `newGame` does not copy.";

    // If a machine does not even agree with itself, the frames are not to blame.
    const secondAgain = dumpOn(second);
    if (secondAgain.hash !== found.hash) return onOneMachine(found, secondAgain);
    const firstAgain = dumpOn(first);
    if (firstAgain.hash !== expectedHash) return onOneMachine(firstAgain, dumpOn(first));

    const expected = dumpOn(usual);
    const others = [slow, fast, uneven].filter((machine) => dumpOn(machine).hash !== expected.hash);
    if (others.length === 0) return onOneMachine(expected, found);
    return (
      `The game is not the same on every machine. ${moment}, 60 FPS differs from ${others.map(({ name }) => name).join(" and ")}.\n` +
      `${firstDifference(usual.name, expected, others[0].name, dumpOn(others[0]))}\n` +
      "Usual causes: the update runs once a frame, or reads the frame's time; a timer or a rule was left in the frame; a random\n" +
      "number is drawn once a frame; a press is not queued for one step; or the state holds something that changes once a\n" +
      "frame, such as a camera or the loop's store."
    );
  }

  /** @param {string} name @param {Dump} dump @param {string} otherName @param {Dump} other */
  function firstDifference(name, dump, otherName, other) {
    const paths = [...dump.values.keys()];
    const otherPaths = [...other.values.keys()];
    const path = [...paths, ...otherPaths].find((path) => dump.values.get(path) !== other.values.get(path));
    if (path) {
      const valueIn = (/** @type {Dump} */ { values }) => values.get(path)?.slice(0, 200) ?? "(no such item)";
      return `The first difference is in \`${path}\`:\n  ${name}: ${valueIn(dump)}\n  ${otherName}: ${valueIn(other)}`;
    }
    const moved = paths.find((path, index) => path !== otherPaths[index]);
    return moved ? `They hold the same, but \`${moved}\` was added in another order.` : "The runs that followed agreed, so the field is not known.";
  }

  // ---- What a step must not use ----

  const RANDOM = "gives other numbers in each run. Keep a seed in the state, and draw from that, as `random(game)` does in loop.js. For the picture, see `pictureRandom` there";
  const CLOCK = "is a real clock, so each machine reads it on other steps. Count steps in the state, or add up their lengths";
  const TIMER = "runs on the real clock, and not on the game's. Keep a count of steps in the state, and act when it runs out";
  const FORBIDDEN = [
    ...["Math.random", "crypto.getRandomValues", "crypto.randomUUID"].map((name) => [name, RANDOM]),
    ...["Date.now", "Date", "performance.now", "process.hrtime.bigint", "process.hrtime", "process.uptime"].map((name) => [name, CLOCK]),
    ...["setTimeout", "setInterval", "setImmediate", "requestAnimationFrame", "requestIdleCallback"].map((name) => [name, TIMER]),
  ];
  const undo = /** @type {(() => void)[]} */ ([]);
  let misuse = /** @type {Error | undefined} */ (undefined);

  /** @param {string} name @param {string} cure */
  function forbid(name, cure) {
    const owners = name.split(".");
    const key = String(owners.pop());
    const owner = owners.reduce((object, part) => object?.[part], /** @type {any} */ (globalThis));
    const real = owner?.[key];
    if (!real) return; // Node has some of them, and a page has others.
    const fail = () => {
      misuse ??= new Error(`The game's logic called \`${name}\`, which ${cure}.`);
      throw misuse;
    };
    // `new Date(2011, 0)` reads no clock.
    owner[key] = new Proxy(real, { apply: fail, construct: (_, values) => (values.length ? new real(...values) : fail()) });
    undo.unshift(() => (owner[key] = real));
  }

  // ---- The check itself ----

  if (![newGame, newLoop, runFrame].every((given) => typeof given === "function")) {
    throw new Error("Give the check three functions: newGame, newLoop and runFrame.");
  }
  if (!(lengthS > 0 && lengthS <= 24 * 3600)) {
    throw new Error(`The check cannot play for ${lengthS} s. Give it more than no time, and at most 24 hours.`);
  }
  try {
    for (const [name, cure] of FORBIDDEN) forbid(name, cure);
    // So that the usual fault need not wait for a whole play.
    const firstS = Math.min(lengthS, 6);
    compare(slow, uneven, quarters, firstS);
    compare(slow, uneven, offBeats, firstS);
    compare(usual, fast, quarters, firstS);

    compare(slow, uneven, offBeats, lengthS);
    const { game, hasChanged } = compare(slow, uneven, quarters, lengthS);
    if (misuse) throw misuse; // The game caught it.
    if (hasChanged) return game;
    throw new Error(`The game's state never changed in ${lengthS} s, so nothing was checked. Press whatever starts the game.`);
  } finally {
    for (const restore of undo) restore();
  }
}

Object.assign(globalThis, { assertSameOnEveryMachine });
