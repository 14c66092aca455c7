// The site on paper, under zoom, through a screen reader, and where the game cannot run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { root } from "./server.js";
import { hears, open, showFigure, visit } from "./site.js";

for (const [name, answers] of [["lesson", "Answers"], ["leccion", "Respuestas"]]) {
  test(`${name}.html prints as a handout`, async (t) => {
    // As wide as the text of an A4 page.
    const { page } = await visit(t, `${name}.html`, { viewport: { width: 658, height: 900 } });
    await showFigure(page.locator("figure").nth(1));
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.locator("main > p").last().evaluate((text) => getComputedStyle(text).color), "rgb(0, 0, 0)");
    assert.equal(await page.locator(":is(nav, button, iframe):visible").count(), 0);
    assert.doesNotMatch(await page.locator("main").innerText(), /Open this in the lab|Abrir en el laboratorio/);
    const edges = await page.locator("td, img, pre").evaluateAll((all) => all.map((part) => part.getBoundingClientRect().right));
    assert.ok(Math.max(...edges) <= 658);

    const input = await page.pdf({ format: "A4" });
    const sheets = execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" }).trim().split("\f");
    assert.ok(sheets.at(-1).startsWith(answers));
    assert.deepEqual(sheets.filter((sheet) => /120\s+px/.test(sheet)), [sheets.at(-1)]);
    assert.ok(sheets.join("").includes("Time<Virtual>::set_relative_speed"), "the last column is whole");
    for (const link of await page.locator('main a[href^="https://"]').all()) assert.ok(sheets.join("").replace(/\s/g, "").includes(await link.getAttribute("href")));
    // A figure that is split is drawn on two sheets.
    const pictures = execFileSync("pdfimages", ["-list", "-"], { input, encoding: "utf8" }).match(/^ *\d+ +\d+ image /gm);
    assert.equal(pictures.length, await page.locator("figure").count());
  });

  test(`in ${name}.html the engines' table fits 1280 px, and a figure fits the window at 200%`, async (t) => {
    const { page } = await visit(t, `${name}.html`, { viewport: { width: 1280, height: 720 } });
    assert.ok(await page.locator(".table.wide").evaluate((table) => table.scrollWidth <= table.clientWidth));
    await page.setViewportSize({ width: 640, height: 330 });
    const { y, height } = await showFigure(page.locator("figure").first());
    const bar = await page.locator("body > nav").boundingBox();
    // A page scrolls by whole pixels, and is laid out in fractions of one.
    assert.ok(y > bar.height - 1 && y + height < 331, `from ${y} to ${y + height}`);
  });
}

test("a screen reader gets the question, the verdicts, the hint and the keys, each said once", async (t) => {
  const { page, press } = await open(t, "scene=jump&mode=variable");
  await hears(page, /reach the ledge\?[^]*(px[^]*){6}K: Cure/);
  const said = page.getByRole("log");
  // The two that fall short end last, so all five are waited for.
  await said.getByText(/[✓✕]/).nth(4).waitFor();
  const first = await said.innerText();
  for (const words of [/20 FPS: ✕ Only 135 px/, /uneven: ✕/, /1000 FPS: ✓/, /should peak/]) assert.match(first, words);
  assert.equal(await said.getAttribute("aria-live"), "polite");

  // Long enough for the jump to start again.
  await said.evaluate((log) => new MutationObserver(() => (window.hasChattered = true)).observe(log, { childList: true, subtree: true }));
  await sleep(7000);
  assert.equal(await page.evaluate(() => window.hasChattered), undefined);

  await press("t");
  await hears(page, /20 FPS: ✓ Lands 145 px/);
  assert.doesNotMatch(await said.innerText(), /Only 135/);
  await press("i");
  await hears(page, /cornisa\?/);
});

test("axe-core finds no fault in the lessons, the game or the other pages", async (t) => {
  for (const name of ["lesson.html", "leccion.html", "?scene=jump&hz=0", "", "notices.html", "examples-after.rs.html", "examples-check.md.html"]) {
    const { page, started } = await visit(t, name);
    if (name.startsWith("le")) await showFigure(page.locator("figure").nth(1));
    else await started();
    await page.evaluate(axe.source);
    const { violations, passes } = await page.evaluate(() => window.axe.run({ iframes: false }));
    assert.deepEqual(violations.map(({ id, nodes }) => `${name}: ${id} in ${nodes[0].html}`), []);
    assert.ok(passes.length > 9);
    await page.close();
  }
});

test("from disk, and in a sandboxed frame, the page names the cause and its remedy", async (t) => {
  for (const [name, words] of [["index", /opened from disk.*python3 -m http\.server/], ["leccion", /desde el disco.*python3 -m http\.server/]]) {
    const { page } = await visit(t, pathToFileURL(`${root}/target/site/${name}.html`).href, { mayFail: true });
    assert.match(await page.locator("#cannot-run:visible").textContent(), words);
  }
  for (const name of ["leccion", "notices"]) {
    const { page } = await visit(t, pathToFileURL(`${root}/target/site/${name}.html`).href, { mayFail: true });
    await page.emulateMedia({ media: "print" });
    assert.doesNotMatch(await page.locator("main").innerText(), /Abrir en el laboratorio/);
    await page.emulateMedia({ media: "screen" });
    await page.locator("nav").getByText("▶").click();
    await page.getByText(/opened from disk/).waitFor();
  }
  const { page } = await visit(t, "sandbox.html", { mayFail: true });
  assert.match(await page.frameLocator("iframe").locator("#cannot-run:visible").textContent(), /sandboxed frame.*allow-same-origin/);
});
