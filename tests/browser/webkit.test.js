// A short run in WebKit, which is Safari's engine.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { SAFE_OUTCOMES, savingOutcomes } from "./saves.js";
import { eventually, serve } from "./server.js";
import { click, command, inPage } from "./webkit.js";

const address = await serve({
  "/check.html": (_, response) => response.writeHead(200, { "content-type": "text/html" }).end(`<body><script src="check.js"></script>`),
  "/loop.html": (_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(`<body><label><input type="checkbox"> Sound is on</label><script src="loop.js"></script>
      <script>update = (game, presses) => (window.seen = [...(window.seen ?? []), ...presses]);</script>`),
  "/host.html": (_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(`<iframe src="index.html?lang=en" width="800" height="600"></iframe>`),
});
await command("window/rect", { x: 0, y: 0, width: 1200, height: 760 });

/** Real keys, as only those may start a sound or open a tab. */
const press = (...keys) => execFileSync("xdotool", ["key", ...keys]);
const sees = (what, look) => eventually(what, () => inPage(look));

async function openGame(query) {
  await command("url", { url: `${address}/?${query}` });
  await sees("the first picture", () => document.getElementById("status").hidden);
  await sees("the focus", () => document.hasFocus());
}

test("WebKit plays by keys and keeps a record", async () => {
  await openGame("seed=1");
  press("space");
  assert.match(await sees("the record", () => localStorage.getItem("culebrilla/records.txt")), /length 6 seconds 2.300/);
  press("t");
  await sees("the address", () => location.search === "?mode=variable&seed=1");
});

test("WebKit starts a figure", async () => {
  await command("url", { url: `${address}/lesson.html?#a-shot` });
  await sees("the figure", () => document.querySelector("figure[data-query*=shot]").dataset.state === "live");
  await click("figure[data-query*=shot] button");
  await sees("its verdict", () => document.querySelector("figure[data-query*=shot] iframe").contentDocument.body.textContent.includes("20 FPS: ✕"));
});

test("WebKit returns to the paragraph in the other language", async () => {
  await command("url", { url: `${address}/lesson.html#in-javascript` });
  await sees("the section", () => document.readyState === "complete" && scrollY > 0);
  await inPage(() => scrollBy(0, 500));
  await sees("the place", () => JSON.parse(sessionStorage.getItem("culebrilla/place")).sections["lesson.html"] === "#in-javascript" && document.getElementById("in-javascript").getBoundingClientRect().top < -400);
  await sleep(500);
  await click("nav a[hreflang]");
  await sees("the other lesson", () => location.pathname === "/leccion.html" && document.readyState === "complete");
  await sleep(500);
  assert.ok((await inPage(() => document.getElementById("en-javascript").getBoundingClientRect().top)) < -400);
  assert.equal(await inPage(() => location.hash), "#en-javascript");
});

test("WebKit goes back from a link inside the lesson to the paragraph that was left", async () => {
  await command("url", { url: `${address}/lesson.html?again#a-jump` });
  await sees("the section", () => document.readyState === "complete" && scrollY > 0);
  await inPage(() => document.querySelector('p > a[href="#the-spiral-of-death"]').scrollIntoView({ block: "center" }));
  await sleep(500);
  const top = await inPage(() => scrollY);
  const assertIsBack = async () => {
    await sleep(1000);
    const found = await inPage(() => scrollY);
    assert.ok(Math.abs(found - top) < 2, `at ${found}, and not ${top}`);
  };
  // Left to itself, WebKit goes wrong only now and then.
  for (let trip = 0; trip < 12; trip += 1) {
    await click('p > a[href="#the-spiral-of-death"]');
    await sees("the other section", () => location.hash === "#the-spiral-of-death");
    await inPage(() => history.back());
    await assertIsBack();
  }
  await command("refresh", {});
  await assertIsBack();
  await command("url", { url: `${address}/notices.html` });
  await command("back", {});
  await assertIsBack();
});

test("WebKit goes back from a second click on Contents", async () => {
  await command("url", { url: `${address}/lesson.html?twice#contents` });
  await sees("the page", () => document.readyState === "complete");
  await inPage(() => scrollTo(0, 3000));
  await sleep(500);
  await click('nav a[href="#contents"]');
  await sees("the contents", () => scrollY < 300);
  await sleep(500);
  await inPage(() => history.back());
  await sees("the place", () => location.search === "?twice" && Math.abs(scrollY - 3000) < 2);
});

test("G in an embedded game reaches the lesson, though WebKit refuses a new tab", async () => {
  await command("url", { url: `${address}/host.html` });
  await sees("the game", () => frames[0].document.getElementById("status")?.hidden);
  await inPage(() => frames[0].document.querySelector("canvas").focus());
  press("g");
  await sees("the lesson", () => frames[0].location.pathname === "/lesson.html");
});

test("in WebKit too, the check writes no save", async () => {
  await command("url", { url: `${address}/check.html` });
  assert.deepEqual(await inPage(savingOutcomes), SAFE_OUTCOMES);
});

test("in WebKit, whose labels click with no detail, loop.js has the keys after a click on one", async () => {
  await command("url", { url: `${address}/loop.html` });
  await click("label");
  await sees("the tick", () => document.querySelector("input").checked && document.hasFocus());
  press("Left", "space");
  await sees("both presses", () => window.seen?.length === 2);
  assert.ok(await inPage(() => document.querySelector("input").checked));
});

// This comes last, since the zoom stays, and WebDriver's clicks then miss.
test("under WebKit's zoom, the picture has the window's real pixels and clicks land", async () => {
  await openGame("scene=jump&paused");
  press("ctrl+plus", "ctrl+plus", "ctrl+plus");
  await sees("a sharp picture", () => innerWidth < 700 && Math.abs(document.querySelector("canvas").width - outerWidth) <= 2);
  // The right end of the tabs is the help.
  await eventually("the help", async () => {
    const barPx = await inPage(() => outerHeight - document.querySelector("canvas").height);
    execFileSync("xdotool", ["getactivewindow", "mousemove", "--window", "%1", "1170", String(barPx + 30), "click", "1", "sleep", "1"]);
    return inPage(() => location.search.includes("keys=1"));
  });
});
