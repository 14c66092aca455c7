// The p5 game in examples/check.md, run as it is written on the real p5, with the loop of examples/loop.js.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame, section, verdict } from "./reference.js";
import { eventually } from "./server.js";

async function playing(t, library, changes = []) {
  const site = await openGame(t, "On p5", `${library}/lib/p5.min.js`, changes);
  await eventually("a step", () => site.page.evaluate("game?.steps > 0"));
  return site;
}

const withRule = (rule) => [["game.steps += 1;", `game.steps += 1; ${rule}`]];
const inDraw = (code) => [["background(220);", `background(220); ${code}`]];

const BETWEEN_MACHINES = "^The game is not the same on every machine[^]*";
const ON_ONE_MACHINE = "^The game is not even the same twice[^]*";

/** For each wrong twin: its changes, and what the report must say. */
const TWINS = {
  "a rule on deltaTime": [withRule("game.fuel = (game.fuel ?? 0) + deltaTime;"), `${BETWEEN_MACHINES}game.fuel`],
  "a rule on frameCount": [withRule("if (frameCount % 120 === 0) game.waves = (game.waves ?? 0) + 1;"), `${BETWEEN_MACHINES}game.waves`],
  "a rule on frameRate()": [withRule("game.isEasy ||= frameRate() < 30;"), `${BETWEEN_MACHINES}game.isEasy`],
  "a cooldown on millis()": [
    withRule("if (game.steps === 1) window.readyMs = 0; if (millis() > readyMs) { readyMs = millis() + 500; game.score += 1; }"),
    `${BETWEEN_MACHINES}depends on .performance.now`,
  ],
  "a rule in draw": [inDraw("game.dropY += 0.1;"), `${BETWEEN_MACHINES}game.dropY`],
  "random() in draw": [inDraw("circle(random(300), 0, 2);"), `${BETWEEN_MACHINES}game.dropX`],
  "no randomSeed": [[["randomSeed(2 ** 32 * Math.random());", ""]], `${ON_ONE_MACHINE}game.dropX`],
};

for (const [library, version] of [["p5-1", /^1\.11\./], ["p5", /^2\./]]) {
  test(`on ${library}, the game passes the check, and plays by keys afterwards`, async (t) => {
    const { page } = await playing(t, library);
    assert.match(await page.evaluate("p5.VERSION"), version);
    assert.equal(await verdict(page), "it passed");
    await page.keyboard.down("ArrowRight");
    await eventually("the right edge", () => page.evaluate("game.x === 300"));
  });

  test(`on ${library}, a vector in the state is read, and a game that ends with noLoop plays again after the check`, async (t) => {
    const withAVector = ["steps: 0,", "steps: 0, wind: createVector(0, 0),"];
    const { page } = await playing(t, library, [withAVector, ...withRule("game.wind.add(1, 0); if (game.steps === 600) noLoop();")]);
    assert.equal(await verdict(page), "it passed");
    await eventually("more steps", () => page.evaluate("game.steps > 30"));
    assert.match(await verdict((await playing(t, library, [withAVector, ...inDraw("game.wind.add(1, 0);")])).page), /`game.wind/);
  });

  test(`on ${library}, the seeds alone decide a game`, async (t) => {
    const played = async () => {
      const { page } = await playing(t, library);
      return page.evaluate("assertSameOnEveryMachine(newGame, newLoop, runFrame, 5)");
    };
    assert.deepEqual(await played(), await played());
  });

  test(`on ${library}, the picture may read its times, and outputs are carried out in the page and never in the check`, async (t) => {
    const [, line] = section("On p5").match(/until the check is over: `(.*?)`/);
    const { page } = await playing(t, library, [
      ["let game;", "let game; let done = 0; const perform = () => (done += 1); const pictureRandom = Math.random;"],
      ["presses: [],", "presses: [], outputs: [],"],
      ...inDraw(`text(frameRate() + millis() + deltaTime + noise(frameCount) + pictureRandom(), 0, 0); ${line};`),
      ...withRule("gameLoop.outputs.push('tick');"),
    ]);
    assert.equal(await page.evaluate("done = 0; check(); Promise.resolve().then(() => done)"), 0);
    await eventually("an output", () => page.evaluate("done > 0"));
  });

  for (const [name, [changes, said]] of Object.entries(TWINS)) {
    test(`on ${library}, ${name} fails`, async (t) => {
      assert.match(await verdict((await playing(t, library, changes)).page), new RegExp(said));
    });
  }
}

test("a colour of p5 2 in the state stops the check, as the reference says", async (t) => {
  assert.match(await verdict((await playing(t, "p5", withRule("game.tint ??= color(200, 0, 0);"))).page), /cannot read the private fields/);
});
