// The check that a game is the same on every machine. Copy this file, and leave it as it is. `loop.js` shows the call.
// `check.md` says what it reads and what it cannot see, and has the cures for physics engines, tweens and more.
//
// It defines one global function, `assertSameOnEveryMachine`, however you load it:
//   <script src="check.js"></script>      require("./check.js");      import "./check.js";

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
 * `newGame` makes the state to compare. `newLoop` makes what the loop keeps: its store of time, and its input.
 * `runFrame` takes input, and runs a frame's steps. `lengthS` is the game time to play.
 */
var assertSameOnEveryMachine = (() => {
  // Everything is inside this function, so that none of its names can clash with one of yours.

  // ---- The check itself ----

  /** So that the usual fault need not wait for a whole play, every machine plays this much beforehand. */
  const FIRST_SECONDS = 6;

  /**
   * The three functions that the caller gave, and what they find around them.
   * @typedef {object} Subject
   * @property {() => any} newGame
   * @property {() => any} newLoop
   * @property {(game: any, loop: any, frameS: number, tester: Playtester) => void} runFrame
   * @property {Stage} stage
   */

  /** @param {Subject["newGame"]} newGame @param {Subject["newLoop"]} newLoop @param {Subject["runFrame"]} runFrame */
  function assertSameOnEveryMachine(newGame, newLoop, runFrame, lengthS = 300) {
    if (![newGame, newLoop, runFrame].every((given) => typeof given === "function")) {
      throw new Error("Give the check three functions: newGame, newLoop and runFrame.");
    }
    if (!(lengthS > 0 && lengthS <= 24 * 3600)) {
      throw new Error(`The check cannot play for ${lengthS} s. Give it more than no time, and at most 24 hours.`);
    }
    const played = onAStage((stage) => compareAll({ newGame, newLoop, runFrame, stage }, lengthS));
    if (!played.hasChanged) {
      throw new Error(
        `The game's state never changed in ${lengthS} s, so nothing was checked. Press whatever starts the game.`,
      );
    }
    return played.game;
  }

  /** @param {Subject} subject @param {number} lengthS */
  function compareAll(subject, lengthS) {
    const quarters = newSchedule(endOfQuarter, lengthS);
    const offBeats = newSchedule(endOfOffBeat, lengthS);

    compare(subject, [SLOW, UNEVEN, FAST], until(quarters, FIRST_SECONDS));
    compare(subject, [SLOW, UNEVEN], until(offBeats, FIRST_SECONDS));

    compare(subject, [SLOW, UNEVEN], offBeats);
    return compare(subject, [SLOW, UNEVEN], quarters);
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

  /**
   * The usual machine's clocks keep true time, so a rule that reads one acts there as it does for a player. The slow
   * machine's clocks run far too fast, and the uneven one's far too slowly, so there that rule acts in another way.
   * @typedef {object} Machine
   * @property {string} name
   * @property {(slices: number, slicesInBeat: number) => boolean} endsAFrame
   * @property {number} clockMsPerFrame
   * @property {number} clockMsPerRead
   */

  /** A read of a clock takes a moment. Otherwise a step that works for 5 ms would never end. */
  const READ_MS = 0.005;

  /** @param {number} fps @returns {Machine} */
  function steady(fps) {
    const endsAFrame = (/** @type {number} */ slices) => slices % (SLICES_PER_S / fps) === 0;
    return { name: `${fps} FPS`, endsAFrame, clockMsPerFrame: 1000 / fps, clockMsPerRead: READ_MS };
  }

  const SLOW = { ...steady(15), clockMsPerFrame: 1000, clockMsPerRead: 5 };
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
    clockMsPerFrame: 1,
    clockMsPerRead: READ_MS,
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
    let nowS = 0;
    for (let slice = 1; slice < slicesInBeat; slice += 1) {
      if (machine.endsAFrame(slice, slicesInBeat)) {
        // A little early, or a store that was emptied on the beat would now hold a whole number of steps.
        // There `/` and `%` can disagree, and a loop that uses them would run a step twice.
        const frameEndS = slice / SLICES_PER_S - stretchS / 2;
        framesS.push(frameEndS - nowS);
        nowS = frameEndS;
      }
    }
    // A beat's last frame is a short one. It takes all the extra time, so that none is over 1/15 s.
    framesS.push(slicesInBeat / SLICES_PER_S - nowS + stretchS);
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
  function play({ newGame, newLoop, runFrame, stage }, machine, schedule, look = () => {}) {
    beginPlay(stage);
    const game = newGame();
    const loop = newLoop();
    /** @param {number} frameS @param {Playtester} tester */
    function frame(frameS, tester) {
      beginFrame(stage, machine);
      runFrame(game, loop, frameS, tester);
      stage.phase = "looking";
    }
    stage.phase = "looking";
    look(game, 0);
    frame(FIRST_FRAME_S, testerOn(0, false));
    let start = 0;
    for (let beat = 0; start / SLICES_PER_S < schedule.lengthS; beat += 1) {
      const end = schedule.endOfBeat(beat, start);
      for (const [index, frameS] of framesOf(machine, end - start, schedule.stretchPerBeatS).entries()) {
        frame(frameS, testerOn(beat, index === 0));
      }
      look(game, end / SLICES_PER_S);
      start = end;
    }
    return game;
  }

  /**
   * Throws if a machine differs from the usual one, on which most games were tuned. It keeps only a hash of each beat,
   * so a large state costs little memory.
   * @param {Subject} subject @param {Machine[]} machines @param {Schedule} schedule
   */
  function compare(subject, machines, schedule) {
    /** @type {Map<number, number>} By the time. */
    const hashes = new Map();
    /** @type {Dump} The first new game. It is kept, since a best score may make every later one unlike it. */
    let opening;
    let game = play(subject, USUAL, schedule, (game, timeS) => {
      if (timeS === 0) opening = dumpOf(game);
      hashes.set(timeS, timeS === 0 ? opening.hash : hashOf(game));
    });

    for (const machine of machines) {
      game = play(subject, machine, schedule, (game, timeS) => {
        const usualHash = hashes.get(timeS);
        if (hashOf(game) === usualHash) return;
        const found = dumpOf(game);
        if (timeS === 0) throw new Error(onOneMachine(timeS, opening, found));
        throw new Error(explain(subject, schedule, { machine, timeS, usualHash, found }));
      });
    }
    return { game, hasChanged: new Set(hashes.values()).size > 1 };
  }

  /**
   * The first beat on which a machine differed from the usual one.
   * @typedef {{ machine: Machine, timeS: number, usualHash: number | undefined, found: Dump }} Departure
   */

  /** Plays again, to find out why. @param {Subject} subject @param {Schedule} schedule @param {Departure} departure */
  function explain(subject, schedule, { machine, timeS, usualHash, found }) {
    const { stage } = subject;
    /** @param {Machine} machine */
    const dumpOn = (machine) => dumpOf(play(subject, machine, until(schedule, timeS)));
    /** @param {Dump} dump @param {Dump} otherDump */
    const unrepeatable = (dump, otherDump) =>
      onOneMachine(timeS, dump, otherDump, clockReadsIn(stage, () => dumpOn(SLOW)));

    // If a machine does not even agree with itself, the frames are not to blame.
    const again = dumpOn(machine);
    if (again.hash !== found.hash) return unrepeatable(found, again);
    const usual = dumpOn(USUAL);
    if (usual.hash !== usualHash) return unrepeatable(usual, dumpOn(USUAL));

    // A fault is easier to find when you know which machines have it.
    const others = [SLOW, FAST, UNEVEN].filter((other) => dumpOn(other).hash !== usual.hash);
    if (others.length === 0) return unrepeatable(usual, found);
    const clockRead =
      readToBlame(stage, () => dumpOn(machine).hash !== found.hash) ??
      readToBlame(stage, () => dumpOn(USUAL).hash !== usual.hash);
    return betweenMachines(timeS, usual, others, dumpOn(others[0]), clockRead);
  }

  /**
   * A clock may be read for the picture, or by a library that times itself, and do no harm. So the reads are slowed,
   * one more each time, until the game changes. Slowed alone, the end of a wait might never catch up with its start.
   * @param {Stage} stage @param {() => boolean} isAnotherGame Plays again.
   */
  function readToBlame(stage, isAnotherGame) {
    if (!slowing(stage, () => true, isAnotherGame)) return undefined;
    const reads = clockReadsIn(stage, isAnotherGame);
    return reads.find((_, index) => {
      const suspects = reads.slice(0, index + 1);
      return slowing(stage, (name) => suspects.includes(readHere(name)), isAnotherGame);
    });
  }

  /** Each place that reads a clock in a replay. @param {Stage} stage @param {() => unknown} replay */
  function clockReadsIn(stage, replay) {
    /** @type {Set<string>} */
    const reads = new Set();
    /** @param {string} name */
    function note(name) {
      reads.add(readHere(name));
      return false;
    }
    slowing(stage, note, replay);
    return [...reads];
  }

  /** @param {Stage} stage @param {Stage["isSlowed"]} isSlowed @param {() => unknown} replay */
  function slowing(stage, isSlowed, replay) {
    stage.isSlowed = isSlowed;
    const result = replay();
    stage.isSlowed = undefined;
    return result;
  }

  // ---- Reading one object ----

  /** @typedef {number | string} Label An index, or the end of a path as code spells it: `.x`, `.get("boss")`. */
  /** @typedef {(label: Label, value: unknown) => void} SeePart */

  /**
   * Calls `see` with each part of an object. It goes by what the object can do, and not by its class, as each window,
   * and each of jest's tests, has classes of its own.
   * @param {any} object @param {SeePart} see
   */
  function eachPart(object, see) {
    const { builtIns, hasPrivateField, unreadClass } = kindOf(Object.getPrototypeOf(object));
    if (unreadClass !== undefined && !Object.hasOwn(object, "toJSON")) throw new Error(cannotRead(unreadClass));
    if ("toJSON" in object) see(".toJSON()", hasPrivateField ? object.toJSON() : jsonIfAny(object));
    if (builtIns.has(Symbol.iterator)) {
      eachItem(object, builtIns.has("get"), see);
    } else if (builtIns.has("byteLength")) {
      see(".bytes", new Uint8Array(object.buffer ?? object, object.byteOffset, object.byteLength));
    }
    const keys = builtIns.has(Symbol.iterator) ? keysBesideItems(object) : Object.keys(object);
    for (const key of keys) {
      const label = /^[\p{L}_$][\p{L}\d_$]*$/u.test(key) ? `.${key}` : `[${textOf(key)}]`;
      see(label, isGetter(object, key) ? valueOfGetter(object, key) : object[key]);
    }
  }

  /**
   * A compiler can hide private fields, so every `toJSON` is read. But this one may never have been meant for us.
   * @param {any} object
   */
  function jsonIfAny(object) {
    try {
      const json = object.toJSON();
      // If it gives a copy of itself, that would give another, for ever.
      return json?.toJSON === object.toJSON ? { ...json, toJSON: undefined } : json;
    } catch {
      return "(its toJSON throws)";
    }
  }

  /** An array's items are its first keys too, and listing a great many of them is slow. @param {any} list */
  function keysBesideItems(list) {
    if (list.length > 1000 && isBuiltIn(list.constructor)) return [];
    const keys = Object.keys(list);
    return keys.slice(keys.findLastIndex((key) => /^\d+$/.test(key)) + 1);
  }

  /**
   * What all the objects of a class have in common.
   * @typedef {object} Kind
   * @property {Set<PropertyKey>} builtIns The methods and getters that come from the language or the browser. Your
   *   class's own tell nothing that its fields do not, and might change the game.
   * @property {boolean} hasPrivateField
   * @property {string} [unreadClass] A class with a private field, which no `toJSON` of its own or of a subclass shows.
   */

  /** @type {WeakMap<object, Kind>} */
  const kindsByPrototype = new WeakMap();

  /** @param {any} prototype @returns {Kind} */
  function kindOf(prototype) {
    if (prototype === null) return { builtIns: new Set(), hasPrivateField: false };
    const known = kindsByPrototype.get(prototype);
    if (known) return known;
    const parent = kindOf(Object.getPrototypeOf(prototype));
    const kind = { ...parent, builtIns: new Set(parent.builtIns) };
    for (const name of Reflect.ownKeys(prototype)) {
      const { get, value } = Object.getOwnPropertyDescriptor(prototype, name) ?? {};
      if (isBuiltIn(get ?? value)) kind.builtIns.add(name);
      if (name === "constructor" && typeof value === "function" && declaresAPrivateField(value)) {
        kind.hasPrivateField = true;
        kind.unreadClass = value.name;
      }
    }
    if (Object.hasOwn(prototype, "toJSON")) kind.unreadClass = undefined;
    kindsByPrototype.set(prototype, kind);
    return kind;
  }

  /** `#x;` or `#x = 0`, but not `this.#x`, a method's `#move()` or `static #count`. */
  const PRIVATE_FIELD = /(?<!\.|static\s+)#[\p{L}_$][\p{L}\d_$]*(?=[ \t]*[=;}/\r\n])/gu;

  /** What TypeScript, esbuild and Babel make of one, for an older browser. */
  const COMPILED_FIELD = /__classPrivateFieldGet.*"f"\)|__privateAdd\(this, (?!\w+_instances)|PrivateFieldInitSpec\(/;

  /** Only the source tells. A colour such as #abc in a comment is never used after a dot. @param {Function} type */
  function declaresAPrivateField(type) {
    const source = Function.prototype.toString.call(type);
    const names = source.startsWith("class") ? (source.match(PRIVATE_FIELD) ?? []) : [];
    return names.some((name) => source.includes(`.${name}`)) || COMPILED_FIELD.test(source);
  }

  /** @param {unknown} code */
  function isBuiltIn(code) {
    return typeof code === "function" && String(code).includes("[native code]");
  }

  /** @param {Iterable<any>} list @param {boolean} hasKeys @param {SeePart} see */
  function eachItem(list, hasKeys, see) {
    // A generator is its own list of items, and reading them would use them up.
    if (Object.is(list[Symbol.iterator](), list)) return;
    let index = 0;
    for (const item of list) {
      if (!hasKeys) {
        see(index, item);
      } else if (Object(item[0]) === item[0]) {
        see(`.keys()[${index}]`, item[0]);
        see(`.values()[${index}]`, item[1]);
      } else {
        see(`.get(${textOf(item[0])})`, item[1]);
      }
      index += 1;
    }
  }

  /** @param {object} object @param {string} key */
  function isGetter(object, key) {
    return Object.getOwnPropertyDescriptor(object, key)?.get !== undefined;
  }

  /**
   * A getter is read as a field is, unless it makes a new object with that same getter, as `vector.unit` may.
   * @param {any} object @param {string} key
   */
  function valueOfGetter(object, key) {
    try {
      const value = object[key];
      const valueOnAskingAgain = object[key];
      const hasNoEnd = isObject(value) && value !== valueOnAskingAgain && isGetter(value, key);
      return hasNoEnd ? "(another of its kind)" : value;
    } catch {
      return "(its getter throws)";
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

  /** Getters can go on making objects for ever. */
  const MOST_OBJECTS = 2_000_000;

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
    /** @type {Map<object, number>} */
    const numbers = new Map();
    let lastField = "";
    /** @param {number} owner @param {Label} label @param {unknown} value */
    function meet(owner, label, value) {
      const sameAs = isObject(value) ? numbers.get(value) : undefined;
      see({ owner, label, value, sameAs });
      if (!isObject(value) || sameAs !== undefined) return;
      numbers.set(value, numbers.size);
      if (typeof label === "string") lastField = label;
      if (numbers.size > MOST_OBJECTS) throw new Error(tooManyObjects(lastField));
    }
    meet(-1, "game", game);
    // A Map's loop also comes to the entries that are added meanwhile.
    for (const [object, number] of numbers) eachPart(object, (label, value) => meet(number, label, value));
  }

  /** @param {unknown} game */
  function hashOf(game) {
    let hash = 0;
    walk(game, (place) => (hash = mixedWithPlace(hash, place)));
    return hash;
  }

  /** @param {number} hash @param {Place} place */
  function mixedWithPlace(hash, { owner, label, value, sameAs }) {
    hash = mixed(mixed(hash, owner), sameAs ?? -1);
    hash = typeof label === "number" ? mixed(hash, label) : mixedWithText(hash, label);
    return typeof value === "number" ? mixedWithNumber(hash, value) : mixedWithText(hash, textOf(value));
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
    let hash = 0;
    walk(game, (place) => {
      hash = mixedWithPlace(hash, place);
      const { owner, label, value, sameAs } = place;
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
    return { hash, game: whole };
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
  const MAX_CLOCK_READS_LISTED = 3;

  const USUAL_CAUSES = `Usual causes, with more in check.md:
- The update runs once a frame, or reads the frame's time.
- A timer or a rule was left in the frame or in \`draw\`.
- The frame or \`draw\` uses up the logic's random numbers. Give it \`pictureRandom\`, as loop.js does.
- A press is not queued for one step.
- The state holds something that changes once a frame, such as a camera or the loop's store.
- The game changes its rate or its speed. Keep both, and count its progress in the state.
- The loop drops time: its cap or its budget cannot catch up on a frame of 1/15 s, a step sets the store back, or
  the frame of a press is skipped. Act on a start or a pause first, and then add that frame's time.`;

  const CAUSES_ON_ONE_MACHINE = `Usual causes, with more in check.md:
- Something that outlives a game, such as a best score, a cooldown, or an array that \`newGame\` does not copy.
- A counter of ids, such as a physics engine has. Keep the engine in a private field, and show it by \`toJSON()\`.
- Random numbers or a clock that were put in a variable before the check began, as \`pictureRandom\` is.`;

  const PERHAPS_A_CLOCK = "- A time that is kept outside the state. It read these clocks, which may well be harmless:";

  const CURE_FOR_A_CLOCK = "Each machine reads a real clock on other steps. Count steps in the state: see check.md.";

  /**
   * @param {number} timeS @param {Dump} usual @param {Machine[]} others @param {Dump} firstOther
   * @param {string | undefined} clockRead The one to blame, if any is.
   */
  function betweenMachines(timeS, usual, others, firstOther, clockRead) {
    const names = others.map((machine) => machine.name);
    return [
      `The game is not the same on every machine. ${moment(timeS)}, ${USUAL.name} differs from ${names.join(" and ")}.`,
      ...fieldLines(USUAL.name, usual, names[0], firstOther),
      clockRead ? `The state depends on ${clockRead}.\n${CURE_FOR_A_CLOCK}` : USUAL_CAUSES,
    ].join("\n");
  }

  /** @param {number} timeS @param {Dump} dump @param {Dump} otherDump @param {string[]} clockReads */
  function onOneMachine(timeS, dump, otherDump, clockReads = []) {
    return [
      `The game is not even the same twice on one machine. ${moment(timeS)}, two runs differ.`,
      ...fieldLines("one run", dump, "another", otherDump),
      CAUSES_ON_ONE_MACHINE,
      ...(clockReads.length > 0 ? [PERHAPS_A_CLOCK] : []),
      ...clockReads.slice(0, MAX_CLOCK_READS_LISTED).map((read) => `  ${read}`),
    ].join("\n");
  }

  /** @param {string} className */
  function cannotRead(className) {
    return `The check cannot read the private fields of the class ${className || "that has no name"}.
Give it a \`toJSON()\` that returns those which the rules use: see check.md.`;
  }

  /** @param {string} field */
  function tooManyObjects(field) {
    return `The state has no end, or over ${MOST_OBJECTS} objects, such as \`${field}\`.
If a getter keeps making them, make it a method. Keep what never changes out of the state.`;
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

  // ---- The stage: chance, clocks and timers while the check plays ----

  /**
   * @typedef {object} Stage
   * @property {boolean} isUp Afterwards the stand-ins call the real functions, in case the game has kept one.
   * @property {(() => void)[]} undo Puts the real functions back.
   * @property {(() => void)[]} resets Each makes a new copy of a storage.
   * @property {number} draws How many random numbers this play has had.
   * @property {"setting up" | "in a frame" | "looking"} phase Looking runs each `toJSON`. One that was written for
   *   saves may note the time, make an id or set a timer, and that is no part of the game.
   * @property {Clock} clock
   * @property {(clock: string) => boolean} [isSlowed] Asked of each read of a clock, while a report is prepared.
   * @property {Error} [misuse] The first use of a timer, kept in case the game catches it.
   */

  /** @typedef {{ frames: number, reads: number, passedMs: number, msPerRead: number }} Clock It starts with a play. */

  /** @returns {Clock} */
  const newClock = () => ({ frames: 0, reads: 0, passedMs: 0, msPerRead: READ_MS });

  /** @param {(stage: Stage) => ReturnType<typeof compareAll>} work */
  function onAStage(work) {
    /** @type {Stage} */
    const stage = { isUp: true, undo: [], resets: [], draws: 0, phase: "looking", clock: newClock() };
    try {
      // Node warns whoever looks for its `localStorage`, unless it was given a file for that.
      replace(stage, "process.emitWarning", (warn) => (...said) => /localstorage-file/.test(said[0]) || warn(...said));
      replaceStorage(stage, "localStorage");
      replaceStorage(stage, "sessionStorage");
      replaceChance(stage);
      replaceClocks(stage);
      refuseTimers(stage);
      excuseTheConsole(stage);
      const result = work(stage);
      if (stage.misuse) throw stage.misuse;
      return result;
    } finally {
      stage.isUp = false;
      for (const undo of stage.undo) undo();
    }
  }

  /** Every play starts with the same random numbers, the same time and the same saves. @param {Stage} stage */
  function beginPlay(stage) {
    for (const reset of stage.resets) reset();
    stage.draws = 0;
    stage.phase = "setting up";
    stage.clock = newClock();
  }

  /** @param {Stage} stage @param {Machine} machine */
  function beginFrame(stage, machine) {
    stage.phase = "in a frame";
    const { clock } = stage;
    clock.frames += 1;
    // The reads are part of their frame, or a picture that makes many would hurry the true time.
    clock.passedMs = Math.max(clock.passedMs, clock.frames * machine.clockMsPerFrame);
    clock.msPerRead = machine.clockMsPerRead;
  }

  /** @param {Stage} stage */
  function replaceChance(stage) {
    function random() {
      if (stage.phase === "looking") return 0.5;
      stage.draws += 1;
      return (mixed(mixed(2, stage.draws), 0) >>> 0) / 2 ** 32;
    }
    /** @param {ArrayBufferView} list */
    function fill(list) {
      const bytes = new Uint8Array(list.buffer, list.byteOffset, list.byteLength);
      for (const index of bytes.keys()) bytes[index] = 256 * random();
      return list;
    }
    const digit = () => Math.floor(16 * random()).toString(16);
    replace(stage, "Math.random", () => random);
    replace(stage, "crypto.getRandomValues", () => fill);
    replace(stage, "crypto.randomUUID", () => () => "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, digit));
  }

  /** @type {Record<string, (start: any, passedMs: number, since?: number[]) => unknown>} What each reads, later on. */
  const CLOCKS = {
    "Date.now": (start, passedMs) => start + Math.floor(passedMs),
    "performance.now": (start, passedMs) => start + passedMs,
    "process.uptime": (start, passedMs) => start + passedMs / 1000,
    "process.hrtime.bigint": (start, passedMs) => start + BigInt(Math.floor(passedMs * 1e6)),
    "process.hrtime": (start, passedMs, since = [0, 0]) => {
      const ns = (start[0] - since[0]) * 1e9 + start[1] - since[1] + Math.floor(passedMs * 1e6);
      return [Math.floor(ns / 1e9), ns % 1e9];
    },
  };

  /** They start at the real time, since the game may have noted that when it loaded. @param {Stage} stage */
  function replaceClocks(stage) {
    const startMs = Date.now();
    for (const [name, later] of Object.entries(CLOCKS)) {
      replace(stage, name, (real) => {
        const start = real();
        return (since) => later(start, readClock(stage, name), since);
      });
    }
    const RealDate = Date;
    // With no values it reads the clock, which `new Date(2011, 0)` does not.
    globalThis.Date = new Proxy(RealDate, {
      apply: () => (stage.isUp ? String(new RealDate(startMs + readClock(stage, "Date"))) : RealDate()),
      construct(real, values, kind) {
        const isARead = stage.isUp && values.length === 0;
        return Reflect.construct(real, isARead ? [startMs + readClock(stage, "new Date")] : values, kind);
      },
    });
    stage.undo.push(() => (globalThis.Date = RealDate));
  }

  /** The milliseconds that have passed in this play. @param {Stage} stage @param {string} name */
  function readClock(stage, name) {
    if (stage.phase === "looking") return 0;
    const { clock } = stage;
    const { passedMs } = clock;
    clock.passedMs += clock.msPerRead;
    clock.reads += 1;
    const isSlowed = stage.phase === "in a frame" && stage.isSlowed?.(name);
    return isSlowed ? clock.reads * READ_MS : passedMs; // For a slowed read, frames take no time.
  }

  /** The clock that is being read, and by whom. @param {string} name */
  function readHere(name) {
    const stack = new Error().stack ?? "";
    if (!callersByStack.has(stack)) callersByStack.set(stack, callersIn(stack));
    return `\`${name}\`, read in ${callersByStack.get(stack)}`;
  }

  /** @type {Map<string, string>} A picture may read a clock a million times, from a few places. */
  const callersByStack = new Map();

  /** Three of the game's functions, as the first may be a helper or a library's. @param {string} stack */
  function callersIn(stack) {
    const lines = stack.split("\n").map((line) => line.replace(/^\s*at /, "").replace(/[^(@]*[/\\]/, ""));
    const places = lines.filter((line) => /:\d+:\d+/.test(line));
    const ourFile = places[0]?.match(/[^(@]*(?=:\d+:\d+)/)?.[0];
    const theirs = places.filter((line) => !line.includes(`${ourFile}:`));
    // In a bundle, one file has it all. The first four are always the check's own.
    return (theirs.length > 0 ? theirs : places.slice(4)).slice(0, 3).join(", from ");
  }

  const TIMERS = ["setTimeout", "setInterval", "setImmediate", "requestAnimationFrame", "requestIdleCallback"];

  /** The check never waits, so it could not see what a timer does. @param {Stage} stage */
  function refuseTimers(stage) {
    for (const name of TIMERS) {
      replace(stage, name, () => () => {
        if (stage.phase === "looking") return;
        stage.misuse ??= new Error(`The game called \`${name}\`, which runs on the real clock.
Keep a count of steps in the state, and act when it runs out: see check.md.`);
        throw stage.misuse;
      });
    }
  }

  /** A test runner's `console.log` may set a timer, and the game is not to blame for that. @param {Stage} stage */
  function excuseTheConsole(stage) {
    for (const method of ["log", "info", "warn", "error", "debug", "table", "trace", "dir", "assert"]) {
      replace(stage, `console.${method}`, (real) => (...values) => {
        stage.isUp = false;
        try {
          return real(...values);
        } finally {
          stage.isUp = true;
        }
      });
    }
  }

  /**
   * @param {Stage} stage @param {string} name Such as "Math.random".
   * @param {(real: (...values: any[]) => unknown) => (...values: any[]) => unknown} newStandIn
   */
  function replace(stage, name, newStandIn) {
    const parts = name.split(".");
    const key = String(parts.pop());
    /** @type {any} */
    let owner = globalThis;
    for (const part of parts) owner = owner?.[part];
    const real = owner?.[key];
    if (!real) return; // Node has some of them, and a page has others.
    const standIn = newStandIn(real.bind(owner));
    owner[key] = new Proxy(real, { apply: (_, self, values) => (stage.isUp ? standIn : real).apply(self, values) });
    stage.undo.unshift(() => (owner[key] = real));
  }

  // ---- The player's saves ----

  /** @typedef {Record<string, string>} Items */

  /**
   * Gives the game a copy, so that a closed tab loses nothing.
   * @param {Stage} stage @param {"localStorage" | "sessionStorage"} name
   */
  function replaceStorage(stage, name) {
    const real = storageNamed(name);
    if (!real) return;
    const prototype = Object.getPrototypeOf(real);
    const property = Object.getOwnPropertyDescriptor(globalThis, name) ?? { value: real };
    const saved = itemsOf(real);
    let items = saved;
    const copy = newStorage(prototype, () => items);
    /** @param {Items} newItems @param {object} inherited */
    const reset = (newItems, inherited) => {
      Reflect.setPrototypeOf(real, prototype);
      undoStrayWrites(real, saved);
      items = newItems;
      Reflect.setPrototypeOf(real, inherited);
    };
    Reflect.defineProperty(globalThis, name, { value: copy, configurable: true });
    // The game may have kept the real one under a name of its own. So that one inherits its methods from the copy.
    stage.resets.push(() => reset({ ...saved }, copy));
    // And if the game keeps the copy, that leads to the real one afterwards.
    stage.undo.push(() => reset(real, prototype));
    stage.undo.push(() => Reflect.defineProperty(globalThis, name, property));
  }

  /** @param {"localStorage" | "sessionStorage"} name */
  function storageNamed(name) {
    try {
      return "key" in globalThis[name] ? globalThis[name] : undefined;
    } catch {
      return undefined; // Node may have none, and a page may be denied them.
    }
  }

  /** @param {Storage} storage @returns {Items} */
  function itemsOf(storage) {
    const keys = Array.from({ length: storage.length }, (_, index) => String(storage.key(index)));
    return Object.fromEntries(keys.map((key) => [key, String(storage.getItem(key))]));
  }

  /** No copy can stop a method that was bound before the check began. @param {Storage} real @param {Items} saved */
  function undoStrayWrites(real, saved) {
    const now = itemsOf(real);
    for (const key of Object.keys(now)) if (!Object.hasOwn(saved, key)) real.removeItem(key);
    for (const key of Object.keys(saved)) if (now[key] !== saved[key]) real.setItem(key, saved[key]);
  }

  /** It takes both `setItem("best", 1)` and `.best = 1`. @param {object} prototype @param {() => Items} items */
  function newStorage(prototype, items) {
    /** @type {Storage} */
    const storage = {
      __proto__: prototype,
      getItem: (key) => (Object.hasOwn(items(), key) ? items()[key] : null),
      setItem: (key, value) => void (items()[key] = String(value)),
      removeItem: (key) => void delete items()[key],
      clear: () => Object.keys(items()).forEach(storage.removeItem),
      key: (index) => Object.keys(items())[index] ?? null,
      get length() {
        return Object.keys(items()).length;
      },
    };
    return new Proxy(storage, {
      get: (_, key) => Reflect.get(key in storage ? storage : items(), key),
      set: (_, key, value) => Reflect.set(items(), key, String(value)),
      has: (_, key) => key in storage || key in items(),
      deleteProperty: (_, key) => Reflect.deleteProperty(items(), key),
      ownKeys: () => Object.keys(items()),
      getOwnPropertyDescriptor: (_, key) => Object.getOwnPropertyDescriptor(items(), key),
    });
  }

  return assertSameOnEveryMachine;
})();

Object.assign(globalThis, { assertSameOnEveryMachine });
