// The lesson as a page: its addresses, its links and its exercises.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { eventually, root } from "./server.js";
import { PHONE, address, hears, visit } from "./site.js";

/** Each line has a section's address in English and in Spanish. People have linked to them, so none may change. */
const RELEASED = readFileSync(`${root}/tests/fixtures/released/sections.txt`, "utf8").trim().split("\n").map((line) => line.trim().split(" "));

const isAtTop = (page, id) =>
  eventually(`#${id} at the top`, async () => Math.abs((await page.locator(`[id="${id}"]`).boundingBox()).y) < 99);

for (const [column, name] of ["lesson", "leccion"].entries()) {
  test(`${name}.html keeps its released addresses, and every link in it leads somewhere`, async (t) => {
    const { page } = await visit(t, `${name}.html`);
    const pairs = await page.locator("[data-other]").evaluateAll((all) => all.map((heading) => [heading.id, heading.dataset.other]));
    for (const pair of RELEASED) assert.deepEqual(pairs.find(([id]) => id === pair[column]), [pair[column], pair[1 - column]]);
    assert.equal(await page.locator("#contents a").count(), await page.locator("h2[id]").count());

    const links = new Set(await page.locator("a").evaluateAll((all) => all.map((link) => link.getAttribute("href"))));
    for (const wanted of ["examples-platformer.rs.html", "examples-loop.js.html", "examples-check.md.html", "culebrilla-source.tar.gz", "https://gafferongames.com/post/fix_your_timestep/"]) assert.ok(links.has(wanted), wanted);
    for (const link of links) {
      if (link.startsWith("#")) assert.equal(await page.locator(`[id="${link.slice(1)}"]`).count(), 1, link);
      else if (!link.startsWith("https://")) assert.equal((await page.request.get(new URL(link, address).href)).status(), 200, link);
    }
    assert.doesNotMatch(await page.locator("main").innerText(), /cargo run -- --/);
  });

  test(`a pasted link to ${name}.html has a title, a description and a picture in its language`, async (t) => {
    const { page } = await visit(t, `${name}.html`, { javaScriptEnabled: false });
    const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
    assert.equal(await tag("title"), await page.locator("h1").textContent());
    assert.match(await tag("description"), [/time steps/, /Paso fijo/][column]);
    assert.match(await tag("image"), [/-en\.png$/, /-es\.png$/][column]);
    assert.equal((await page.request.get(`${address}/${await tag("image")}`)).status(), 200);
  });
}

test("the check's reference has its own title, and its links and the lesson's lead to what they name", async (t) => {
  const { page } = await visit(t, "leccion.html");
  await page.getByRole("link", { name: "ejecutar también su fotograma" }).click();
  await isAtTop(page, "a-framework-that-owns-the-loop");
  assert.equal(await page.title(), "The JavaScript check");
  const links = new Set(await page.locator("main a").evaluateAll((all) => all.map((link) => link.href)));
  for (const wanted of ["examples-check.js.html", "examples-loop.js.html", "lesson.html#your-own-game"]) assert.ok(links.has(`${address}/${wanted}`), wanted);
  for (const link of links) {
    assert.equal((await page.request.get(link)).status(), 200, link);
    await page.goto(link);
    if (link.includes("#")) assert.equal(await page.locator(new URL(link).hash).count(), 1, link);
  }
});

test("a change of language keeps the section, and so does a visit to the game", async (t) => {
  const { page, press, started } = await visit(t, "lesson.html", { viewport: { width: 1366, height: 650 } });
  await page.locator("#a-camera-that-follows").evaluate((heading) => heading.scrollIntoView());
  await page.locator('a[hreflang][href*="sigue"]').click();
  await isAtTop(page, "una-cámara-que-sigue");
  await page.locator("#la-espiral-de-la-muerte").evaluate((heading) => heading.scrollIntoView());
  await page.locator('a[hreflang][href$="death"]').waitFor();
  await page.locator("nav").getByText("Ir al juego").click();
  await page.waitForURL(/index\.html\?/);
  await started();
  await press("g");
  await page.waitForURL(/leccion/);
  await isAtTop(page, "la-espiral-de-la-muerte");
});

test("turning a phone keeps the place, and the bar stays in sight", async (t) => {
  // Safari has no scroll anchoring.
  const { page } = await visit(t, "lesson.html", PHONE);
  await page.addStyleTag({ content: "* { overflow-anchor: none; }" });
  await page.locator("#the-spiral-of-death").evaluate((heading) => heading.scrollIntoView());
  await page.locator('a[hreflang][href$="muerte"]').waitFor();
  for (const viewport of [{ width: 844, height: 390 }, PHONE.viewport]) {
    await page.setViewportSize(viewport);
    await isAtTop(page, "the-spiral-of-death");
    assert.equal((await page.locator("body > nav").boundingBox()).y, 0);
  }
});

test("however tall the bar is, a linked heading is just under it", async (t) => {
  const largeText = (route) => route.fulfill({ contentType: "text/css", body: readFileSync(`${root}/web/lesson.css`, "utf8") + "body > nav { font-size: 24px; }" });
  const screens = [[320, 568], [360, 640, { "**/lesson.css*": largeText }], [844, 390], [1366, 650]];
  for (const [width, height, routes] of screens) {
    const { page } = await visit(t, "leccion.html#la-espiral-de-la-muerte", { viewport: { width, height }, routes });
    const isUnderTheBar = (id) =>
      eventually(`#${id} under the bar at ${width} px`, async () => {
        const gapPx = (await page.locator(`[id="${id}"]`).boundingBox()).y - (await page.locator("body > nav").boundingBox()).height;
        return gapPx > -1.5 && gapPx < 20;
      });
    await isUnderTheBar("la-espiral-de-la-muerte");
    await page.evaluate(() => (location.hash = "un-salto"));
    await isUnderTheBar("un-salto");
  }
});

test("a link to a section survives its sentence's punctuation", async (t) => {
  for (const ending of [").", ">", "»", ">.", "».", '".', "»),", "”…", "&"]) {
    for (const [name, id] of [["lesson", "a-jump"], ["leccion", "4-paso-fijo-con-interpolación"]]) {
      const { page } = await visit(t, `${name}.html#${id}${ending}`);
      await isAtTop(page, id);
      await page.close();
    }
  }
});

test("a quoted file opens whole, at the quoted line, and leads back to where it was opened from", async (t) => {
  const { page } = await visit(t, "lesson.html#4-queue-presses");
  await page.locator('a[hreflang][href*="#4-"]').waitFor();
  // The section before this one is now at the top of the window.
  await page.evaluate(() => scrollBy(0, -250));
  await page.locator('a[hreflang][href*="#3-"]').waitFor();
  const headingY = (await page.locator('[id="4-queue-presses"]').boundingBox()).y;
  await page.locator('[id="4-queue-presses"] + .listing a').click();
  await page.waitForURL(/after/);
  assert.equal(await page.locator("pre").textContent(), readFileSync(`${root}/examples/after.rs`, "utf8"));
  const line = page.locator(":target");
  assert.match(await line.textContent(), /for key in \[KeyCode::Space/);
  await eventually("the line", async () => Math.abs((await line.boundingBox()).y - 300) < 250);
  await page.getByRole("link", { name: "The lesson" }).click();
  await eventually("the same place", async () => Math.abs((await page.locator('[id="4-queue-presses"]').boundingBox()).y - headingY) < 2);
});

test("the first two exercises give their answers, in order and as written", async (t) => {
  const { page, press, started } = await visit(t, "lesson.html#exercises");
  const openExercise = async (index) => {
    await page.locator("#exercises ~ ol").first().getByRole("link", { name: "Open this in the lab" }).nth(index).click();
    await page.waitForURL(/index\.html\?/);
    await started();
  };
  await openExercise(0);
  await press("l l");
  await hears(page, /(Only 120 px[^]*){5}/);
  await press("k");
  await hears(page, /(Lands 150 px[^]*){5}/);

  await page.goBack();
  await openExercise(1);
  await press("h");
  await hears(page, /Hitch[^\n]* 12 steps/);
  await press("Shift+H");
  await hears(page, /Stall[^\n]* 1 step\b/);
});

test("the licences page is a page that fits a phone, with its quotes whole and a way back", async (t) => {
  const { page } = await visit(t, "lesson.html", PHONE);
  await page.getByRole("link", { name: "Licences" }).click();
  await page.getByRole("cell", { name: "Tristan Grimmer" }).waitFor();
  await page.getByRole("link", { name: "La lección" }).waitFor();
  assert.deepEqual(await page.locator("html, pre, .table").evaluateAll((all) => all.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.tagName)), []);
  const text = await page.locator("main").innerText();
  assert.match(text, /Permission is hereby granted/);
  assert.doesNotMatch(text, /\|---\||\]\(LICENSE|â€/);
});

test("on a phone, no part of a line of source is left of that line's indent", async (t) => {
  const { page } = await visit(t, "examples-after.rs.html", PHONE);
  const lines = await page.locator("pre span").evaluateAll((all) =>
    all.filter((line) => line.textContent.trim()).map((line) => {
      const code = new Range();
      code.setStart(line.firstChild, line.textContent.search(/\S/));
      code.setEnd(line.firstChild, line.textContent.trimEnd().length);
      return [...code.getClientRects()].map((row) => row.left);
    }),
  );
  assert.ok(lines.filter((rows) => rows.length > 1).length > 30 && new Set(lines.map((rows) => Math.round(rows[0]))).size > 3);
  assert.deepEqual(lines.filter((rows) => rows.some((left) => left < rows[0])), []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});
