// The site on serve-handler, which is `npx serve`. It shortens each `.html` address, and drops its query.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import handler from "serve-handler";
import { root } from "./server.js";
import { hears, showFigure, visit } from "./site.js";

async function served(folder) {
  const server = createServer((request, response) => handler(request, response, { public: folder }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

const SITES = { "at the root": await served(`${root}/target/site`), "in a folder": `${await served(`${root}/target`)}/site` };

for (const [where, site] of Object.entries(SITES)) {
  test(`under serve, ${where}, a figure runs, the lab keeps its scene, and each way leads back`, async (t) => {
    const { page, press, started } = await visit(t, `${site}/leccion.html#un-disparo`);
    assert.equal(page.url(), `${site}/leccion#un-disparo`);
    const figure = page.locator('figure[data-query*="scene=shot"]');
    await showFigure(figure);
    await figure.locator("button").click();
    await hears(figure.frameLocator("iframe"), /20 FPS: ✕ Se la saltó/);

    await figure.getByRole("link").click();
    await page.waitForURL(/\/\?.*scene=shot/);
    await started();
    await hears(page, /Cada punto es un paso/);
    await press("g");
    await page.waitForURL(/leccion#un-disparo/);

    await page.getByRole("link", { name: "La referencia de la prueba" }).evaluate((link) => link.click());
    await page.getByRole("heading", { name: "The JavaScript check" }).waitFor();
    await page.locator("main").getByRole("link", { name: "loop.js" }).first().click();
    await page.getByRole("heading", { name: "examples/loop.js" }).waitFor();
    await page.locator('nav a[href$="lang=es"]').click();
    await page.waitForURL(`${site}/?lang=es`);
    await started();
  });
}

test("no page links to index.html", () => {
  const pages = readdirSync(`${root}/target/site`).filter((name) => name.endsWith(".html"));
  assert.ok(pages.length > 10);
  assert.deepEqual(pages.filter((name) => /href=["']index\.html/.test(readFileSync(`${root}/target/site/${name}`, "utf8"))), []);
});

test("a link with index.html still opens its scene on a server that keeps the query", async (t) => {
  const { page } = await visit(t, "index.html?scene=jump&mode=variable");
  await hears(page, /20 FPS: ✕ Only 135 px/);
});
