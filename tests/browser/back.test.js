// Every way back to the lesson leads to where its reader was.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "./server.js";
import { PHONE, hears, launch, showFigure, visit } from "./site.js";

const LAPTOP = { viewport: { width: 1366, height: 650 } };

// Playwright turns the back/forward cache off, and loses track of a page that comes out of it.
const withTheCache = await launch({ ignoreDefaultArgs: ["--disable-back-forward-cache"] });

/** Runs a function in whichever page is showing, or gives nothing while there is none. */
async function inPage(devtools, look, ...values) {
  const expression = `(${look})(...${JSON.stringify(values)})`;
  const answer = await devtools.send("Runtime.evaluate", { expression, returnByValue: true }).catch(() => null);
  return answer?.result.value;
}

function figureState(scene) {
  const figure = document.querySelector(`figure[data-query*="${scene}"]`);
  const words = figure?.querySelector("iframe")?.contentDocument.querySelector("#transcript")?.textContent;
  return figure?.dataset.state === "live" && words && { words, hasButton: !figure.querySelector("button").hidden, wasKept: !!window.wasKept, top: scrollY };
}

for (const [name, browser] of [["kept", withTheCache], ["loaded again", undefined]]) {
  for (const [scene, keys, expected, hasButton] of [
    ["scene=shot", "k t", /\(Fixed step\)[^]*Cure: on/, false],
    ["scene=shot", "k p", /P: Resume[^]*Cure: on/, true],
    ["view=loop", "f", /P: Resume[^]*Machine: (?!144)/, true],
  ]) {
    test(`after ${keys} in ${scene}, Back to a page that was ${name} finds its switches, and a button if it waits`, async (t) => {
      const { page, press, devtools } = await visit(t, "lesson.html", { browser, ...LAPTOP });
      const figure = page.locator(`figure[data-query*="${scene}"]`).first();
      await showFigure(figure);
      await figure.locator("button").click();
      await figure.locator("button").waitFor({ state: "hidden" });
      await press(keys);
      await hears(figure.frameLocator("iframe"), expected);
      const top = await page.evaluate(() => Object.assign(window, { wasKept: true }).scrollY);

      for (let trip = 0; trip < 2; trip += 1) {
        await inPage(devtools, () => location.assign("notices.html"));
        await eventually("the other page", () => inPage(devtools, () => location.pathname === "/notices.html" && document.readyState === "complete"));
        await inPage(devtools, () => history.back());
        await eventually("the figure", () => inPage(devtools, figureState, scene));
        // Long enough for a frame that reloads itself to have done so.
        await sleep(1000);
        const state = await eventually("the figure", () => inPage(devtools, figureState, scene));
        assert.match(state.words, expected);
        assert.equal(/P: Resume/.test(state.words), hasButton);
        assert.deepEqual([state.hasButton, state.wasKept, state.top], [hasButton, name === "kept", top]);
      }
    });
  }
}

test("Back to another site's page finds the game in it as it was set", async (t) => {
  const { page, press, devtools } = await visit(t, "host.html", { browser: withTheCache });
  const game = page.frameLocator("iframe");
  await game.locator("#status").waitFor({ state: "hidden" });
  await game.locator("canvas").focus();
  await press("t");
  await hears(game, /\(Variable step\)/);
  await page.evaluate(() => (frames[0].isOld = true));
  await inPage(devtools, () => location.assign("notices.html"));
  await eventually("the other page", () => inPage(devtools, () => location.pathname === "/notices.html" && document.readyState === "complete"));
  await inPage(devtools, () => history.back());
  const words = await eventually("the game", () => inPage(devtools, () => !frames[0].isOld && frames[0].document.querySelector("#keys").textContent));
  assert.match(words, /\(Variable step\)/);
});

/** The block at the top of the window, and how much of it has gone under the bar. */
const placeIn = (page) =>
  page.evaluate(() => {
    const barPx = document.querySelector("body > nav").offsetHeight;
    const boxes = [...document.querySelectorAll("main > *")].map((block) => block.getBoundingClientRect());
    const index = boxes.findIndex((box) => box.height > 0 && box.bottom > barPx + 1);
    return index + (barPx - boxes[index].top) / boxes[index].height;
  });

/** The address names the section too, so that a link which is copied now leads there. */
async function assertIsAt(page, place) {
  await page.waitForLoadState("load");
  await eventually("the section's address", () => page.evaluate(() => location.hash === JSON.parse(sessionStorage.getItem("culebrilla/place")).sections[location.pathname.slice(1)]));
  await sleep(200);
  const found = await placeIn(page);
  assert.ok(Math.abs(found - place) < 0.1, `at ${found}, and not ${place}`);
}

/** Deep into a section, in the middle of a block. */
async function readOn(page, id, blocksOn) {
  await page.evaluate(([id, blocksOn]) => {
    const blocks = [...document.querySelectorAll("main > *")];
    const { top, height } = blocks[blocks.indexOf(document.getElementById(id)) + blocksOn].getBoundingClientRect();
    scrollBy(0, top + height / 2 - document.querySelector("body > nav").offsetHeight);
  }, [id, blocksOn]);
  await sleep(200);
  return placeIn(page);
}

test("both lessons have the same blocks, so a place in one is a place in the other", async (t) => {
  const blocksOf = async (name) => (await visit(t, name, { javaScriptEnabled: false })).page.locator("main > *").evaluateAll((all) => all.map((block) => block.tagName));
  assert.deepEqual(await blocksOf("leccion.html"), await blocksOf("lesson.html"));
});

for (const [device, settings] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`on a ${device}, the other language, the game and a source page all lead back to the paragraph`, async (t) => {
    const { page, press, started } = await visit(t, "lesson.html", settings);
    const place = await readOn(page, "in-javascript", 4);
    await page.getByRole("link", { name: "Español" }).click();
    await page.waitForURL(/leccion/);
    await assertIsAt(page, place);

    await page.locator("nav").getByText("Ir al juego").click();
    await page.waitForURL(/index\.html\?lang=es/);
    await started();
    await press("g");
    await page.waitForURL(/leccion/);
    await assertIsAt(page, place);

    await page.locator('a[href^="examples-loop.js.html"]').last().evaluate((link) => link.click());
    await page.waitForURL(/loop/);
    await page.locator('nav a[href$="/index.html?lang=es"]').waitFor();
    await page.getByRole("link", { name: "The lesson" }).click();
    await page.waitForURL(/lesson/);
    await assertIsAt(page, place);
  });
}

const ARRIVALS = {
  "at the top": (page) => page.goto(new URL("lesson.html", page.url()).href),
  "by a section's link": (page) => page.goto(new URL("lesson.html#a-jump", page.url()).href),
  "from the other language": async (page) => {
    await page.goto(new URL("leccion.html#un-salto", page.url()).href);
    await page.locator('a[hreflang][href$="#a-jump"]').click();
    await page.waitForURL(/lesson.html#a-jump/);
  },
  "by G": async (page) => {
    await page.goto(new URL("lesson.html#a-jump", page.url()).href);
    await page.locator('nav a[href^="index.html"]').click();
    await page.locator("canvas[tabindex]").waitFor();
    await page.locator("#status").waitFor({ state: "hidden" });
    await page.keyboard.press("g");
    await page.waitForURL(/lesson.html#a-jump/);
  },
};

for (const [arrival, arrive] of Object.entries(ARRIVALS)) {
  test(`for a reader who arrived ${arrival}, Back and Forward inside the lesson return to the paragraph that was left`, async (t) => {
    const { page } = await visit(t, "notices.html", LAPTOP);
    const assertReturnsTo = async (place, travel) => {
      await page.evaluate(travel);
      await sleep(500);
      const found = await placeIn(page);
      assert.ok(Math.abs(found - place) < 0.1, `at ${found}, and not ${place}`);
    };
    await arrive(page);
    const link = page.getByRole("link", { name: "below", exact: true });
    await link.evaluate((link) => link.scrollIntoView({ block: "center" }));
    await sleep(200);
    const before = await placeIn(page);
    await link.click();
    await page.waitForURL(/spiral/);
    const after = await readOn(page, "a-step-of-delay", 1);
    await assertReturnsTo(before, () => history.back());
    const later = await readOn(page, "a-shot", 1);
    await assertReturnsTo(after, () => history.forward());
    await assertReturnsTo(later, () => history.back());
    // The page is loaded again, and still knows both.
    await page.reload();
    await assertReturnsTo(later, () => {});
    await assertReturnsTo(after, () => history.forward());
    await page.goto(new URL("notices.html", page.url()).href);
    await page.goBack();
    await assertReturnsTo(after, () => {});
    await assertReturnsTo(later, () => history.back());
  });
}

test("a link to the section that the address names already goes there, and one Back returns", async (t) => {
  const { page } = await visit(t, "lesson.html", LAPTOP);
  const contents = page.locator('nav a[href="#contents"]');
  const places = [];
  for (const id of ["a-shot", "a-jump", "in-javascript"]) {
    places.unshift(await readOn(page, id, 1));
    await contents.dblclick({ delay: 50 });
    await sleep(500);
    assert.ok((await page.evaluate(() => scrollY)) < 300);
  }
  for (const place of places) {
    await page.evaluate(() => history.back());
    await sleep(500);
    const found = await placeIn(page);
    assert.ok(Math.abs(found - place) < 0.1, `at ${found}, and not ${place}`);
  }
});

test("after a way back has put a section in the address, Back from a link to that section returns", async (t) => {
  const { page } = await visit(t, "lesson.html", LAPTOP);
  const place = await readOn(page, "the-spiral-of-death", 3);
  await page.getByRole("link", { name: "Español" }).click();
  await page.waitForURL(/leccion/);
  await assertIsAt(page, place);
  await page.locator("#la-espiral-de-la-muerte a").evaluate((link) => link.click());
  await eventually("the heading", async () => (await placeIn(page)) < place - 2);
  await sleep(200);
  await page.evaluate(() => history.back());
  await sleep(300);
  await assertIsAt(page, place);
});

test("a figure keeps its switches in the other language", async (t) => {
  const { page, press } = await visit(t, "lesson.html", LAPTOP);
  const figure = page.locator('figure[data-query*="scene=shot"]');
  await showFigure(figure);
  await figure.locator("button").click();
  await press("k");
  await hears(figure.frameLocator("iframe"), /Cure: on/);
  await page.getByRole("link", { name: "Español" }).click();
  await hears(figure.frameLocator("iframe"), /Remedio: sí/);
});

test("the last section is remembered as itself, and a pasted link still means its heading", async (t) => {
  const { page } = await visit(t, "lesson.html#further-reading", LAPTOP);
  await page.locator('a[hreflang][href$="#para-seguir-leyendo"]').click();
  await page.waitForURL(/leccion/);
  await eventually("the end", () => page.evaluate(() => scrollY + innerHeight > document.documentElement.scrollHeight - 2));

  await readOn(page, "en-javascript", 4);
  await page.goto("about:blank");
  await page.goBack();
  await page.goto(new URL("lesson.html#in-javascript", page.url()).href);
  await eventually("the heading", async () => Math.abs((await page.locator("#in-javascript").boundingBox()).y) < 99);
});

test("Tab goes from the bar to what is in view, and Shift+Tab from there to the other language", async (t) => {
  const { page, press } = await visit(t, "lesson.html", LAPTOP);
  const scrolled = () => page.evaluate(() => scrollY);
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  await press("Tab");
  await page.evaluate(() => scrollBy(0, 4500));
  await press("Tab Tab Tab");
  assert.ok(Math.abs((await scrolled()) - 4500) < 650 && (await page.locator("main :focus").count()) === 1, `${await scrolled()}`);

  for (const [id, keys] of [["in-javascript", "Shift+Tab"], ["3-move-timers-and-cooldowns-to-game-time", "Tab Tab Shift+Tab Shift+Tab"]]) {
    await readOn(page, id, 1);
    const top = await scrolled();
    await press(keys);
    assert.equal(await focused(), "Español");
    // A link that was half under the bar is brought out when it gets the focus.
    assert.ok(Math.abs((await scrolled()) - top) < 50);
  }
  const place = await placeIn(page);
  await press("Enter");
  await page.waitForURL(/leccion/);
  await assertIsAt(page, place);
});
