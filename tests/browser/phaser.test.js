// The Phaser game in examples/check.md, run as it is written on the real Phaser, with the loop of examples/loop.js.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { eventually, root } from "./server.js";
import { visit } from "./site.js";

const read = (name) => readFileSync(`${root}/examples/${name}`, "utf8").replaceAll("\r", "");
const loopSource = read("loop.js").match(/^const (STEP_S|KEYS|newLoop) .*|^function (runFrame|listen)[^]*?^}/gm).join("\n");
const [, source] = read("check.md").match(/^## A framework[^]*?```js\n([^]*?)```/m);

/** Each change is a piece of the game, and what stands in its place. */
async function playing(t, library, changes = []) {
  let code = `${loopSource}\n${source}`;
  for (const [right, wrong] of changes) {
    assert.ok(code.includes(right), right);
    code = code.replace(right, wrong);
  }
  const body = `<link rel="icon" href="icon.png"><body><script src="phaser.js"></script><script src="check.js"></script><script>${code}</script>`;
  const routes = {
    "**/phaser.html": (route) => route.fulfill({ contentType: "text/html", body }),
    "**/phaser.js": (route) => route.fulfill({ path: `${import.meta.dirname}/node_modules/${library}/dist/phaser.min.js` }),
  };
  const site = await visit(t, "phaser.html", { routes });
  await eventually("a step", () => site.page.evaluate("scene.state?.steps > 0"));
  return site;
}

const verdict = (page) => page.evaluate("try { check(); 'it passed' } catch (error) { error.message }");

const withCooldown = (isReady, start) => [["state.reloadSteps === 0", isReady], ["state.reloadSteps = 30;", start]];
const withRule = (rule) => [["state.steps += 1;", `state.steps += 1; ${rule}`]];
const NEW_ROCK = "scene.add.rectangle(state.dice.between(15, 285), -5, 30, 10, 0x87ceeb)";
const rocksMoveThemselves = [NEW_ROCK, `Object.assign(${NEW_ROCK}, { update() { this.y += 0.5; } })`];

/** For each wrong twin: its changes, and what the report must name. */
const TWINS = {
  runChildUpdate: [[["{ velocityY: 30 }", "{ runChildUpdate: true }"], rocksMoveThemselves], /`game.toJSON\(\)\[\d\].y`/],
  "a cooldown on scene.time.now": [withCooldown("scene.time.now > (ship.readyMs ?? 0)", "ship.readyMs = scene.time.now + 500;"), /depends on `performance.now`/],
  ...Object.fromEntries(["scene.time.now", "phaser.getTime()"].map((now) => [
    `a press's cooldown on ${now}`,
    [withRule(`if (presses.includes("Enter") && ${now} > (ship.readyMs ?? 0)) { ship.readyMs = ${now} + 1000; state.score += 1; }`), /depends on `performance.now`/],
  ])),
  "a rule on the loop's delta": [withRule("state.fuel = (state.fuel ?? 0) + phaser.loop.delta;"), /`game.fuel`/],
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
    const [, line] = read("check.md").match(/where it never comes: `(.*?)`/);
    const { page } = await playing(t, library, [
      ["class Play", "let done = 0; const perform = () => (done += 1); class Play"],
      ["presses: [],", "presses: [], outputs: [],"],
      ["this.lastMs = undefined;", `this.lastMs = undefined; ${line};`],
      ...withRule("scene.loop.outputs.push('tick');"),
    ]);
    assert.equal(await page.evaluate("done = 0; check(); done"), 0);
    await eventually("an output", () => page.evaluate("done > 0"));
  });

  for (const [name, [changes, named]] of Object.entries(TWINS)) {
    test(`on ${library}, ${name} fails`, async (t) => {
      const said = await verdict((await playing(t, library, changes)).page);
      assert.match(said, /^The game is not the same on every machine/);
      assert.match(said, named);
    });
  }
}
