// examples/loop.js: its check under Node, and its loop in a browser.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { SAFE_OUTCOMES, savingOutcomes } from "./saves.js";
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
  for (const release of ["6e2b396", "2c79aa8"]) {
    copyFileSync(`${root}/tests/fixtures/released/loop-${release}.js`, `${folder}/loop.js`);
    assert.equal(spawnSync(process.execPath, [`${folder}/loop.js`], { encoding: "utf8" }).stdout, "Every machine plays the same game.\n", release);
  }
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
  <form onsubmit="event.preventDefault(); window.clicks += 1">
    <input type="range"><input type="radio" name="level"><label><input type="radio" name="level">Hard</label>
    <select><option>1<option selected>2</select><select size="2"><option>1<option>2</select><input type="submit">
    <button type="button" id="quiet" onpointerdown="event.stopPropagation()" onclick="event.stopPropagation(); window.clicks += 1">Quiet</button>
  </form>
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
  await page.getByText("Go").focus();
  await press("Space Enter ArrowRight");
  assert.deepEqual(await eventually("a press", () => page.evaluate(() => window.seen.length > 0 && window.seen)), ["ArrowRight"]);
  assert.equal(await page.evaluate(() => window.clicks), 2);
});

const takesPresses = (page, count) => eventually(`${count} presses`, () => page.evaluate((count) => window.seen.length === count && window.seen.splice(0), count));
const settings = (page) => page.locator("input, select").evaluateAll((all) => [window.clicks, scrollY, ...all.map((control) => [control.value, control.checked])]);

test("after a click on any control but a field for typing, the keys are the game's alone", async (t) => {
  const { page, press } = await playing(t);
  for (const name of ["text=Go", "[type=checkbox]", "a", "[type=range]", "[type=radio] >> nth=0", "text=Hard", "select >> nth=0", "[size] >> text=2", "[type=submit]", "#quiet"]) {
    // As slowly as a hand, so that an open list takes the release and the page gets no click.
    await page.locator(name).click({ delay: 150 });
    if (name.startsWith("select")) {
      assert.equal(await page.locator("select:open").count(), 1);
      await press("Escape");
    }
    const before = await settings(page);
    await press("ArrowLeft Space Enter");
    await takesPresses(page, 3);
    assert.deepEqual(await settings(page), before, name);
  }
  assert.equal(await page.evaluate(() => window.clicks), 3);
  await page.locator("textarea").click();
  await press("a Space b");
  assert.equal(await page.locator("textarea").inputValue(), "a b");
});

test("whoever comes to a control by Tab has its keys, even after a click", async (t) => {
  const { page, press } = await playing(t);
  await page.locator("[type=checkbox]").click();
  await press("Tab Tab ArrowLeft Tab Space Tab ArrowLeft");
  assert.equal(await page.locator("[type=range]").inputValue(), "49");
  assert.ok(await page.locator("[type=radio]").first().isChecked());
  assert.equal(await page.locator("select").first().inputValue(), "1");
  await page.locator("[size] >> text=2").click();
  await press("Tab Shift+Tab Space");
  assert.equal(await page.locator("[size]:focus").count(), 1);
  assert.deepEqual(await page.evaluate(() => window.seen), []);
});

test("the click that calls listen gives the game its keys", async (t) => {
  const withoutItsStart = source.slice(source.indexOf("const STEP_S"), source.indexOf("// Node has no page"));
  const body = `<link rel="icon" href="icon.png"><button onclick="window.late = newLoop(); listen(late); this.nextSibling.focus()">Start</button><button>Pause</button><script>${withoutItsStart}</script>`;
  const { page, press } = await visit(t, "late.html", { routes: { "**/late.html": (route) => route.fulfill({ contentType: "text/html", body }) } });
  await press("Tab");
  await page.getByText("Start").click();
  await press("Space Space");
  assert.deepEqual(await page.evaluate(() => window.late.presses), ["Space", "Space"]);
});

test("a control that the page focuses some time after a click has its keys", async (t) => {
  const { page, press } = await playing(t);
  await page.locator("canvas").click();
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  await page.getByText("Go").focus();
  await press("Enter");
  assert.equal(await page.evaluate(() => window.clicks), 1);
  await page.locator("[size] >> text=2").click();
  await press("Space");
  await page.locator("[size]").focus();
  await press("Space");
  assert.equal(await page.locator("[size]:focus").count(), 1);
});

test("Ctrl and Alt make shortcuts, unless they are among the game's keys", async (t) => {
  const { page, press } = await playing(t);
  for (const modifier of ["Control", "Alt"]) {
    await press(`${modifier}+Space Enter`);
    assert.deepEqual(await takesPresses(page, 1), ["Enter"]);
    await page.evaluate(`KEYS.push("${modifier}Left")`);
    await press(`${modifier}+Space`);
    assert.deepEqual(await takesPresses(page, 2), [`${modifier}Left`, "Space"]);
  }
});

test("every play gets a fresh copy of the saves, and the real ones are never written, whether it passes or fails", async (t) => {
  const { page } = await playing(t);
  assert.deepEqual(await page.evaluate(savingOutcomes), SAFE_OUTCOMES);
});

test("in Chromium, a property of a storage that was kept under another name goes to the copy too", async (t) => {
  const { page } = await playing(t);
  const seenOutside = await page.evaluate(() => {
    const outside = document.body.appendChild(document.createElement("iframe")).contentWindow.localStorage;
    const kept = Object.assign(localStorage, { best: 10000 });
    const seen = new Set();
    window.assertSameOnEveryMachine(() => [kept.best], () => {}, (game, _loop, _frameS, { beat }) => {
      kept.best = game[1] = beat;
      seen.add(outside.best);
    }, 1);
    return [...seen, outside.best];
  });
  assert.deepEqual(seenOutside, ["10000", "10000"]);
});

test("a write that no copy can stop is undone for each play, and for the player", async (t) => {
  const { page } = await playing(t);
  const saves = await page.evaluate(() => {
    localStorage.best = 10000;
    const [load, save] = [localStorage.getItem, localStorage.setItem].map((method) => method.bind(localStorage));
    window.assertSameOnEveryMachine(() => [load("best")], () => {}, (game, _loop, _frameS, { beat }) => ["best", "last"].forEach((key) => save(key, (game[1] = beat))), 1);
    return { ...localStorage };
  });
  assert.deepEqual(saves, { best: "10000" });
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
  assert.deepEqual(verdicts, ["it passed", "game.thing.toJSON().x", "game.thing.toJSON().y", "game.thing.toJSON().e", 'game.thing.get("a")', ...passed]);
});
