// The Phaser game in examples/check.md, run as it is written on the real Phaser, with the loop of examples/loop.js.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame, section, verdict } from "./reference.js";
import { eventually } from "./server.js";

const opening = (t, library, changes, html) => openGame(t, "On Phaser", `${library}/dist/phaser.min.js`, changes, html);

async function playing(t, library, changes = []) {
  const site = await opening(t, library, changes);
  await eventually("a step", () => site.page.evaluate("scene.state?.steps > 0"));
  return site;
}

const withCooldown = (isReady, start) => [["state.reloadSteps === 0", isReady], ["state.reloadSteps = 30;", start]];
const withRule = (rule) => [["state.steps += 1;", `state.steps += 1; ${rule}`]];
const NEW_ROCK = "scene.add.rectangle(state.dice.between(15, 285), -5, 30, 10, 0x87ceeb)";
const rocksMoveThemselves = [NEW_ROCK, `Object.assign(${NEW_ROCK}, { update() { this.y += 0.5; } })`];

/** A title and a pause, which wait for Space by Phaser's own keys. The steps note their presses. */
const withATitle = (start) => [
  ["const scene =", `
    window.seen = [];
    class Title extends Phaser.Scene {
      create() { window.title = this; this.input.keyboard.once("keydown-SPACE", () => ${start}); }
    }
    function pause() {
      scene.scene.pause();
      title.scene.start();
      title.events.once("create", () => title.input.keyboard.removeAllListeners().once("keydown-SPACE", () => scene.scene.resume()));
    }
    const scene =`],
  ["create() {\n", "preload() { this.load.image('head', 'icon.png'); } create() {\n"],
  ["}, scene });", '}, scene: [new Title("title"), scene] });'],
  ...withRule("seen.push(...presses);"),
];

/** For each wrong twin: its changes, and what the report must name. */
const TWINS = {
  runChildUpdate: [[["{ velocityY: 30 }", "{ runChildUpdate: true }"], rocksMoveThemselves], /`game.toJSON\(\)\[\d\].y`/],
  "a cooldown on scene.time.now": [withCooldown("scene.time.now > (ship.readyMs ?? 0)", "ship.readyMs = scene.time.now + 500;"), /depends on `performance.now`/],
  ...Object.fromEntries(["scene.time.now", "phaser.getTime()"].map((now) => [
    `a press's cooldown on ${now}`,
    [withRule(`if (presses.includes("Enter") && ${now} > (ship.readyMs ?? 0)) { ship.readyMs = ${now} + 1000; state.score += 1; }`), /depends on `performance.now`/],
  ])),
  "a rule on the loop's delta": [withRule("state.fuel = (state.fuel ?? 0) + phaser.loop.delta;"), /`game.fuel`/],
  "a cooldown of so many frames": [withCooldown("phaser.getFrame() >= (ship.readyFrame ?? 0)", "ship.readyFrame = phaser.getFrame() + 30;"), /`game.toJSON\(\)\[\d\]/],
  "a rule for slow machines": [withRule("if (phaser.loop.actualFps < 30) state.isEasy = true;"), /`game.isEasy`/],
  "a rule on a camera that follows": [[...withRule("state.edge = scene.cameras.main.scrollX;"), ["this.lastMs = undefined;", "this.lastMs = undefined; this.cameras.main.startFollow(this.ship, false, 0.1, 0.1);"]], /`game.edge`/],
  "a delayedCall": [withCooldown("!ship.isReloading", "ship.isReloading = true; scene.time.delayedCall(500, () => (ship.isReloading = false));"), /`game.toJSON\(\)\[\d\]/],
  "Arcade on its own runner": [[["this.physics.disableUpdate();", ""], ["scene.physics.world.singleStep();", ""]], /`game.toJSON\(\)\[\d\].[xy]`/],
  "a rule that reads a tween": [withCooldown("ship.alpha === 1", "ship.alpha = 0; scene.tweens.add({ targets: ship, alpha: 1, duration: 500 });"), /depends on `Date.now`/],
  "a rule in a tween's onComplete": [withCooldown("!ship.isReloading", "ship.isReloading = true; scene.tweens.addCounter({ duration: 500, onComplete: () => (ship.isReloading = false) });"), /depends on `Date.now`/],
  "time from delta": [[["update(nowMs)", "update(nowMs, delta)"], ["(nowMs - (this.lastMs ?? nowMs))", "delta"]], /`game.steps`/],
  "a restart by scene.restart": [withRule("if (state.steps === 100) scene.scene.restart();"), /`game./],
  "a scene that a step ends": [withRule("if (state.steps === 100) scene.scene.stop();"), /`game./],
  "Math.random beside the shake": [[["state.dice.between(", "Phaser.Math.Between("]], /`game.toJSON\(\)\[\d\].x`[^]*uses up the logic's random numbers/],
};

for (const [library, version] of [["phaser3", /^3\.90\./], ["phaser", /^4\./]]) {
  test(`on ${library}, the game passes the check, and plays by keys afterwards`, async (t) => {
    const { page } = await playing(t, library);
    assert.match(await page.evaluate("Phaser.VERSION"), version);
    assert.equal(await verdict(page), "it passed");
    await page.keyboard.down("ArrowRight");
    await page.keyboard.down("Space");
    await eventually("a shot from the right edge", () => page.evaluate("scene.shots.getChildren().some((shot) => shot.x === 290)"));
  });

  test(`on ${library}, it passes with images, with children that the step updates, and with tweens and timers for the picture`, async (t) => {
    const effects = "const spark = scene.add.image(rock.x, rock.y, 'head'); scene.tweens.add({ targets: spark, alpha: 0 }); scene.time.delayedCall(900, () => spark.destroy());";
    const { page } = await playing(t, library, [
      ["create() {", "preload() { this.load.image('head', 'icon.png'); } create() {"],
      ["this.add.rectangle(150, 140, 20, 10, 0x7fff7f)", "this.add.sprite(150, 140, 'head').setDisplaySize(20, 20)"],
      ["{ velocityY: 30 }", ""],
      rocksMoveThemselves,
      ...withRule("for (const rock of rocks.getChildren()) rock.update();"),
      ["rock.destroy();", `${effects} rock.destroy();`],
    ]);
    assert.equal(await verdict(page), "it passed");
  });

  test(`on ${library}, outputs are carried out in the page, and never in the check`, async (t) => {
    const [, line] = section("On Phaser").match(/where it never comes: `(.*?)`/);
    const { page } = await playing(t, library, [
      ["class Play", "let done = 0; const perform = () => (done += 1); class Play"],
      ["presses: [],", "presses: [], outputs: [],"],
      ["this.lastMs = undefined;", `this.lastMs = undefined; ${line};`],
      ...withRule("scene.loop.outputs.push('tick');"),
    ]);
    assert.equal(await page.evaluate("done = 0; check(); done"), 0);
    await eventually("an output", () => page.evaluate("done > 0"));
  });

  for (const start of ['this.scene.start("play")', 'phaser.scene.start("play")']) {
    test(`on ${library}, Space leaves a title by ${start}, and then a pause, and no step gets their presses`, async (t) => {
      const { page, press } = await opening(t, library, withATitle(start), `<input type="range">`);
      async function goesOnAtSpace() {
        await eventually("the title", () => page.evaluate("window.title?.sys.isActive() && !scene.sys.isActive() && phaser.getFrame() > 2"));
        const steps = await page.evaluate("scene.state?.steps ?? 0");
        await press("Enter ArrowLeft");
        await page.locator("input").click();
        await page.keyboard.down("Space");
        await eventually("more steps", () => page.evaluate(`scene.state?.steps > ${steps + 3}`));
        assert.deepEqual(await page.evaluate("[seen, scene.shots.getLength()]"), [[], 0]);
        await page.keyboard.up("Space");
      }
      await goesOnAtSpace();
      await page.evaluate("pause()");
      await goesOnAtSpace();
      await press("Enter");
      await eventually("a press", () => page.evaluate("seen.length === 1"));
      assert.equal(await verdict(page), "it passed");
    });
  }

  test(`on ${library}, an arrow that went down in a pause and is still held moves the ship`, async (t) => {
    const { page } = await playing(t, library);
    await page.evaluate("void scene.scene.pause()");
    await eventually("the pause", () => page.evaluate("scene.lastMs === undefined"));
    await page.keyboard.down("ArrowRight");
    await eventually("a frame", () => page.evaluate("scene.loop.presses.length === 0"));
    await page.evaluate("void scene.scene.resume()");
    await eventually("a move", () => page.evaluate("scene.ship.x > 150"));
  });

  test(`on ${library}, the scene may be added later`, async (t) => {
    const { page } = await opening(t, library, [["}, scene });", "} });"]]);
    await eventually("frames", () => page.evaluate("phaser.getFrame() > 2"));
    await page.evaluate('void phaser.scene.add("play", scene, true)');
    await eventually("a step", () => page.evaluate("scene.state?.steps > 0"));
  });

  test(`on ${library}, a game that a Start button makes has its keys`, async (t) => {
    const { page, press } = await opening(t, library, [
      ["const phaser =", "let phaser; function begin() { window.starts = (window.starts ?? 0) + 1; phaser ="],
      ["/** All but the picture.", "} /**"],
      ...withRule("window.seen ??= presses[0];"),
    ], `<button onclick="begin()">Start</button>`);
    await page.getByText("Start").click();
    await eventually("a step", () => page.evaluate("scene.state?.steps > 0"));
    await press("Space");
    await eventually("the press", () => page.evaluate("window.seen === 'Space'"));
    assert.equal(await page.evaluate("starts"), 1);
  });

  test(`on ${library}, the game keeps its speed whatever Arcade's fps`, async (t) => {
    for (const fps of [30, 60, 120]) {
      const { page } = await playing(t, library, [['default: "arcade"', `default: "arcade", arcade: { fps: ${fps} }`]]);
      const movedPx = await page.evaluate(`scene.loop.held.add("ArrowRight"); for (let frame = 0; frame < 20; frame += 1) runPhasersFrame(50); scene.ship.x - 150`);
      assert.equal(Math.round(movedPx), 120, `at ${fps}`);
    }
  });

  test(`on ${library}, a rule on anything that Phaser's loop keeps changing fails, or the reference lists it as unseen`, async (t) => {
    const { page } = await playing(t, library, withRule("state.read = window.read?.();"));
    const numbers = "Object.entries(phaser.loop).filter(([name, value]) => /^[a-z]/.test(name) && [value].flat().every(Number.isFinite))";
    const before = new Map(await page.evaluate(numbers));
    // Slow frames, and then a hidden tab.
    const after = await page.evaluate(`for (let frame = 0; frame < 133; frame += 1) phaser.loop.step(phaser.loop.lastTime + 7 + frame);
      phaser.loop.pause(); phaser.loop.resume(); phaser.loop.step(phaser.loop.lastTime + 7); ${numbers}`);
    const changing = after.filter(([name, value]) => String(value) !== String(before.get(name))).map(([name]) => name);
    const unseen = section("On Phaser").match(/for its own sums: (.*)/)[1].match(/\w+(?=`)/g);
    assert.ok(changing.length > 8);
    const reads = [...changing.filter((name) => !unseen.includes(name)).map((name) => `loop.${name}`), "getFrame()", "getTime()", "loop.getDuration()"];
    for (const read of reads) {
      await page.evaluate(`void (window.read = () => phaser.${read})`);
      assert.match(await verdict(page), /^The game is not the same on every machine[^]*`game.read`/, read);
    }
  });

  for (const [name, [changes, named]] of Object.entries(TWINS)) {
    test(`on ${library}, ${name} fails`, async (t) => {
      const said = await verdict((await playing(t, library, changes)).page);
      assert.match(said, /^The game is not the same on every machine/);
      assert.match(said, named);
    });
  }
}
