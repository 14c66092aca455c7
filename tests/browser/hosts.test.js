// The site on three kinds of host, at the root and in a folder.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import handler from "serve-handler";
import { root } from "./server.js";
import { hears, showFigure, visit } from "./site.js";

/** Answers a file's own name. `onFolder` answers the rest. */
const byName = (onFolder) => (request, response, folder) => {
  const isFolder = new URL(request.url, "http://localhost").pathname.endsWith("/");
  if (isFolder) onFolder(request, response);
  if (!response.writableEnded) handler(request, response, { public: folder, cleanUrls: false });
};

/** `links` are the forms of a link to the game that people may have. The site's own take the first. */
const HOSTS = {
  "a plain server": { links: ["index.html", ""], answer: byName((request) => (request.url = request.url.replace(/\/(\?|$)/, "/index.html$1"))) },
  "a host that refuses a folder": { links: ["index.html"], answer: byName((_, response) => response.writeHead(403).end()) },
  // It shortens each `.html` address, and drops its query.
  "npx serve": { links: [""], answer: (request, response, folder) => handler(request, response, { public: folder }) },
};

async function served(answer, folder) {
  const server = createServer((request, response) => answer(request, response, folder));
  await once(server.listen(0, "127.0.0.1"), "listening");
  after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

const SITES = [];
for (const [host, { links, answer }] of Object.entries(HOSTS)) {
  SITES.push([`${host}, at the root`, await served(answer, `${root}/target/site`), links]);
  SITES.push([`${host}, in a folder`, `${await served(answer, `${root}/target`)}/site`, links]);
}

for (const [where, site, links] of SITES) {
  const game = `${site}/${links[0]}`;

  test(`on ${where}, a figure runs, the lab keeps its scene, and each way leads back`, async (t) => {
    const { page, press, started } = await visit(t, `${site}/leccion.html#un-disparo`);
    assert.equal(page.url(), `${site}/${where.startsWith("npx serve") ? "leccion" : "leccion.html"}#un-disparo`);
    const linked = await page.locator('a[href*="lang="]').evaluateAll((all) => all.map((link) => link.href.split("?")[0]));
    assert.deepEqual([linked.length > 15, ...new Set(linked)], [true, game]);
    const figure = page.locator('figure[data-query*="scene=shot"]');
    await showFigure(figure);
    await figure.locator("button").click();
    await hears(figure.frameLocator("iframe"), /20 FPS: ✕ Se la saltó/);

    await figure.getByRole("link").click();
    await page.waitForURL((url) => url.href.startsWith(`${game}?`) && url.search.includes("scene=shot"));
    await started();
    await hears(page, /Cada punto es un paso/);
    await press("g");
    await page.waitForURL(/leccion(\.html)?#un-disparo/);

    await page.getByRole("link", { name: "La referencia de la prueba" }).evaluate((link) => link.click());
    await page.getByRole("heading", { name: "The JavaScript check" }).waitFor();
    await page.locator("main").getByRole("link", { name: "loop.js" }).first().click();
    await page.getByRole("heading", { name: "examples/loop.js" }).waitFor();
    await page.locator('nav a[href$="lang=es"]').click();
    await page.waitForURL(`${game}?lang=es`);
    await started();
  });

  test(`on ${where}, the links that people have open their scene`, async (t) => {
    for (const link of links) await hears((await visit(t, `${site}/${link}?scene=jump&mode=variable`)).page, /20 FPS: ✕ Only 135 px/);
  });
}

test("no page links to a folder", () => {
  const pages = readdirSync(`${root}/target/site`).filter((name) => name.endsWith(".html"));
  assert.ok(pages.length > 10);
  assert.deepEqual(pages.filter((name) => /href=["']\.\/[?"']/.test(readFileSync(`${root}/target/site/${name}`, "utf8"))), []);
});
