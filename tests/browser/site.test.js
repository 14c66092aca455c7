import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { eventually, open, root } from "./site.js";

const AHEAD = [190, 320, 595, 355];
const RECORDS_LINE = [200, 220, 600, 240];
const MODE_BADGE = [8, 4, 28, 24];
const isFlame = (red, green, blue) => red > 235 && green > 140 && blue < 110;
const isText = (red, green, blue) => red > 150 && green > 150 && blue > 150;
const isRed = (red, green, blue) => red > 240 && green < 140 && blue < 130;
const isPanel = (red, green, blue) => red === 0x1d && green === 0x22 && blue === 0x2b;
const steps = (replay) => [...replay.matchAll(/^(\d+) /gm)].reduce((sum, line) => sum + Number(line[1]), 0);

test("the site is under 1 MB gzipped", () => {
  const site = `${root}/target/site`;
  const sizes = readdirSync(site).map((name) => gzipSync(readFileSync(`${site}/${name}`)).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 1_000_000);
});

test("keys play, a shot is drawn and heard, and the page does not scroll", async (t) => {
  const prepare = () => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...times) {
      window.loudest = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b), window.loudest ?? 0);
      return start.apply(this, times);
    };
    addEventListener("keydown", (event) => (window.wouldScroll ||= /Arrow| /.test(event.key) && !event.defaultPrevented));
  };
  const { page, press, count, sees } = await open(t, "seed=1&fps=20", { prepare });
  assert.equal(await count(AHEAD, isFlame), 0);
  await press("o Space p n ArrowRight Space n n");
  await sees("the bullet", AHEAD, isFlame);
  await eventually("a sound", () => page.evaluate(() => window.loudest > 0.1));
  assert.equal(await page.evaluate(() => window.wouldScroll), false);
});

test("a record is still there after a reload", async (t) => {
  const { page, press, count, started, stored } = await open(t, "seed=1");
  const withNoRecord = await count(RECORDS_LINE, isText);
  await press("Space");
  assert.match(await eventually("the record", () => stored("records.txt")), /length 6 seconds 2.300/);
  await page.reload();
  await started();
  assert.ok((await count(RECORDS_LINE, isText)) > 1.5 * withNoRecord);
  assert.match(await stored("last.replay"), /^culebrilla replay 1/);
});

test("a phone taps to start and fire, swipes to steer, and has buttons", async (t) => {
  const phone = { viewport: { width: 390, height: 700 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
  const { page, context, sees, stored, press } = await open(t, "seed=1", phone);
  const touch = await context.newCDPSession(page);
  await press("o");
  await page.touchscreen.tap(200, 300);
  await page.touchscreen.tap(200, 300);
  for (const [type, touchPoints] of [["touchStart", [{ x: 200, y: 400 }]], ["touchMove", [{ x: 205, y: 330 }]], ["touchEnd", []]]) {
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await press("o");
  assert.match(await eventually("the run", () => stored("last.replay")), / hold[^]* up/);
  await page.getByText("Mode").tap();
  await sees("the naive mode", MODE_BADGE, isRed);
  await page.getByText("View").tap();
  await sees("the race", [10, 150, 790, 220], isPanel);
});

test("a hidden tab pauses, with no burst afterwards, and closing saves the run", async (t) => {
  const { page, press, sees, started, stored } = await open(t, "seed=1");
  const show = (state) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, state);
  await press("o Space");
  await sees("that slow motion sets no record", [200, 55, 600, 70], isText);
  await show("hidden");
  await press("o");
  await sleep(3000);
  await show("visible");
  await sees("the pause", [330, 110, 470, 136], isText);
  await page.reload();
  await started();
  // Three more seconds of play would have ended at the first stone, on step 138.
  assert.ok(steps(await stored("last.replay")) < 138);
});

test("a lesson link opens its view, and every view draws", async (t) => {
  const { page, press, sees } = await open(t, "view=race&mode=naive&lang=es&fps=20");
  await sees("the naive mode", MODE_BADGE, isRed);
  await sees("the fastest bullet at the finish", [740, 430, 790, 470], isFlame);
  assert.equal(await page.getAttribute("html", "lang"), "es");
  await press("Tab");
  await sees("the loop's code", [10, 380, 790, 440], isText);
  await press("Tab");
  await sees("the variable loop going astray", [400, 104, 800, 330], isRed);
});

test("the language follows the browser's", async (t) => {
  const tagline = async (query, locale) => (await open(t, query, { locale })).count([200, 185, 600, 208], isText);
  const spanish = await tagline("", "es-MX");
  assert.equal(spanish, await tagline("lang=es", "en-US"));
  assert.notEqual(spanish, await tagline("", "en-US"));
});

test("a bad value is named as text, and the rest of the link works", async (t) => {
  const { page, sees } = await open(t, `hz=${encodeURIComponent("<img src=x>")}&mode=naive&log=x&colour=red`);
  const messages = await page.locator("#messages p").allTextContents();
  assert.equal(messages[0], "'hz=<img src=x>': use a whole number from 1 to 1000");
  assert.deepEqual([messages.length, await page.locator("img").count()], [3, 0]);
  await sees("the naive mode", MODE_BADGE, isRed);
});

test("the game plays when storage is refused", async (t) => {
  const prepare = () => Object.defineProperty(window, "localStorage", { get: () => window.noSuchThing() });
  const { page, press, sees } = await open(t, "seed=1", { prepare });
  await press("Space");
  await sees("the crash", [200, 110, 600, 150], isRed);
  assert.equal(await page.locator("#messages p").count(), 1);
});

test("replays end with the same checksums as natively", async (t) => {
  for (const row of readFileSync(`${root}/tests/fixtures/replay-results.txt`, "utf8").trim().split("\n")) {
    const [name, ...line] = row.split(" ");
    await t.test(name, async (t) => assert.deepEqual((await open(t, `replay=${name}`)).infos, [line.join(" ")]));
  }
});
