// The lesson's figures: each is the game in a frame.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { eventually, root } from "./server.js";
import { PHONE, address, hears, is, showFigure, transcript, visit } from "./site.js";

const [BUTTON, HOVERED, PRESSED] = [0x262c37, 0x474b53, 0x6c7585].map(is);
const figureWith = (page, parameter) => page.locator(`figure[data-query*="${parameter}"]`).first();

async function giveTheKeysTo(figure) {
  await showFigure(figure);
  await figure.frameLocator("iframe").locator("canvas").focus();
}

test("every figure but the first waits, starts, answers its controls and leaves the scrolling alone", async (t) => {
  const { page, count, requests } = await visit(t, "lesson.html");
  const figures = await page.locator("figure").all();
  assert.equal(figures.length, readFileSync(`${root}/docs/lesson.md`, "utf8").match(/^!\[/gm).length);
  const scrolled = () => page.evaluate(() => scrollY);
  for (const [index, figure] of figures.entries()) {
    const { y, height } = await showFigure(figure);
    const [top, bottom, game] = [await scrolled(), Math.round(y + height), figure.frameLocator("iframe")];
    await hears(game, index > 0 ? /P: Resume/ : /P: Paus/);
    if (index > 0) {
      assert.doesNotMatch(await transcript(game), /: [✓✕]/);
      await figure.locator("button").click();
      // The Loop view's button runs one frame, and stays paused.
      await hears(game, /view=loop/.test(await figure.getAttribute("data-query")) ? /0\.0 \+ \d/ : /P: Paus/);
    }
    // A click on the first button changes what it says, or else brings a sentence above it.
    const bar = [4, bottom - 70, 796, bottom - 2];
    const looks = async () => (await count(bar, PRESSED)) < 99 && `${await count(bar, is(0))} ${await count(bar, BUTTON)} ${await count(bar, HOVERED)}`;
    // The side of a switch that is lit has nothing to answer.
    const x = /mode=fixed.*figure=step/.test(await figure.getAttribute("data-query")) ? 230 : 60;
    await page.mouse.move(x, bottom - 22);
    await eventually("the hover", async () => (await count(bar, HOVERED)) > 999);
    const before = await looks();
    await page.mouse.click(x, bottom - 22);
    await eventually(`an answer in ${await figure.getAttribute("data-query")}`, async () => ![before, false].includes(await looks()));
    assert.equal(await game.locator("#messages").textContent(), "");
    assert.equal(await scrolled(), top);
    await page.mouse.wheel(0, 20);
    await eventually("the wheel to scroll the page", async () => (await scrolled()) === top + 20);
    assert.ok((await page.locator("iframe").count()) <= 2);
  }
  assert.equal(requests.filter((url) => url.includes(".wasm")).length, 1);
  assert.deepEqual(requests.filter((url) => !url.startsWith(address)), []);
});

test("the Spanish lesson has the same figures", async (t) => {
  const queries = async (name) => {
    const { page } = await visit(t, name, { javaScriptEnabled: false });
    return Promise.all((await page.locator("figure").all()).map((figure) => figure.getAttribute("data-query")));
  };
  assert.deepEqual(await queries("leccion.html"), (await queries("lesson.html")).map((query) => query.replace("lang=en", "lang=es")));
});

function countPictures() {
  const clear = WebGLRenderingContext.prototype.clear;
  WebGLRenderingContext.prototype.clear = function (mask) {
    window.pictures = (window.pictures ?? 0) + 1;
    return clear.call(this, mask);
  };
}

test("a figure that waits draws nothing more, and gives no answer away", async (t) => {
  const { page } = await visit(t, "lesson.html#a-shot", { prepare: countPictures });
  const figure = figureWith(page, "scene=shot");
  await showFigure(figure);
  const game = figure.frameLocator("iframe");
  const pictures = () => game.locator("canvas").evaluate(() => window.pictures);
  await eventually("the figure to rest", async () => (await pictures()) === (await sleep(1000).then(pictures)));
  assert.doesNotMatch(await transcript(game), /\d steps|✕/);
  const atRest = await pictures();
  await figure.locator("button").click();
  await hears(game, /20 FPS: ✕ Skipped/);
  assert.ok((await pictures()) > atRest);
});

test("a figure keeps its switches when it leaves the view", async (t) => {
  const { page, press } = await visit(t, "lesson.html");
  const figure = figureWith(page, "scene=shot");
  const game = figure.frameLocator("iframe");
  await showFigure(figure);
  await figure.locator("button").click();
  await press("k t");
  await hears(game, /\(Fixed step\)[^]*Cure: on/);

  await page.evaluate(() => scrollBy(0, 4000));
  await figure.locator("iframe").waitFor({ state: "detached" });

  await showFigure(figure);
  await hears(game, /\(Fixed step\)[^]*Cure: on/);
  assert.equal(await figure.locator("a").evaluate((link) => link.search), "?view=race&scene=shot&mode=fixed&cure=1&lang=en");
});

test("Tab goes on from what is in view, whatever last had the focus", async (t) => {
  const { page, press } = await visit(t, "lesson.html", { viewport: { width: 1366, height: 650 } });
  const scrolled = () => page.evaluate(() => scrollY);
  const focuses = {
    nothing: async () => {},
    "a link": () => page.locator("#contents a").first().focus(),
    "a figure": async () => {
      await showFigure(figureWith(page, "scene=shot"));
      await figureWith(page, "scene=shot").locator("button").click();
    },
  };
  for (const [name, takeFocus] of Object.entries(focuses)) {
    await takeFocus();
    for (const key of ["Tab", "Shift+Tab"]) {
      // As PageDown does. `scrollIntoView` would also tell Chromium where Tab is to start, and so hide the fault.
      await page.evaluate(() => scrollBy(0, 2400));
      await sleep(300);
      const top = await scrolled();
      await press(key);
      assert.ok(Math.abs((await scrolled()) - top) < 650, `${key} after ${name}: from ${top} to ${await scrolled()}`);
    }
  }
});

test("a figure keeps its Start button until it moves, and gives no other instruction", async (t) => {
  const { page, press } = await visit(t, "lesson.html");
  for (const [parameter, key] of [["scene=shot", "p"], ["view=loop", "n"]]) {
    const figure = figureWith(page, parameter);
    const game = figure.frameLocator("iframe");
    const { y } = await showFigure(figure);
    await hears(game, /Paused\./);
    await page.mouse.click(100, y + 120);
    await sleep(300);
    assert.doesNotMatch(await transcript(game), /Press|Click/);
    assert.ok(await figure.locator("button").isVisible());
    await press(key);
    await figure.locator("button").waitFor({ state: "hidden" });
  }
});

test("Hitch on a figure that waits starts it", async (t) => {
  const { page, press } = await visit(t, "lesson.html");
  const figure = figureWith(page, "hitch");
  await giveTheKeysTo(figure);
  await press("h");
  await figure.locator("button").waitFor({ state: "hidden" });
  await hears(figure.frameLocator("iframe"), /One frame lasts/);
});

test("every key that scrolls the lesson does so from inside a figure too", async (t) => {
  const { page, press } = await visit(t, "lesson.html");
  const figure = figureWith(page, "scene=shot");
  for (const [key, sign] of [["Space", 1], ["Shift+Space", -1], ["PageDown", 1], ["PageUp", -1], ["ArrowUp", -1], ["End", 1]]) {
    await giveTheKeysTo(figure);
    const top = await page.evaluate(() => scrollY);
    await press(key);
    await eventually(`${key} to scroll`, async () => sign * ((await page.evaluate(() => scrollY)) - top) > 30);
    // Smooth scrolling must end before the figure is brought back.
    await eventually("the page to rest", async () => (await page.evaluate(() => scrollY)) === (await sleep(300).then(() => page.evaluate(() => scrollY))));
  }
});

test("a figure of the game itself keeps Space and the arrows", async (t) => {
  const body = `<link rel="icon" href="icon.png"><iframe src="index.html?figure=step" width="800" height="500"></iframe>`;
  const { page, press } = await visit(t, "own.html", { routes: { "**/own.html": (route) => route.fulfill({ contentType: "text/html", body }) } });
  const game = page.frameLocator("iframe");
  await game.locator("#status").waitFor({ state: "hidden" });
  await game.locator("canvas").focus();
  await press("Space ArrowUp");
  await hears(game, /You hit the border/);
});

test("a figure shows its keys only while it has the focus, even once it has fallen asleep", async (t) => {
  const { page, count } = await visit(t, "lesson.html", { prepare: countPictures });
  const figure = figureWith(page, "scene=shot");
  const pictures = () => figure.frameLocator("iframe").locator("canvas").evaluate(() => window.pictures);
  const { y, height } = await showFigure(figure);
  const showsT = async () => (await count([0, Math.round(y + height) - 36, 26, Math.round(y + height) - 4], (red, green, blue) => red > 200 && green > 160 && blue < 120)) > 5;
  assert.equal(await showsT(), false);
  for (const [target, isShown] of [[figure.frameLocator("iframe").locator("canvas"), true], [page.locator("nav a").first(), false]]) {
    await eventually("the figure to rest", async () => (await pictures()) === (await sleep(1000).then(pictures)));
    const atRest = await pictures();
    await target.evaluate((element) => element.focus({ preventScroll: true }));
    // Taking a screenshot would wake it too, so it must draw before that.
    await eventually("a new picture", async () => (await pictures()) > atRest);
    await eventually(`T to be ${isShown ? "shown" : "hidden"}`, async () => (await showsT()) === isShown);
  }
});

test("a figure whose top is under the bar is painted whole", async (t) => {
  const { page } = await visit(t, "lesson.html", { viewport: { width: 1366, height: 650 } });
  await showFigure(page.locator("figure").first());
  await page.evaluate(() => scrollBy(0, 140));
  await sleep(1000);
  const { data } = PNG.sync.read(await page.screenshot());
  assert.equal(data.filter((alpha, at) => at % 4 === 3 && alpha < 255).length, 0);
});

test("no switch speaks of interpolation before the lesson has", async (t) => {
  const { page, press } = await visit(t, "lesson.html");
  const figure = figureWith(page, "scene=jump");
  await giveTheKeysTo(figure);
  await press("t");
  await hears(figure.frameLocator("iframe"), /\(Fixed step\)/);
  assert.doesNotMatch(await transcript(figure.frameLocator("iframe")), /interpolat/i);
});

test("a figure whose download fails says so, and can be tried again", async (t) => {
  for (const part of ["**/*.wasm*", "**/gl.js*", "**/index.html*"]) {
    let isOffline = true;
    const routes = { [part]: (route) => (isOffline ? route.abort() : route.continue()) };
    const { page } = await visit(t, "leccion.html#un-disparo", { routes, mayFail: true });
    const figure = figureWith(page, "scene=shot");
    await figure.getByText("Esta figura no se ha descargado").waitFor();
    isOffline = false;
    await figure.getByRole("button", { name: "Reintentar" }).click();
    await showFigure(figure);
    await figure.getByRole("button", { name: "Poner en marcha" }).click();
    await hears(figure.frameLocator("iframe"), /20 FPS: ✕/);
  }
});

test("on a phone nothing is wider than the screen, and a swipe over a figure scrolls the page", async (t) => {
  const { page, swipe } = await visit(t, "leccion.html", PHONE);
  await showFigure(page.locator("figure").first());
  const top = await page.evaluate(() => scrollY);
  await page.touchscreen.tap(200, 200);
  await swipe([200, 400], [200, 370], [200, 330], [200, 280]);
  await eventually("the page to scroll", () => page.evaluate((top) => scrollY > top + 50, top));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("a figure that a finger starts names no keys, and one left paused waits again", async (t) => {
  const { page } = await visit(t, "lesson.html", PHONE);
  const figure = figureWith(page, "view=loop");
  await showFigure(figure);
  await figure.getByRole("button", { name: "Run the first frame" }).tap();
  await hears(figure.frameLocator("iframe"), /0\.0 \+ 6\.9/);
  await sleep(1500);
  assert.doesNotMatch(await transcript(figure.frameLocator("iframe")), /Press [PN]/);
  await page.evaluate(() => scrollTo(0, 0));
  await figure.locator("iframe").waitFor({ state: "detached" });
  await showFigure(figure);
  await figure.getByRole("button", { name: "Run the first frame" }).waitFor();
});

test("under reduced motion the first figure waits too, and the keyboard can start it and leave it", async (t) => {
  const { page, press } = await visit(t, "lesson.html", { reducedMotion: "reduce" });
  const figure = page.locator("figure").first();
  await page.locator("#contents a").last().focus();
  await showFigure(figure);
  await hears(figure.frameLocator("iframe"), /P: Resume/);
  await press("Tab");
  assert.match(await page.locator(":focus").textContent(), /Start this figure/);
  await press("Enter");
  await hears(figure.frameLocator("iframe"), /Lands/);
  const isInFigure = () => page.evaluate(() => document.activeElement.matches("iframe"));
  assert.equal(await isInFigure(), true);
  const top = await page.evaluate(() => scrollY);
  await press("ArrowDown");
  await eventually("the arrow to scroll the page", () => page.evaluate((top) => scrollY > top, top));
  await press("Tab");
  assert.equal(await isInFigure(), false);
});

test("without WebGL the page says so, and the pictures stand in", async (t) => {
  const { page, sees } = await visit(t, "lesson.html", { prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  await page.getByText("WebGL turned off").waitFor();
  await page.locator("figure").first().evaluate((element) => element.scrollIntoView());
  await sees("the picture's ledges", [0, 100, 800, 300], (red, green, blue) => red > 120 && red < 150 && green < 100 && blue < 60);
  assert.equal(await page.locator("iframe").count(), 0);
});
