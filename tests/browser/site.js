// Serves the built site on loopback, and drives it in Chromium. Build it first, with web/build.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const root = path.join(import.meta.dirname, "../..");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

const server = createServer((request, response) => {
  const name = path.basename(new URL(request.url, "http://localhost").pathname) || "index.html";
  const file = ["target/site", "tests/fixtures"].map((folder) => path.join(root, folder, name)).find(existsSync);
  response.writeHead(file ? 200 : 404, { "content-type": TYPES[path.extname(name)] ?? "application/octet-stream" });
  response.end(file && readFileSync(file));
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));

const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  args: ["--enable-unsafe-swiftshader", "--disable-quic"],
});
after(() => Promise.all([browser.close(), server.close()]));

export async function eventually(what, look) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(30)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`never saw ${what}`);
}

/** Opens the game. When the test ends, any console error fails it. */
export async function open(test, query, { prepare, ...settings } = {}) {
  const context = await browser.newContext({ viewport: { width: 800, height: 600 }, locale: "en-US", ...settings });
  const page = await context.newPage();
  const [errors, infos] = [[], []];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => ({ error: errors, info: infos })[message.type()]?.push(message.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  if (prepare) await page.addInitScript(prepare);

  /** Counts the pixels of an area, given in the game's logical 800x600. */
  async function count([left, top, right, bottom], isWanted) {
    const { width, height, data } = PNG.sync.read(await page.locator("canvas").screenshot());
    const scale = Math.min(width / 800, height / 600);
    const [x0, y0] = [(width - 800 * scale) / 2, (height - 600 * scale) / 2];
    let found = 0;
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const at = 4 * (Math.floor(y0 + (y + 0.5) * scale) * width + Math.floor(x0 + (x + 0.5) * scale));
        found += isWanted(data[at], data[at + 1], data[at + 2]) ? 1 : 0;
      }
    }
    return found;
  }
  const sees = (what, area, isWanted) => eventually(what, async () => (await count(area, isWanted)) > 40);
  const started = () => sees("the bar", [0, 0, 800, 50], (red, green) => red + green > 250);
  const stored = (name) => page.evaluate((key) => localStorage.getItem(key), `culebrilla/${name}`);
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };

  await page.goto(`http://127.0.0.1:${server.address().port}/?${query}`);
  await started();
  return { page, context, infos, count, sees, started, stored, press };
}
