// Drives the built site in Chromium.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { eventually, serve } from "./server.js";

export const address = await serve({
  "/hang.replay": (_, response) => response.write("culebrilla replay 1\n"),
  "/utf16.replay": (_, response) => response.end(Buffer.from("\ufeffculebrilla replay 1\r\n5 1/60\r\nend\r\n", "utf16le")),
  "/sandbox.html": (_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(`<iframe src="index.html" sandbox="allow-scripts"></iframe>`),
  "/host.html": (_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(`<link rel="icon" href="icon.png"><input autofocus>
      <div style="height: 900px"></div><iframe src="index.html?seed=1" width="800" height="500"></iframe>
      <a href="#">after</a><div style="height: 2000px"></div>`),
});

const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
export async function launch(options = {}) {
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  const browser = await chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", "--disable-quic"], ...options });
  after(() => browser.close());
  return browser;
}
const usualBrowser = await launch();

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const isFlame = (red, green, blue) => red > 235 && green > 140 && green < 200 && blue < 60;
export const isText = (red, green, blue) => red > 150 && green > 150 && blue > 150;
export const is = (hex) => (red, green, blue) => (red << 16) + (green << 8) + blue === hex;
export const [RED, WHITE] = [0xff7f70, 0xf4f6fa].map(is);

/** Opens a page. When the test ends, any console error fails it, unless `mayFail`. */
export async function visit(test, page, { browser = usualBrowser, prepare, routes = {}, mayFail, ...settings } = {}) {
  const context = await browser.newContext({ viewport: { width: 800, height: 600 }, locale: "en-US", ...settings });
  const tab = await context.newPage();
  const logged = { error: [], info: [], warning: [] };
  const requests = [];
  tab.on("pageerror", (error) => logged.error.push(error.message));
  tab.on("console", (message) => logged[message.type()]?.push(message.text()));
  tab.on("request", (request) => requests.push(request.url()));
  test.after(async () => {
    await context.close();
    if (!mayFail) assert.deepEqual(logged.error, []);
  });
  if (prepare) await tab.addInitScript(prepare);
  for (const [pattern, handler] of Object.entries(routes)) await tab.route(pattern, handler);

  /** Counts the pixels of an area, given in CSS pixels of the viewport. */
  async function count([x, y, right, bottom], isWanted) {
    const { data } = PNG.sync.read(await tab.screenshot({ scale: "css", clip: { x, y, width: right - x, height: bottom - y } }));
    let found = 0;
    for (let at = 0; at < data.length; at += 4) found += isWanted(data[at], data[at + 1], data[at + 2]) ? 1 : 0;
    return found;
  }
  const sees = (what, area, isWanted) => eventually(what, async () => (await count(area, isWanted)) > 30);
  const started = () => tab.locator("#status").waitFor({ state: "hidden", timeout: 60_000 });
  const stored = (name) => tab.evaluate((key) => localStorage.getItem(key), `culebrilla/${name}`);
  const press = async (keys) => {
    for (const key of keys.split(" ")) await tab.keyboard.press(key);
  };
  const hasAddress = (search) => eventually(`the address ${search}`, () => new URL(tab.url()).search === search);
  const devtools = await context.newCDPSession(tab);
  /** Each point is [id, x, y]. A start or a move lists all the fingers that are down, and an end those that lift. */
  const touch = (type, ...points) =>
    devtools.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints: points.map(([id, x, y]) => ({ id, x, y })) });
  const swipe = async (...points) => {
    for (const [index, point] of points.entries()) await touch(index ? "Move" : "Start", [0, ...point]);
    await touch("End");
  };

  await tab.goto(new URL(page, address).href);
  return { page: tab, context, logged, requests, count, sees, started, stored, press, hasAddress, swipe, touch, devtools };
}

/** Opens the game, and waits for its first picture. */
export async function open(test, query, settings) {
  const site = await visit(test, `?${query}`, settings);
  await site.started();
  return site;
}

/** Scrolls a lesson's figure into view, waits for the game in it, and returns its place. */
export async function showFigure(figure) {
  await figure.evaluate((element) => element.scrollIntoView());
  await eventually("the figure to load", async () => (await figure.getAttribute("data-state")) === "live");
  return figure.locator("iframe").boundingBox();
}

/** What a screen reader finds in the game's page or frame. */
export const transcript = (frame) => frame.locator("#transcript").ariaSnapshot();
export const hears = (frame, pattern) => eventually(String(pattern), async () => pattern.test(await transcript(frame)));
