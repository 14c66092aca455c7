// examples/loop.js: its check under Node, and its loop in a browser.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { eventually, root } from "./server.js";
import { visit } from "./site.js";

const source = readFileSync(`${root}/examples/loop.js`, "utf8");

test("the check passes, and fails with each fault put back", (t) => {
  assert.equal(spawnSync(process.execPath, [`${root}/examples/loop.js`], { encoding: "utf8" }).stdout, "Every machine plays the same game.\n");
  const folder = mkdtempSync(path.join(tmpdir(), "loop-"));
  t.after(() => rmSync(folder, { recursive: true }));
  copyFileSync(`${root}/examples/check.js`, `${folder}/check.js`);
  const withChange = (right, wrong) => {
    assert.ok(source.includes(right), right);
    writeFileSync(`${folder}/loop.js`, source.replace(right, wrong));
    return spawnSync(process.execPath, [`${folder}/loop.js`], { encoding: "utf8" });
  };
  const named = /Error: The game is not the same on every machine.*\n.*`game\.\w+`/;
  const faults = [
    ["while (loop.storedS >= STEP_S) {", "{", named],
    ["-= STEP_S;\n  }", "-= STEP_S;\n  }\n  loop.presses.length = 0;", named],
    ["  while (loop.storedS", "  random(game);\n  while (loop.storedS", named],
    ["0 : pictureRandom()", "0 : random(game)", named],
    ["  const shakePx", "  game.rockX -= 1;\n  const shakePx", /`game\.rockX`[^]*left in the frame or in `draw`/],
    ["200 * random(game)", "200 * pictureRandom()", /not even the same twice[^]*`pictureRandom` or `pictureNowMs`/],
    ["game.rockX -= 5;", "game.rockX -= 5;\n  game.movedAtMs = pictureNowMs();", /not even the same twice[^]*`pictureNowMs`/],
    ["200 * random(game)", "200 * Math.random()", /Error: The game called `Math.random`/],
    ["Math.sin(pictureNowMs()", "Math.sin(Date.now()", /Error: The game called `Date.now`.*\n.*`pictureNowMs`/],
    ['presses.includes("Enter")', "false", /Error: It must score, end and start again/],
  ];
  for (const [right, wrong, said] of faults) {
    const { status, stderr } = withChange(right, wrong);
    assert.equal(status, 1, wrong);
    assert.match(stderr, said);
  }
  const ordinaryDrawing = `
    const sky = pen.createLinearGradient(0, 0, 0, pen.canvas.height);
    sky.addColorStop(0, "blue");
    pen.fillStyle = sky;
    pen.globalAlpha *= pictureRandom();
    const { width, actualBoundingBoxAscent } = pen.measureText("a");
    for (let x = 0; x < 5; x += width) pen.fillText(\`\${actualBoundingBoxAscent.toFixed(0)}\`, x, pen.getTransform().e);
    for (const level of pen.getImageData(0, 0, 1, 1).data) pen.lineWidth = level;
    pen.clearRect(`;
  assert.equal(withChange("pen.clearRect(", ordinaryDrawing).stderr, "");
  for (const stepS of ["1 / 30", "1 / 50", "0.01667"]) assert.equal(withChange("STEP_S = 1 / 60", `STEP_S = ${stepS}`).status, 0, stepS);
});

/** Notes each frame's timestamp and steps. While `isHidden`, frames wait, as they do in a hidden tab. */
function spy() {
  const request = window.requestAnimationFrame;
  Object.assign(window, { frameLog: [], steps: 0, isHidden: false });
  window.requestAnimationFrame = (onFrame) =>
    request((nowMs) => {
      if (window.isHidden) return void window.requestAnimationFrame(onFrame);
      window.steps = 0;
      onFrame(nowMs);
      window.frameLog.push({ nowMs, steps: window.steps });
    });
}

/** A tall page with the game in it, which notes what its steps are given. */
async function playing(t) {
  const body = `<link rel="icon" href="icon.png"><body style="height: 5000px"><script src="loop.js"></script><script>
    const step = update;
    update = (game, presses, held) => {
      steps += 1;
      Object.assign(window, { game, held: [...held], seen: [...(window.seen ?? []), ...presses] });
      step(game, presses, held);
    };
  </script><script src="check.js"></script>`;
  const routes = { "**/loop.html": (route) => route.fulfill({ contentType: "text/html", body }) };
  const site = await visit(t, "loop.html", { prepare: spy, routes });
  await eventually("a step", () => site.page.evaluate(() => window.game));
  return site;
}

test("in a browser it runs 60 steps a second, takes a press once, and survives a hidden tab", async (t) => {
  const { page, press } = await playing(t);
  const logFor = async (ms) => {
    await eventually("frames", () => page.evaluate((ms) => window.frameLog.at(-1)?.nowMs - window.frameLog[0]?.nowMs > ms, ms));
    return page.evaluate(() => window.frameLog.splice(0));
  };
  const assert60Hz = (frames) => {
    // By the frames' own timestamps, so that a busy machine makes no difference.
    const lengthsMs = frames.slice(1).map(({ nowMs }, index) => Math.min(nowMs - frames[index].nowMs, 250));
    const sum = (numbers) => numbers.reduce((total, number) => total + number);
    const steps = sum(frames.slice(1).map((frame) => frame.steps));
    assert.ok(steps > 10 && Math.abs(steps - sum(lengthsMs) * 0.06) <= 1, `${steps} steps in ${sum(lengthsMs)} ms`);
  };
  await press("Space");
  const first = await logFor(2000);
  assert.equal(first[0].steps, 0);
  assert60Hz(first);
  assert.deepEqual(await page.evaluate(() => window.seen), ["Space"]);

  await page.evaluate(async () => {
    window.isHidden = true;
    await new Promise((resolve) => setTimeout(resolve, 2000));
    window.frameLog.length = 0;
    window.isHidden = false;
  });
  const afterwards = await logFor(1000);
  assert.equal(afterwards[0].steps, 15);
  assert60Hz(afterwards);
});

test("each visit and each restart has other random numbers", async (t) => {
  const { page, press } = await playing(t);
  const seeds = new Set();
  for (const begin of [() => {}, () => page.reload()]) {
    await begin();
    await eventually("a step", () => page.evaluate(() => window.game));
    // Nobody jumps, so no rock is passed and no number is drawn.
    seeds.add(await page.evaluate(() => window.game.seed));
  }
  assert.equal(seeds.size, 2);
  await page.evaluate(() => Object.assign(window.game, { isOver: true, seed: 12345, score: 9 }));
  await press("Enter");
  await eventually("the restart", () => page.evaluate(() => window.game.score === 0));
  assert.equal(await page.evaluate(() => window.game.seed), 12345);
});

test("a held key is let go whenever its release may never arrive", async (t) => {
  const { page, press } = await playing(t);
  const waysToLoseIt = [() => page.evaluate(() => dispatchEvent(new Event("blur"))), () => page.mouse.click(50, 50, { button: "right" }), () => press("Meta")];
  for (const loseIt of waysToLoseIt) {
    await page.keyboard.down("ArrowRight");
    await eventually("the held key", () => page.evaluate(() => window.held.includes("ArrowRight")));
    await loseIt();
    await eventually("no held key", () => page.evaluate(() => window.held.length === 0));
  }
});

test("the game's keys do not scroll the page, and other keys are left to it", async (t) => {
  const { page, press } = await playing(t);
  await page.evaluate(() => addEventListener("keydown", (event) => (window.cancelled = [...(window.cancelled ?? []), event.defaultPrevented])));
  await page.keyboard.down("Space");
  await page.keyboard.down("Space");
  await press("Control+ArrowRight PageDown");
  assert.deepEqual(await page.evaluate(() => window.cancelled), [true, true, false, false, false]);
  await eventually("the page to scroll", () => page.evaluate(() => scrollY > 0));
});

test("the check runs in the page too, and leaves its clocks working", async (t) => {
  const { page, logged } = await playing(t);
  await page.evaluate("check()");
  const said = await page.evaluate(`try { assertSameOnEveryMachine(() => ({}), newLoop, () => performance.now()) } catch (error) { error.message }`);
  assert.match(said, /`performance.now`, which is a real clock/);
  await page.evaluate(() => window.frameLog.splice(0));
  await eventually("more frames", () => page.evaluate(() => window.frameLog.length > 3 && performance.now() > 0));
  assert.deepEqual(logged.error, []);
});

test("in a page it reads a DOMRect and its kin, and leaves a canvas, its pen and an image alone", async (t) => {
  const { page } = await playing(t);
  const verdicts = await page.evaluate(() => {
    const verdict = (thing, eachFrame) => {
      try {
        window.assertSameOnEveryMachine(() => ({ beat: 0, thing: thing() }), () => {}, (game, _loop, _frameS, { beat }) => {
          game.beat = beat;
          eachFrame(game.thing);
        }, 2);
      } catch (error) {
        return error.message.split("`")[1];
      }
      return "it passed";
    };
    const newCanvas = () => document.body.appendChild(document.createElement("canvas"));
    return [
      verdict(() => new DOMRect(), () => {}),
      verdict(() => new DOMRect(), (box) => (box.x += 1)),
      verdict(() => new DOMPoint(), (point) => (point.y += 1)),
      verdict(() => new DOMMatrix(), (matrix) => matrix.translateSelf(1, 0)),
      verdict(() => structuredClone(new Map([["a", 0]])), (map) => map.set("a", map.get("a") + 1)),
      verdict(newCanvas, (canvas) => (canvas.width += 1)),
      verdict(() => newCanvas().getContext("2d"), (pen) => (pen.lineWidth += 1)),
      verdict(() => [Object.assign(new Image(), { src: "icon.png" }), new Audio(), new Path2D(), document, window], () => {}),
      verdict(() => window.eval("idlePen"), (pen) => (pen.lineWidth += 1)),
    ];
  });
  const passed = Array(4).fill("it passed");
  assert.deepEqual(verdicts, ["it passed", "game.thing.x", "game.thing.y", "game.thing.e", 'game.thing.get("a")', ...passed]);
});
