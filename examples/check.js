// The check that a game is the same on every machine. Copy this file, and leave it as it is. `loop.js` shows the call.
//
// It defines one global function, `assertSameOnEveryMachine`, however you load it:
//   <script src="check.js"></script>      require("./check.js");      import "./check.js";
//
// The state is all that can be reached from what `newGame` returns. Objects may point back at each other. Of each one
// the check reads its own fields, and whatever the language or the browser hands out of it: items, bytes or JSON. That
// covers a Map, a DataView and a DOMRect, and leaves a canvas or an image alone. Keep out of the state what never
// changes, such as a level's tiles, and what changes once a frame.
//
// The loop must drop no time, or a slow machine does play another game. So a cap or a budget must catch up on a frame
// of 1/15 s. A press may start the steps, pause them or empty the store, as long as the loop acts on it before it adds
// that frame's time.
//
// What it cannot see:
// - Another screen, or an image that loads later. The machines differ only in their frames. Give the world a size of
//   its own, keep sizes as numbers in the state, and start once all has loaded.
// - What you do not give it: the listeners, `onFrame` and any timestamp that it keeps, and `draw` unless you call it.
// - What an object keeps to itself, until that changes something else: an element's style, a canvas's pixels, a
//   `#private` field, the inside of a WeakMap. A variable outside the state is the same.
// - A field that is named by a symbol, or that was stuck on a plain array of over 1,000 items.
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
 * @type {<Game, Loop>(
 *   newGame: () => Game,
 *   newLoop: () => Loop,
 *   runFrame: (game: Game, loop: Loop, frameS: number, tester: Playtester) => void,
 *   lengthS?: number,
 * ) => Game}
 * `newGame` makes the state to compare, with the same seed each time. `newLoop` makes what the loop keeps: its store of
 * time, and its input. `runFrame` takes input, and runs a frame's steps. `lengthS` is the game time to play.
 */
var assertSameOnEveryMachine = (() => {
  // Everything is inside this function, so that none of its names can clash with one of yours.

  // ---- The check itself ----

  /** So that the usual fault need not wait for a whole play, every machine plays this much beforehand. */
  const FIRST_SECONDS = 6;

  /**
   * The three functions that the caller gave.
   * @typedef {object} Subject
   * @property {() => any} newGame
   * @property {() => any} newLoop
   * @property {(game: any, loop: any, frameS: number, tester: Playtester) => void} runFrame
   */

  /** @param {Subject["newGame"]} newGame @param {Subject["newLoop"]} newLoop @param {Subject["runFrame"]} runFrame */
  function assertSameOnEveryMachine(newGame, newLoop, runFrame, lengthS = 300) {
    if (![newGame, newLoop, runFrame].every((given) => typeof given === "function")) {
      throw new Error("Give the check three functions: newGame, newLoop and runFrame.");
    }
    if (!(lengthS > 0 && lengthS <= 24 * 3600)) {
      throw new Error(`The check cannot play for ${lengthS} s. Give it more than no time, and at most 24 hours.`);
    }
    const { game, hashes } = withoutClocksOrChance(() => compareAll({ newGame, newLoop, runFrame }, lengthS));
    if (hashes.every((hash) => hash === hashes[0])) {
      throw new Error(
        `The game's state never changed in ${lengthS} s, so nothing was checked. Press whatever starts the game.`,
      );
    }
    return game;
  }

  /** @param {Subject} subject @param {number} lengthS */
  function compareAll(subject, lengthS) {
    const quarters = newSchedule(endOfQuarter, lengthS);
    const offBeats = newSchedule(endOfOffBeat, lengthS);

    compare(subject, SLOW, UNEVEN, until(quarters, FIRST_SECONDS));
    compare(subject, SLOW, UNEVEN, until(offBeats, FIRST_SECONDS));
    compare(subject, USUAL, FAST, until(quarters, FIRST_SECONDS));

    compare(subject, SLOW, UNEVEN, offBeats);
    return compare(subject, SLOW, UNEVEN, quarters);
  }

  // ---- The beats and the machines ----

  // Time is counted in slices of 1/720 s, as a frame at 15, 60 or 144 FPS is a whole number of them.
  const SLICES_PER_S = 720;
  const SIXTIETH = SLICES_PER_S / 60;
  const QUARTER = SLICES_PER_S / 4;

  /** It takes fifteen of these, which is over five seconds, to add up to a whole number of quarters. */
  const OFF_BEAT = 23 * SIXTIETH;

  /** Every play begins with one short frame, the same on all machines, as many loops skip their first. */
  const FIRST_FRAME_S = 0.000103717;

  /**
   * This is shared out among the beats of a play, so that each is a little too long. Otherwise a step could fall due
   * just on a beat, and rounding would decide whether it ran before or after. One delay at the start would not do: a
   * loop loses that when a restart empties its store.
   */
  const STRETCH_S = 0.000811723;

  /**
   * Every machine ends a frame on each beat. So input that changes only on a beat reaches the same step on all of them.
   * @typedef {object} Schedule
   * @property {(beat: number, start: number) => number} endOfBeat The slice on which a beat ends.
   * @property {number} lengthS
   * @property {number} stretchPerBeatS
   */

  /** @param {Schedule["endOfBeat"]} endOfBeat @param {number} lengthS @returns {Schedule} */
  function newSchedule(endOfBeat, lengthS) {
    return { endOfBeat, lengthS, stretchPerBeatS: STRETCH_S / Math.ceil(4 * lengthS) };
  }

  /** @param {Schedule} schedule @param {number} timeS @returns {Schedule} */
  function until(schedule, timeS) {
    return { ...schedule, lengthS: Math.min(schedule.lengthS, timeS) };
  }

  /** @param {number} _beat @param {number} start */
  function endOfQuarter(_beat, start) {
    return start + QUARTER;
  }

  /**
   * A timer that was left in the frame is on time whenever it falls due on a beat, and one of half a second always
   * does so on the quarters. These beats are of uneven length, and avoid round times.
   * @param {number} beat @param {number} start
   */
  function endOfOffBeat(beat, start) {
    const isLong = testerOn(beat, true).holds("a long beat", 0.25);
    const end = start + OFF_BEAT + (isLong ? QUARTER : 0);
    const isRound = end % (2 * QUARTER) === 0;
    return isRound ? end + QUARTER : end;
  }

  /** @typedef {{ name: string, endsAFrame: (slices: number, slicesInBeat: number) => boolean }} Machine */

  /** @param {number} fps @returns {Machine} */
  function steady(fps) {
    return { name: `${fps} FPS`, endsAFrame: (slices) => slices % (SLICES_PER_S / fps) === 0 };
  }

  const SLOW = steady(15);
  const USUAL = steady(60);
  const FAST = steady(144);

  /**
   * Bursts of quick frames, with a hitch between each burst and the next. It is the opposite of SLOW: its hitches cover
   * the very moments at which that one ends a frame. So whatever is done once a frame comes after other steps on the
   * two, unless it comes on a beat.
   * @type {Machine}
   */
  const UNEVEN = {
    name: "uneven frames",
    endsAFrame(slices, slicesInBeat) {
      const isNearABeat = slices < SIXTIETH || slicesInBeat - slices < SIXTIETH;
      // A slow frame lasts four sixtieths, and the burst fills the third, with a frame on every other slice.
      const isAmidASlowFrame = Math.floor(slices / SIXTIETH) % 4 === 2;
      return (isNearABeat || isAmidASlowFrame) && slices % 2 === 1;
    },
  };

  /**
   * The lengths of the frames that a machine makes of a beat.
   * @param {Machine} machine @param {number} slicesInBeat @param {number} stretchS
   */
  function framesOf(machine, slicesInBeat, stretchS) {
    const framesS = [];
    let frameStart = 0;
    for (let slice = 1; slice < slicesInBeat; slice += 1) {
      if (machine.endsAFrame(slice, slicesInBeat)) {
        framesS.push((slice - frameStart) / SLICES_PER_S);
        frameStart = slice;
      }
    }
    // A beat's last frame is a short one. It takes all the extra time, so that none is over 1/15 s.
    framesS.push((slicesInBeat - frameStart) / SLICES_PER_S + stretchS);
    return framesS;
  }

  /** @param {number} beat @param {boolean} beginsBeat @returns {Playtester} */
  function testerOn(beat, beginsBeat) {
    /** @type {Playtester["number"]} */
    function number(name, from, to) {
      const random = mixed(mixedWithText(mixed(1, beat), String(name)), 0) >>> 0;
      return from + ((to - from) * random) / 2 ** 32;
    }
    /** @type {Playtester["holds"]} */
    const holds = (name, chance) => number(name, 0, 1) < chance;
    return { beat, beginsBeat, number, holds, presses: (name, chance) => beginsBeat && holds(name, chance) };
  }

  // ---- Playing and comparing ----

  /**
   * Plays a new game. `look` gets the game and the time, at the start and after each beat.
   * @param {Subject} subject @param {Machine} machine @param {Schedule} schedule
   * @param {(game: unknown, timeS: number) => void} look
   */
  function play({ newGame, newLoop, runFrame }, machine, schedule, look = () => {}) {
    const game = newGame();
    const loop = newLoop();
    look(game, 0);
    runFrame(game, loop, FIRST_FRAME_S, testerOn(0, false));
    let start = 0;
    for (let beat = 0; start / SLICES_PER_S < schedule.lengthS; beat += 1) {
      const end = schedule.endOfBeat(beat, start);
      for (const [index, frameS] of framesOf(machine, end - start, schedule.stretchPerBeatS).entries()) {
        runFrame(game, loop, frameS, testerOn(beat, index === 0));
      }
      look(game, end / SLICES_PER_S);
      start = end;
    }
    return game;
  }

  /**
   * Throws if the two machines differ. It keeps only a hash of each beat, so a large state costs little memory.
   * @param {Subject} subject @param {Machine} first @param {Machine} second @param {Schedule} schedule
   */
  function compare(subject, first, second, schedule) {
    /** @type {number[]} */
    const hashes = [];
    /** @type {Dump} The first new game. It is kept, since a best score may make every later one unlike it. */
    let opening;
    play(subject, first, schedule, (game, timeS) => {
      hashes.push(hashOf(game));
      if (timeS === 0) opening = dumpOf(game);
    });

    let looks = 0;
    const game = play(subject, second, schedule, (game, timeS) => {
      const expectedHash = hashes[looks];
      looks += 1;
      if (hashOf(game) === expectedHash) return;
      const found = dumpOf(game);
      if (timeS === 0) throw new Error(onOneMachine(timeS, opening, found));
      throw new Error(explain(subject, schedule, { first, second, timeS, expectedHash, found }));
    });
    return { game, hashes };
  }

  /**
   * The first beat on which the second machine differed from the first.
   * @typedef {{ first: Machine, second: Machine, timeS: number, expectedHash: number, found: Dump }} Departure
   */

  /** Plays again, to find out why. @param {Subject} subject @param {Schedule} schedule @param {Departure} departure */
  function explain(subject, schedule, { first, second, timeS, expectedHash, found }) {
    /** @param {Machine} machine */
    const dumpOn = (machine) => dumpOf(play(subject, machine, until(schedule, timeS)));

    // If a machine does not even agree with itself, the frames are not to blame.
    const secondAgain = dumpOn(second);
    if (secondAgain.hash !== found.hash) return onOneMachine(timeS, found, secondAgain);
    const firstAgain = dumpOn(first);
    if (firstAgain.hash !== expectedHash) return onOneMachine(timeS, firstAgain, dumpOn(first));

    // A fault is easier to find when you know which machines have it. Most games were tuned on the usual one.
    const usual = dumpOn(USUAL);
    const others = [SLOW, FAST, UNEVEN].filter((machine) => dumpOn(machine).hash !== usual.hash);
    if (others.length === 0) return onOneMachine(timeS, usual, found);
    return betweenMachines(timeS, usual, others, dumpOn(others[0]));
  }

  // ---- Reading one object ----

  /** @typedef {number | string} Label An index, or the end of a path as code spells it: `.x`, `.get("boss")`. */
  /** @typedef {(label: Label, value: unknown, origin: Origin) => void} SeePart */
  /**
   * How a value was reached: in a plain field, through a getter that gives the same one each time, or through a getter
   * that makes a new one each time.
   * @typedef {"kept" | "from a getter" | "made by a getter"} Origin
   */

  /**
   * Calls `see` with each part of an object. It goes by what the object can do, and not by its class, as each window,
   * and each of jest's tests, has classes of its own.
   * @param {any} object @param {Origin} origin @param {SeePart} see
   */
  function eachPart(object, origin, see) {
    const builtIns = builtInsOf(Object.getPrototypeOf(object));
    if (builtIns.has(Symbol.iterator)) {
      eachItem(object, builtIns.has("get"), origin, see);
    } else if (builtIns.has("byteLength")) {
      see(".bytes", new Uint8Array(object.buffer ?? object, object.byteOffset, object.byteLength), origin);
    } else if (builtIns.has("toJSON")) {
      const json = object.toJSON();
      if (isObject(json)) eachPart(json, origin, see);
      else see(".toJSON()", json, origin);
    }
    const keys = builtIns.has(Symbol.iterator) ? keysBesideItems(object) : Object.keys(object);
    for (const key of keys) readField(object, key, origin, see);
  }

  /** An array's items are its first keys too, and listing a great many of them is slow. @param {any} list */
  function keysBesideItems(list) {
    if (list.length > 1000 && isBuiltIn(list.constructor)) return [];
    const keys = Object.keys(list);
    return keys.slice(keys.findLastIndex((key) => /^\d+$/.test(key)) + 1);
  }

  /** @type {WeakMap<object, Set<PropertyKey>>} */
  const builtInsByPrototype = new WeakMap();

  /**
   * The names of the methods and getters that come from the language or the browser. Those of your own classes are
   * never called: they tell nothing that your fields do not, and might change the game or read a clock.
   * @param {object | null} prototype @returns {Set<PropertyKey>}
   */
  function builtInsOf(prototype) {
    if (prototype === null) return new Set();
    let names = builtInsByPrototype.get(prototype);
    if (names) return names;
    names = new Set(builtInsOf(Object.getPrototypeOf(prototype)));
    for (const name of Reflect.ownKeys(prototype)) {
      const { get, value } = Object.getOwnPropertyDescriptor(prototype, name) ?? {};
      if (isBuiltIn(get ?? value)) names.add(name);
    }
    builtInsByPrototype.set(prototype, names);
    return names;
  }

  /** @param {unknown} code */
  function isBuiltIn(code) {
    return typeof code === "function" && String(code).includes("[native code]");
  }

  /** @param {Iterable<any>} list @param {boolean} hasKeys @param {Origin} origin @param {SeePart} see */
  function eachItem(list, hasKeys, origin, see) {
    // A generator is its own list of items, and reading them would use them up.
    if (Object.is(list[Symbol.iterator](), list)) return;
    let index = 0;
    for (const item of list) {
      if (!hasKeys) {
        see(index, item, origin);
      } else if (Object(item[0]) === item[0]) {
        see(`.keys()[${index}]`, item[0], origin);
        see(`.values()[${index}]`, item[1], origin);
      } else {
        see(`.get(${textOf(item[0])})`, item[1], origin);
      }
      index += 1;
    }
  }

  /**
   * A getter may make a new object each time, with a getter like it, as a vector's `get unit()` does. So within such
   * an object no more getters are called.
   * @param {any} object @param {string} key @param {Origin} origin @param {SeePart} see
   */
  function readField(object, key, origin, see) {
    const label = /^[\p{L}_$][\p{L}\d_$]*$/u.test(key) ? `.${key}` : `[${textOf(key)}]`;
    const isGetter = Object.getOwnPropertyDescriptor(object, key)?.get !== undefined;
    if (!isGetter) {
      see(label, object[key], origin);
    } else if (origin !== "made by a getter") {
      const value = object[key];
      const valueOnAskingAgain = object[key];
      const isMade = isObject(value) && value !== valueOnAskingAgain;
      see(label, value, isMade ? "made by a getter" : "from a getter");
    }
  }

  /** @param {unknown} value @returns {value is object} */
  function isObject(value) {
    return typeof value === "object" && value !== null && value !== globalThis;
  }

  /** @param {unknown} value */
  function textOf(value) {
    if (typeof value === "function") return `the function ${value.name}`;
    if (isObject(value)) return `an object of the class ${Object.getPrototypeOf(value)?.constructor?.name ?? "Object"}`;
    return typeof value === "string" ? JSON.stringify(value) : String(value);
  }

  // ---- Reading a whole game ----

  /** A getter that keeps what it makes can go on for ever. No game has this many objects behind getters. */
  const MOST_OBJECTS_FROM_GETTERS = 100_000;

  /**
   * One value in a game. Objects are numbered in the order that they are met.
   * @typedef {object} Place
   * @property {number} owner The number of the object that holds it, or -1 for the game itself.
   * @property {Label} label
   * @property {unknown} value
   * @property {number | undefined} sameAs If it is an object that was met before, its number.
   */

  /**
   * Calls `see` with every place in a game, the nearest first. An object that is met again is not entered again.
   * @param {unknown} game @param {(place: Place) => void} see
   */
  function walk(game, see) {
    /** @type {Map<object, { number: number, origin: Origin }>} */
    const met = new Map();
    let fromGetters = 0;
    /** @param {number} owner @param {Label} label @param {unknown} value @param {Origin} origin */
    function meet(owner, label, value, origin) {
      const sameAs = isObject(value) ? met.get(value)?.number : undefined;
      see({ owner, label, value, sameAs });
      if (!isObject(value) || sameAs !== undefined) return;
      met.set(value, { number: met.size, origin });
      if (origin !== "kept") fromGetters += 1;
      if (fromGetters > MOST_OBJECTS_FROM_GETTERS) {
        throw new Error(`The state has no end: getters keep making objects, such as \`${label}\`. Make those methods.`);
      }
    }
    meet(-1, "game", game, "kept");
    // A Map's loop also comes to the entries that are added meanwhile.
    for (const [object, { number, origin }] of met) {
      eachPart(object, origin, (label, value, origin) => meet(number, label, value, origin));
    }
  }

  /** @param {unknown} game */
  function hashOf(game) {
    let hash = 0;
    walk(game, ({ owner, label, value, sameAs }) => {
      hash = mixed(mixed(hash, owner), sameAs ?? -1);
      hash = typeof label === "number" ? mixed(hash, label) : mixedWithText(hash, label);
      hash = typeof value === "number" ? mixedWithNumber(hash, value) : mixedWithText(hash, textOf(value));
    });
    return hash;
  }

  /** A hash of 32 bits, with 32 more stirred in. @param {number} hash @param {number} bits */
  function mixed(hash, bits) {
    const once = Math.imul(hash ^ bits, 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 15), 0xc2b2ae35);
    return ((twice ^ (twice >>> 16)) + 0x9e3779b9) | 0;
  }

  /** @param {number} hash @param {string} text */
  function mixedWithText(hash, text) {
    for (let at = 0; at < text.length; at += 1) hash = mixed(hash, text.charCodeAt(at));
    return mixed(hash, text.length);
  }

  const float = new Float64Array(1);
  const halvesOfFloat = new Uint32Array(float.buffer);

  /** @param {number} hash @param {number} number */
  function mixedWithNumber(hash, number) {
    if (Number.isNaN(number)) return mixedWithText(hash, "NaN"); // It has many patterns of bits.
    float[0] = number + 0; // This makes 0 of -0, which prints the same.
    return mixed(mixed(hash, halvesOfFloat[0]), halvesOfFloat[1]);
  }

  /** @typedef {{ path: string, text: string, parts?: Map<Label, Entry> }} Entry One value, as a report shows it. */
  /** @typedef {{ hash: number, game: Entry }} Dump A copy of a game, which stays as it is while the game goes on. */

  /** @param {unknown} game @returns {Dump} */
  function dumpOf(game) {
    /** @type {Entry[]} Each at its number. */
    const objects = [];
    /** @type {Entry} */
    let whole = { path: "game", text: "" };
    walk(game, ({ owner, label, value, sameAs }) => {
      const text = sameAs === undefined ? textOf(value) : `the same object as ${objects[sameAs].path}`;
      /** @type {Entry} */
      const entry = { path: joined(objects[owner]?.path ?? "", label), text };
      if (isObject(value) && sameAs === undefined) {
        entry.parts = new Map();
        objects.push(entry);
      }
      if (owner === -1) whole = entry;
      else objects[owner].parts?.set(label, entry);
    });
    return { hash: hashOf(game), game: whole };
  }

  /** A path far down a linked list loses its middle. @param {string} ownersPath @param {Label} label */
  function joined(ownersPath, label) {
    const path = typeof label === "number" ? `${ownersPath}[${label}]` : ownersPath + label;
    return path.length > 120 ? `${path.slice(0, 50)}...${path.slice(-67)}` : path;
  }

  // ---- Finding what differs ----

  /** Rounding soon reaches the last two of the seven digits that a Float32Array keeps. */
  const ROUNDING_SHARE = 1e-5;

  /** @typedef {{ path: string, one: string, other: string }} Difference */

  /** The innermost parts in which two games differ, the nearest first. @param {Entry} game @param {Entry} otherGame */
  function differencesBetween(game, otherGame) {
    /** @type {Difference[]} */
    const differences = [];
    /** @type {(Entry | undefined)[][]} A list or a Map may lack an item on one side. */
    const pairs = [[game, otherGame]];
    for (const [one, other] of pairs) {
      const path = one?.path ?? other?.path ?? "";
      if (one?.text !== other?.text) {
        differences.push({ path, one: one?.text ?? "(no such item)", other: other?.text ?? "(no such item)" });
      } else if (one?.parts && other?.parts) {
        const labels = new Set([...one.parts.keys(), ...other.parts.keys()]);
        for (const label of labels) pairs.push([one.parts.get(label), other.parts.get(label)]);
        const hasTheSameLabels = labels.size === one.parts.size && labels.size === other.parts.size;
        if (hasTheSameLabels && orderOf(one.parts) !== orderOf(other.parts)) {
          differences.push({ path, one: orderOf(one.parts), other: orderOf(other.parts) });
        }
      }
    }
    return differences;
  }

  /** @param {Map<Label, Entry>} parts */
  function orderOf(parts) {
    return `in the order ${[...parts.keys()].join(" ")}`;
  }

  /**
   * A hundred blocks that all fell too far are one clue, so each field has a turn before any has a second. Floats that
   * differ only in their last digits are seldom the cause, and come last.
   * @param {Difference[]} differences
   */
  function mostTellingFirst(differences) {
    const fieldsSeen = new Set();
    const firsts = [];
    const repeats = [];
    const roundings = [];
    for (const difference of differences) {
      const field = difference.path.replace(/\[\d+\]|\.get\(.*?\)/g, "");
      if (isInTheLastDigits(Number(difference.one), Number(difference.other))) {
        roundings.push(difference);
      } else if (fieldsSeen.has(field)) {
        repeats.push(difference);
      } else {
        firsts.push(difference);
        fieldsSeen.add(field);
      }
    }
    return [...firsts, ...repeats, ...roundings];
  }

  /** @param {number} one @param {number} other */
  function isInTheLastDigits(one, other) {
    const areWhole = Number.isInteger(one) && Number.isInteger(other);
    return !areWhole && Math.abs(one - other) < ROUNDING_SHARE * Math.max(Math.abs(one), 1);
  }

  // ---- What the check says ----

  const MAX_FIELDS_LISTED = 5;
  const MAX_SHOWN_LETTERS = 80;

  const USUAL_CAUSES = `Usual causes:
- The update runs once a frame, or reads the frame's time.
- A timer or a rule was left in the frame or in \`draw\`, or a random number is drawn once a frame.
- A press is not queued for one step.
- The state holds something that changes once a frame, such as a camera or the loop's store.
- The loop drops time: its cap or its budget cannot catch up on a frame of 1/15 s, a step sets the store back, or
  the frame of a press is skipped. Act on a start or a pause first, and then add that frame's time.`;

  const CAUSES_ON_ONE_MACHINE = `Usual causes:
- A seed that differs for each new game, or logic that uses the picture's \`pictureRandom\` or \`pictureNowMs\`.
- Something that outlives a game, such as a best score, a counter of ids, or an array that \`newGame\` does not copy.`;

  /** @param {number} timeS @param {Dump} usual @param {Machine[]} others @param {Dump} firstOther */
  function betweenMachines(timeS, usual, others, firstOther) {
    const names = others.map((machine) => machine.name);
    return [
      `The game is not the same on every machine. ${moment(timeS)}, ${USUAL.name} differs from ${names.join(" and ")}.`,
      ...fieldLines(USUAL.name, usual, names[0], firstOther),
      USUAL_CAUSES,
    ].join("\n");
  }

  /** @param {number} timeS @param {Dump} dump @param {Dump} otherDump */
  function onOneMachine(timeS, dump, otherDump) {
    return [
      `The game is not even the same twice on one machine. ${moment(timeS)}, two runs differ.`,
      ...fieldLines("one run", dump, "another", otherDump),
      CAUSES_ON_ONE_MACHINE,
    ].join("\n");
  }

  /** The game does not say what its logic rate is, so the time is given too. @param {number} timeS */
  function moment(timeS) {
    if (timeS === 0) return "Before the first step";
    return `After ${Number(timeS.toFixed(2))} s, which is step ${Math.round(timeS * 60)} at 60 Hz`;
  }

  /** @param {string} name @param {Dump} dump @param {string} otherName @param {Dump} otherDump */
  function fieldLines(name, dump, otherName, otherDump) {
    const differences = mostTellingFirst(differencesBetween(dump.game, otherDump.game));
    if (differences.length === 0) return ["The runs that followed agreed, so the field is not known."];
    const lines = [];
    for (const { path, one, other } of differences.slice(0, MAX_FIELDS_LISTED)) {
      lines.push(`  \`${path}\`  ${name}: ${shown(one, other)}  |  ${otherName}: ${shown(other, one)}`);
    }
    if (differences.length > MAX_FIELDS_LISTED) lines.push(`  and ${differences.length - MAX_FIELDS_LISTED} more`);
    return lines;
  }

  /** Of a long text, a reader needs the part where it leaves the other. @param {string} text @param {string} other */
  function shown(text, other) {
    if (text.length <= MAX_SHOWN_LETTERS) return text;
    let alike = 0;
    while (alike < text.length && text[alike] === other[alike]) alike += 1;
    const start = Math.max(0, alike - MAX_SHOWN_LETTERS / 2);
    const end = start + MAX_SHOWN_LETTERS;
    return (start > 0 ? "..." : "") + text.slice(start, end) + (end < text.length ? "..." : "");
  }

  // ---- What a step must not use ----

  const FORBIDDEN = [
    {
      names: ["Math.random", "crypto.getRandomValues", "crypto.randomUUID"],
      cure: `gives other numbers in each run. Keep a seed in the state, as \`random(game)\` does in loop.js.
For the picture, see \`pictureRandom\` there.`,
    },
    {
      names: ["Date.now", "Date", "performance.now", "process.hrtime.bigint", "process.hrtime", "process.uptime"],
      cure: `is a real clock, so each machine reads it on other steps. Count steps in the state.
For the picture, see \`pictureNowMs\` in loop.js.`,
    },
    {
      names: ["setTimeout", "setInterval", "setImmediate", "requestAnimationFrame", "requestIdleCallback"],
      cure: "runs on the real clock. Keep a count of steps in the state, and act when it runs out.",
    },
  ];

  /**
   * What the check has put in place of the real functions while it plays.
   * @typedef {object} Watch
   * @property {(() => void)[]} undo
   * @property {boolean} isLogging A test runner's `console.log` reads the clock, and the game is not to blame for that.
   * @property {Error} [misuse] The first one, kept in case the game catches it.
   */

  /** @template Result @param {() => Result} work */
  function withoutClocksOrChance(work) {
    /** @type {Watch} */
    const watch = { undo: [], isLogging: false };
    try {
      for (const { names, cure } of FORBIDDEN) {
        for (const name of names) forbid(watch, name, cure);
      }
      for (const method of ["log", "info", "warn", "error", "debug", "table", "trace", "dir", "assert"]) {
        excuse(watch, `console.${method}`);
      }
      const result = work();
      if (watch.misuse) throw watch.misuse;
      return result;
    } finally {
      for (const undo of watch.undo) undo();
    }
  }

  /** @param {Watch} watch @param {string} name @param {string} cure */
  function forbid(watch, name, cure) {
    function complain() {
      if (watch.isLogging) return;
      watch.misuse ??= new Error(`The game called \`${name}\`, which ${cure}`);
      throw watch.misuse;
    }
    intercept(watch, name, {
      apply(real, owner, values) {
        complain();
        return Reflect.apply(real, owner, values);
      },
      construct(real, values, kind) {
        if (values.length === 0) complain(); // `new Date(2011, 0)` reads no clock.
        return Reflect.construct(real, values, kind);
      },
    });
  }

  /** @param {Watch} watch @param {string} name */
  function excuse(watch, name) {
    intercept(watch, name, {
      apply(real, owner, values) {
        const wasLogging = watch.isLogging;
        watch.isLogging = true;
        try {
          return Reflect.apply(real, owner, values);
        } finally {
          watch.isLogging = wasLogging;
        }
      },
    });
  }

  /** @param {Watch} watch @param {string} name Such as "Math.random". @param {ProxyHandler<Function>} handler */
  function intercept(watch, name, handler) {
    const parts = name.split(".");
    const key = String(parts.pop());
    /** @type {any} */
    let owner = globalThis;
    for (const part of parts) owner = owner?.[part];
    const real = owner?.[key];
    if (!real) return; // Node has some of them, and a page has others.
    owner[key] = new Proxy(real, handler);
    watch.undo.unshift(() => (owner[key] = real));
  }

  return assertSameOnEveryMachine;
})();

Object.assign(globalThis, { assertSameOnEveryMachine });
