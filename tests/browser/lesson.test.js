import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { eventually, root } from "./server.js";
import { PHONE, address, is, visit } from "./site.js";

const [BUTTON, HOVERED, PRESSED] = [0x262c37, 0x474b53, 0x6c7585].map(is);

/** Scrolls a figure into view, waits for the game in it, and returns its place. */
async function show(figure) {
  await figure.evaluate((element) => element.scrollIntoView());
  await figure.locator("iframe.ready").waitFor({ timeout: 60_000 });
  return figure.locator("iframe").boundingBox();
}

for (const name of ["lesson", "leccion"]) {
  test(`in ${name}.html every figure starts, answers its controls and leaves the scrolling alone`, async (t) => {
    const { page, count, requests } = await visit(t, `${name}.html`);
    const figures = await page.locator("figure").all();
    assert.equal(figures.length, readFileSync(`${root}/docs/${name}.md`, "utf8").match(/^!\[/gm).length);
    const scrolled = () => page.evaluate(() => scrollY);
    for (const figure of figures) {
      const { y, height } = await show(figure);
      const [top, bottom] = [await scrolled(), Math.round(y + height)];
      // A click on the first button changes what it says, or else brings a sentence above it.
      const bar = [4, bottom - 70, 796, bottom - 2];
      const looks = async () => (await count(bar, PRESSED)) < 99 && `${await count(bar, is(0))} ${await count(bar, BUTTON)} ${await count(bar, HOVERED)}`;
      await page.mouse.move(60, bottom - 22);
      await eventually("the hover", async () => (await count(bar, HOVERED)) > 999);
      const before = await looks();
      await page.mouse.click(60, bottom - 22);
      await eventually(`an answer in ${await figure.getAttribute("data-query")}`, async () => ![before, false].includes(await looks()));
      assert.equal(await figure.frameLocator("iframe").locator("#messages").textContent(), "");
      assert.equal(await scrolled(), top);
      await page.mouse.wheel(0, 20);
      await eventually("the wheel to scroll the page", async () => (await scrolled()) === top + 20);
      assert.ok((await page.locator("iframe").count()) <= 2);
    }
    assert.equal(requests.filter((url) => url.endsWith(".wasm")).length, 1);
    assert.deepEqual(requests.filter((url) => !url.startsWith(address)), []);
    await page.locator("nav a").click();
    await page.locator("#status").waitFor({ state: "hidden" });
  });
}

test("on a phone nothing is wider than the screen, and a swipe over a figure scrolls the page", async (t) => {
  const { page, swipe } = await visit(t, "leccion.html", PHONE);
  await show(page.locator("figure").first());
  const top = await page.evaluate(() => scrollY);
  await page.touchscreen.tap(200, 200);
  await swipe([200, 400], [200, 370], [200, 330], [200, 280]);
  await eventually("the page to scroll", () => page.evaluate((top) => scrollY > top + 50, top));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("under reduced motion a figure waits to be started, which the keyboard can do", async (t) => {
  const { page, press, requests } = await visit(t, "lesson.html", { reducedMotion: "reduce" });
  await press("Tab Tab Tab");
  assert.match(await page.locator(":focus").textContent(), /Start this figure/);
  assert.deepEqual([await page.locator("iframe").count(), requests.some((url) => url.endsWith(".wasm"))], [0, false]);
  await press("Enter");
  const isInFigure = () => page.evaluate(() => document.activeElement.matches("iframe.ready"));
  await eventually("the figure to take the focus", isInFigure);
  const top = await page.evaluate(() => scrollY);
  await press("ArrowDown");
  await eventually("the arrow to scroll the page", () => page.evaluate((top) => scrollY > top, top));
  await press("Tab");
  assert.equal(await isInFigure(), false);
});

test("without WebGL, or without the game, the pictures stand in", async (t) => {
  for (const settings of [
    { prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) },
    { routes: { "**/*.wasm": (route) => route.abort() }, mayFail: true },
  ]) {
    const { page, sees } = await visit(t, "lesson.html", settings);
    await page.locator("figure").first().evaluate((element) => element.scrollIntoView());
    await page.waitForLoadState("networkidle");
    await sees("the picture's ledges", [0, 100, 800, 300], (red, green, blue) => red > 120 && red < 150 && green < 100 && blue < 60);
    assert.equal(await page.locator("iframe.ready").count(), 0);
  }
});
