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
    ["  while (loop.storedS", "  Math.random();\n  while (loop.storedS", named],
    ["0 : pictureRandom()", "0 : Math.random()", /`game\.rockX`[^]*uses up the logic's random numbers/],
    ["  const shakePx", "  game.rockX -= 1;\n  const shakePx", /`game\.rockX`[^]*left in the frame or in `draw`/],
    ["200 * Math.random()", "200 * pictureRandom()", /not even the same twice[^]*as `pictureRandom` is/],
    ["game.rockX -= 5;", "game.rockX -= 5;\n  game.movedAtMs = performance.now();", /depends on `performance.now`, read in update \(loop\.js:\d+/],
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
  // A program that was written for an earlier release.
  copyFileSync(`${root}/tests/fixtures/released/loop.js`, `${folder}/loop.js`);
  assert.equal(spawnSync(process.execPath, [`${folder}/loop.js`], { encoding: "utf8" }).stdout, "Every machine plays the same game.\n");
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
  const body = `<link rel="icon" href="icon.png"><body style="height: 5000px"><script src="loop.js"></script>
  <input><textarea></textarea><p contenteditable></p><button onclick="window.clicks = (window.clicks ?? 0) + 1">Go</button>
  <input type="checkbox"><a href="#">Top</a>
  <script>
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

test("a field gets every key, and a button those that press it", async (t) => {
  const { page, press } = await playing(t);
  for (const field of ["input:not([type])", "textarea", "p"].map((name) => page.locator(name))) {
    await field.focus();
    await press("a Space c ArrowLeft b");
    assert.match(await field.evaluate((element) => element.value ?? element.textContent), /^a\sbc$/);
  }
  await page.locator("button").focus();
  await press("Space Enter ArrowRight");
  assert.deepEqual(await eventually("a press", () => page.evaluate(() => window.seen.length > 0 && window.seen)), ["ArrowRight"]);
  assert.equal(await page.evaluate(() => window.clicks), 2);
});

test("after a click on a button, a box or a link, the keys are the game's again", async (t) => {
  const { page, press } = await playing(t);
  for (const name of ["button", "[type=checkbox]", "a"]) {
    await page.locator(name).click();
    await press("ArrowLeft Space");
    await eventually("both presses", () => page.evaluate(() => window.seen.length === 2 && window.seen.splice(0)));
  }
  assert.deepEqual(await page.evaluate(() => [window.clicks, scrollY]), [1, 0]);
});

test("every play finds the page's saves as they were, and so does the player, whether the check passes or fails", async (t) => {
  const { page } = await playing(t);
  const outcomes = await page.evaluate(() =>
    [localStorage, sessionStorage].flatMap((storage) =>
      [false, true].map((isWrong) => {
        Object.assign(storage, { best: 10000, name: "José" });
        const newGame = () => ({ frames: 0, beat: 0, best: storage.getItem("best") });
        let hasPassed = true;
        try {
          window.assertSameOnEveryMachine(newGame, () => {}, (game, _loop, _frameS, { beat }) => {
            Object.assign(game, { beat, frames: game.frames + Number(isWrong) });
            storage.clear();
            storage.setItem("best", 130);
            storage.last = beat;
          }, 1);
        } catch {
          hasPassed = false;
        }
        return [hasPassed, { ...storage }];
      }),
    ),
  );
  assert.deepEqual(outcomes, [true, false, true, false].map((hasPassed) => [hasPassed, { best: "10000", name: "José" }]));
});

test("the check runs in the page too, and leaves its clocks working", async (t) => {
  const { page, logged } = await playing(t);
  await page.evaluate("check()");
  const said = await page.evaluate(() => {
    const stamp = (game) => (game.atMs = performance.now());
    try {
      window.assertSameOnEveryMachine(() => ({}), () => {}, stamp);
    } catch (error) {
      return error.message;
    }
  });
  assert.match(said, /depends on `performance.now`, read in stamp /);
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
