// `listen`, from examples/loop.js, in a page with menus and dialogs. React is the real one.

import assert from "node:assert/strict";
import { test } from "node:test";
import esbuild from "esbuild";
import { loopSource } from "./reference.js";
import { visit } from "./site.js";

const REACT_MENU = `
  import { createElement, useState } from "react";
  import { createRoot } from "react-dom/client";
  function Menu() {
    const [isOpen, setOpen] = useState(false);
    const onBlur = (event) => event.currentTarget.contains(event.relatedTarget) || setOpen(false);
    return (
      <div onBlur={onBlur}>
        <button onClick={() => setOpen(!isOpen)}>Level</button>
        {isOpen && <button onClick={() => did.push("hard")}>Hard</button>}
      </div>
    );
  }
  createRoot(document.getElementById("react")).render(<Menu />);`;
const stdin = { contents: REACT_MENU, loader: "jsx", resolveDir: import.meta.dirname };
const [menu] = esbuild.buildSync({ stdin, bundle: true, minify: true, write: false, jsxFactory: "createElement" }).outputFiles;

const PAGE = `<link rel="icon" href="icon.png"><style>#css:not(:focus-within) a { display: none } body { height: 5000px }</style>
  <script>var did = [];</script>
  <div id="react"></div><script src="menu.js"></script>
  <div id="css"><button>Skin</button><a href="#" onclick="did.push('green')">Green</a></div>
  <button onclick="did.push('settings'); settings.showModal()">Settings</button>
  <dialog id="settings" onclick="event.stopPropagation()"><button onclick="settings.close()">Close</button><input type="range">
    <form method="dialog"><input id="name"></form></dialog>
  <input type="radio" name="level"><input type="radio" name="level">
  <button id="start" onclick="did.push('start'); this.hidden = true">Start</button><div tabindex="0"><canvas></canvas></div>
  <button id="about" onclick="did.push('about'); modal.hidden = false">About</button><p id="modal" role="dialog" hidden>Credits</p>
  <button id="own" onkeydown="did.push('key'); event.stopPropagation()" onkeyup="event.stopPropagation()">Own keys</button>
  <button id="resume" onclick="did.push('resume')">Resume</button>`;

async function opened(t, isListening = true) {
  const body = `${PAGE}<script>${loopSource}; var loop = newLoop(); ${isListening ? "listen(loop);" : ""}</script>`;
  const routes = {
    "**/menus.html": (route) => route.fulfill({ contentType: "text/html", body }),
    "**/menu.js": (route) => route.fulfill({ contentType: "text/javascript", body: menu.text }),
  };
  const site = await visit(t, "menus.html", { routes });
  const settle = () => site.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  const click = async (...names) => {
    for (const name of names) {
      await site.page.locator(name).click({ delay: 50, timeout: 20_000 });
      await settle();
    }
  };
  return { ...site, click, outcome: () => site.page.evaluate("[did.splice(0), loop.presses.splice(0)]") };
}

test("clicks give a page the same events as they do without listen, so a menu that closes on blur runs its item", async (t) => {
  async function events(isListening) {
    const { page, click } = await opened(t, isListening);
    await page.evaluate(() => {
      for (const type of ["click", "focusin", "focusout"]) addEventListener(type, ({ target }) => window.did.push(`${type} ${target.textContent}`), true);
    });
    await click("text=Level", "text=Hard", "text=Skin", "text=Green", "text=Settings", "text=Close");
    return page.evaluate("did");
  }
  const alone = await events(false);
  assert.ok(alone.includes("hard") && alone.includes("green"));
  assert.deepEqual(await events(true), alone);
});

test("after a menu or a dialog, however it ends, the keys are the game's", async (t) => {
  const { page, click, press, outcome } = await opened(t);
  const ways = [
    [["text=Level", "text=Hard"]],
    [["text=Settings", "text=Close"]],
    [["text=Settings"], "Escape"],
    [["text=Settings"], "Tab Escape"],
    [["text=Settings"], "ArrowLeft ArrowLeft"],
    [["text=Settings", "[type=range]"], "Escape"],
    [["text=Settings", "#name"], "a Enter"],
    [["[type=radio] >> nth=0"], "ArrowDown"],
  ];
  for (const [clicks, key] of ways) {
    await click(...clicks);
    if (key) await press(key);
    await page.evaluate("settings.close()"); // As a countdown would.
    await outcome();
    await press("Space Enter");
    assert.deepEqual(await outcome(), [[], ["Space", "Enter"]], String([clicks, key]));
  }
});

test("a dialog of the page's own making may give the focus back to its opener at any time", async (t) => {
  const { page, click, press, outcome } = await opened(t);
  await click("#about", "#modal");
  await press("ArrowLeft");
  await page.evaluate("modal.hidden = true; about.focus()");
  await press("Space");
  assert.deepEqual(await outcome(), [["about"], ["ArrowLeft", "Space"]]);
});

test("a key that closes a dialog does not open it again", async (t) => {
  const { page, click, press, outcome } = await opened(t);
  await page.evaluate(`settings.onkeydown = () => settings.close()`);
  await click("text=Settings", "#name");
  await press("Enter");
  assert.deepEqual(await outcome(), [["settings"], ["Enter"]]);
});

test("a key that is already down neither closes a menu nor sticks", async (t) => {
  const { page, click, outcome } = await opened(t);
  await page.keyboard.down("ArrowRight");
  for (const name of ["text=Level", "text=Hard", "#own"]) {
    await click(name);
    await page.keyboard.down("ArrowRight");
  }
  assert.equal(await page.evaluate("loop.held.size"), 1);
  await page.keyboard.up("ArrowRight");
  assert.deepEqual([await outcome(), await page.evaluate("loop.held.size")], [[["hard"], ["ArrowRight"]], 0]);
});

test("after a click, the game gets each key once, though the control has a use for it or the page for Tab", async (t) => {
  const { page, click, press, outcome } = await opened(t);
  await click("#own");
  await press("Space Space");
  assert.deepEqual(await outcome(), [[], ["Space", "Space"]]);
  assert.equal(await page.evaluate("scrollY"), 0);
  await page.evaluate(() => addEventListener("keydown", (event) => event.key === "Tab" && event.preventDefault()));
  await click("#resume");
  await press("Tab Space");
  assert.deepEqual(await outcome(), [["resume"], ["Space"]]);
});

test("Start has its keys when the page offers it again, after a game by keys or by the mouse", async (t) => {
  const { page, click, press, outcome } = await opened(t);
  const byKeys = () => page.locator("[tabindex]").press("ArrowLeft");
  // A banner is a dialog that stays open all through the game.
  for (const [play, hasABanner] of [[byKeys, false], [() => click("canvas"), false], [byKeys, true]]) {
    await page.evaluate(`start.hidden = false; modal.hidden = ${!hasABanner}`);
    await click("#start");
    await play();
    await outcome();
    await page.evaluate("start.hidden = false; start.focus()");
    await press("Enter");
    assert.deepEqual(await outcome(), [["start"], []]);
  }
});

test("a button that stays in sight has its keys too, when the page offers it after a game", async (t) => {
  const { page, click, press, outcome } = await opened(t);
  await click("#resume");
  await press("ArrowLeft");
  await page.evaluate("resume.focus()");
  await press("Enter");
  assert.deepEqual(await outcome(), [["resume", "resume"], ["ArrowLeft"]]);
});

test("a button that Esc brings up has its keys", async (t) => {
  const { page, click, press, outcome } = await opened(t);
  await page.evaluate(() => addEventListener("keydown", ({ key }) => key === "Escape" && document.getElementById("resume").focus()));
  await click("text=Skin");
  await press("Escape Enter");
  assert.deepEqual(await outcome(), [["resume"], []]);
});
