import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { eventually, root } from "./server.js";
import { PHONE, RED, WHITE, is, isFlame, isText, hears, open, visit } from "./site.js";

// Places in an 800x600 window.
const AHEAD = [215, 285, 570, 312];
const CARD = [200, 60, 600, 250];
const LOOP_BUTTON = [36, 562, 220, 598];
const VARIABLE_SIDE = [180, 580];
const steps = (replay) => [...replay.matchAll(/^(\d+) /gm)].reduce((sum, line) => sum + Number(line[1]), 0);

test("the site is under 1.2 MB gzipped without its source, and carries its notices", () => {
  const isServed = (file) => file.isFile() && !file.name.endsWith(".tar.gz");
  const files = readdirSync(`${root}/target/site`, { recursive: true, withFileTypes: true }).filter(isServed);
  const sizes = files.map((file) => gzipSync(readFileSync(`${file.parentPath}/${file.name}`)).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 1_200_000);
  const notices = readFileSync(`${root}/target/site/notices.html`, "utf8");
  for (const words of ["gl.js", "audio.js", "==== quad-snd", "Fedor Logachev", "Bitstream Vera", "2005 Tristan Grimmer", "contributors to quad-rand"]) assert.ok(notices.includes(words), words);
});

const listen = () => {
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...times) {
    window.loudest = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b), window.loudest ?? 0);
    return start.apply(this, times);
  };
  addEventListener("keydown", (event) => (window.taken = [...(window.taken ?? []), event.defaultPrevented]));
};

test("keys play, a shot is drawn and heard, and the page does not scroll", async (t) => {
  const { page, press, count, sees } = await open(t, "seed=1&fps=20", { prepare: listen });
  assert.equal(await count(AHEAD, isFlame), 0);
  await press("o Space p n ArrowRight Space n n");
  await sees("the bullet", AHEAD, isFlame);
  await eventually("a sound", () => page.evaluate(() => window.loudest > 0.1));
  assert.deepEqual(await page.evaluate(() => window.taken), Array(8).fill(true));
});

test("nothing is queued to play while sound is locked", async (t) => {
  const prepare = `(${listen})(); Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "suspended" })`;
  const { page, sees } = await open(t, "seed=1&autopilot", { prepare });
  await sees("the first stone turn into a berry", [560, 280, 620, 320], (red, green, blue) => blue > 200 && green < 130);
  await sleep(500);
  assert.equal(await page.evaluate(() => window.loudest), undefined);
});

test("the browser keeps its shortcuts, and other layouts reach the game", async (t) => {
  const { page, hasAddress } = await open(t, "");
  const send = (init) =>
    page.evaluate((init) => {
      const events = ["keydown", "keyup"].map((type) => new KeyboardEvent(type, { ...init, cancelable: true }));
      return events.map((event) => document.querySelector("canvas").dispatchEvent(event))[0];
    }, init);
  for (const init of [
    { key: "F5", code: "F5" },
    { key: "ArrowLeft", code: "ArrowLeft", altKey: true },
    { key: "f", code: "KeyF", metaKey: true },
    { key: "Tab", code: "Tab", ctrlKey: true },
  ]) {
    assert.equal(await send(init), true, init.key);
  }
  assert.equal(await send({ key: "е", code: "KeyT" }), false);
  await hasAddress("?mode=variable");
});

test("a record and a chosen language are still there after a reload", async (t) => {
  const { page, press, count, started, stored } = await open(t, "seed=1");
  const withNoRecord = await count(CARD, isText);
  await press("Space");
  assert.match(await eventually("the record", () => stored("records.txt")), /length 6 seconds 2.300/);
  await page.reload();
  await started();
  assert.notEqual(await count(CARD, isText), withNoRecord);
  await press("i");
  await eventually("the settings", () => stored("settings.txt"));
  await page.goto(page.url().split("?")[0]);
  await started();
  await eventually("Spanish", async () => (await page.getAttribute("html", "lang")) === "es");
});

test("a button answers to hover and to a click, and the address follows", async (t) => {
  const { page, sees, hasAddress } = await open(t, "seed=1");
  await page.mouse.move(...VARIABLE_SIDE);
  await sees("the hover", LOOP_BUTTON, is(0x474b53));
  await page.mouse.down();
  await sees("the press", LOOP_BUTTON, is(0x6c7585));
  await page.mouse.up();
  await hasAddress("?mode=variable&seed=1");
});

test("a phone taps to start and fire, swipes to steer, and reaches the lab", async (t) => {
  const { page, stored, press, swipe, hasAddress } = await open(t, "seed=1", PHONE);
  await press("o");
  await page.touchscreen.tap(100, 130);
  await page.touchscreen.tap(100, 130);
  await swipe([200, 600], [202, 570], [205, 530]);
  await press("o");
  assert.match(await eventually("the run", () => stored("last.replay")), / hold[^]* up/);
  await page.touchscreen.tap(2, 400);
  await sleep(500);
  await page.touchscreen.tap(115, 22);
  await hasAddress("?view=race&mode=naive&seed=1");
});

test("a hidden tab pauses and saves at once, with no burst afterwards", async (t) => {
  const { page, press, sees, started, stored } = await open(t, "seed=1");
  const show = (state) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      Object.defineProperty(document, "hidden", { value: value === "hidden", configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      return localStorage.getItem("culebrilla/last.replay");
    }, state);
  await press("o Space");
  await sees("that slow motion sets no record", [250, 46, 550, 64], isText);
  await sleep(600);
  const saved = steps(await show("hidden"));
  await sleep(3000);
  await show("visible");
  await sees("the pause", CARD, WHITE);
  await page.reload();
  await started();
  assert.ok(saved > 0 && steps(await stored("last.replay")) === saved);
});

test("a released link opens its view, and every view draws", async (t) => {
  const { page, press, sees } = await open(t, "view=race&mode=naive&lang=es&fps=20");
  await sees("the naive mode", LOOP_BUTTON, RED);
  await sees("the fastest bullet at the finish", [540, 350, 660, 440], isFlame);
  assert.equal(await page.getAttribute("html", "lang"), "es");
  await press("Tab f");
  await sees("the paid steps", [10, 150, 790, 260], is(0x8fe562));
  await press("Tab f f");
  await sees("the variable loop going astray", [400, 70, 800, 290], RED);
});

test("the language follows the browser's", async (t) => {
  const card = async (query, locale) => (await open(t, query, { locale })).count(CARD, isText);
  const spanish = await card("", "es-MX");
  assert.equal(spanish, await card("LANG=es-MX", "en-US"));
  assert.notEqual(spanish, await card("", "en-US"));
});

test("the page and the game take the first of the browser's languages that they have", async (t) => {
  for (const [languages, expected] of [[["ca", "es-ES", "en"], "es"], [["ca", "en-GB", "es"], "en"], [["ca", "est"], "en"]]) {
    const prepare = `Object.defineProperty(navigator, "languages", { value: ${JSON.stringify(languages)} })`;
    const game = await open(t, "", { prepare, locale: "ca" });
    const pageAlone = await visit(t, "", { prepare: `${prepare}; HTMLCanvasElement.prototype.getContext = () => null`, locale: "ca" });
    await pageAlone.page.getByText("WebGL").waitFor();
    for (const { page } of [game, pageAlone]) assert.equal(await page.getAttribute("html", "lang"), expected, String(languages));
  }
});

test("a browser that lists no languages is taken at its one", async (t) => {
  const prepare = () => Object.defineProperty(navigator, "languages", { value: [] });
  assert.equal(await (await open(t, "", { prepare, locale: "es" })).page.getAttribute("html", "lang"), "es");
});

test("M outlasts a trip to the lesson, and a link's mute does not", async (t) => {
  const { page, press, started } = await open(t, "mute");
  const soundIs = (state) => page.locator("#keys").getByText(`M: Sound: ${state}`).waitFor({ state: "attached" });
  async function goToTheLessonAndReturn() {
    await press("g");
    await page.getByRole("link", { name: "Play the game" }).first().click();
    await page.waitForURL(/lang=en/);
    await started();
  }
  await soundIs("off");
  await goToTheLessonAndReturn();
  await soundIs("on");
  await press("m");
  await goToTheLessonAndReturn();
  await soundIs("off");
  assert.equal(new URL(page.url()).search, "?lang=en");
});

test("a mistake in a link is named as text and can be dismissed, and a stranger's parameter is not shown", async (t) => {
  const { page, logged, hasAddress } = await open(t, `hz=${encodeURIComponent("<img src=x>1")}&amp;Mode=NAIVE&fbclid=1`);
  const expected = "The link's 'hz=<img src=x>1' was ignored: use a whole number from 1 to 1000.";
  assert.deepEqual([await page.locator("#messages p").allTextContents(), await page.locator("img").count()], [[expected], 0]);
  assert.ok(logged.warning.some((line) => line.includes("fbclid")));
  await hasAddress("?mode=naive");
  await page.getByLabel("Dismiss").click();
  assert.equal(await page.locator("#messages p").count(), 0);
});

test("the game plays when storage is refused", async (t) => {
  const prepare = () => Object.defineProperty(window, "localStorage", { get: () => window.noSuchThing() });
  const { page, press, sees } = await open(t, "seed=1&lang=es", { prepare });
  await press("Space");
  await sees("the crash", CARD, RED);
  assert.match((await page.locator("#messages p").allTextContents()).join("|"), /^Los récords no se guardan[^|]*$/);
});

test("replays end with the same checksums as natively, in any encoding", async (t) => {
  const rows = readFileSync(`${root}/tests/fixtures/replay-results.txt`, "utf8").trim().split("\n");
  for (const [name, ...line] of [...rows, "utf16.replay steps=5"].map((row) => row.split(" "))) {
    await t.test(name, async (t) => {
      const { logged } = await open(t, `replay=${name}`);
      assert.ok((await eventually("the result", () => logged.info[0])).startsWith(line.join(" ")));
    });
  }
});

test("the page is never silently black", async (t) => {
  const wasm = readFileSync(`${root}/target/site/culebrilla.wasm`);
  const says = (page, words) => page.locator("#status p", { hasText: words }).waitFor({ timeout: 60_000 });
  const cases = {
    "loading": [{ routes: { "**/*.wasm*": () => {} } }, "Loading…"],
    "no WebGL": [{ prepare: () => (HTMLCanvasElement.prototype.getContext = () => null), locale: "es" }, "no tiene WebGL"],
    "a missing download": [{ routes: { "**/*.wasm*": (route) => route.fulfill({ status: 404 }) } }, "answered 404"],
    "a cut download": [{ routes: { "**/*.wasm*": (route) => route.fulfill({ body: wasm.subarray(0, 99_999) }) } }, "download whole"],
    "a missing script": [{ routes: { "**/gl.js*": (route) => route.abort() } }, "did not download"],
    "a panic": [{ prepare: () => (WebGLRenderingContext.prototype.getShaderParameter = () => false) }, "fault of its own"],
  };
  for (const [name, [settings, words]] of Object.entries(cases)) {
    await t.test(name, async (t) => says((await visit(t, "", { mayFail: true, ...settings })).page, words));
  }
  await t.test("a lost context saves the run", async (t) => {
    const { page, press, sees, stored } = await open(t, "seed=1", { mayFail: true });
    await press("o Space");
    await sees("the run", [250, 46, 550, 64], isText);
    await sleep(600);
    await page.evaluate(() => document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context").loseContext());
    await says(page, "took the graphics away");
    assert.ok(steps(await stored("last.replay")) > 0);
  });
  await t.test("a replay that hangs", async (t) => {
    const { page } = await open(t, "replay=hang.replay", { mayFail: true });
    assert.match(await page.locator("#messages p").textContent(), /hang.replay: the server stopped answering/);
  });
});

test("in a frame it takes nothing until it is clicked, and the wheel and Tab leave it", async (t) => {
  const { page, press } = await visit(t, "host.html");
  const focused = () => page.evaluate(() => document.activeElement.tagName);
  const scrolled = () => page.evaluate(() => scrollY);
  await eventually("the game to load", () => page.frames()[1]?.evaluate(() => document.querySelector("canvas")?.tabIndex === 0));
  assert.deepEqual([await focused(), await scrolled()], ["INPUT", 0]);
  await page.evaluate(() => scrollTo(0, 880));
  await page.mouse.click(30, 200);
  await press("ArrowDown");
  assert.deepEqual([await focused(), await scrolled()], ["IFRAME", 880]);
  await page.mouse.wheel(0, 50);
  await eventually("the page to scroll", async () => (await scrolled()) > 880);
  await press("Tab");
  assert.equal(await focused(), "A");
});

test("the platformer example runs", async (t) => {
  const { page, press, sees, logged } = await visit(t, "platformer.html");
  await sees("the player", [60, 400, 120, 440], (red, green, blue) => red > 240 && green > 190 && blue < 30);
  await page.locator("canvas").click();
  await press("Space");
  await eventually("the jump", () => logged.info.includes("jump 1 of 1"));
});

test("the title screen leads to the lesson", async (t) => {
  const { page, press, sees } = await open(t, "lang=es");
  await sees("its two offers", [250, 440, 550, 500], is(0x262c37));
  await press("g");
  await page.waitForURL("**/leccion.html");
});

/** On a phone held upright. */
const FIRE = [300, 650];
/** A long swipe repeats its turn. */
const keysOf = (replay) => replay.match(/\b(up|down|left|right|hold)\b/g)?.filter((key, index, all) => key !== all[index - 1]).join(" ");
const isRunning = (page) => hears(page, /Space: Fire|Espacio: Disparar/);
const zoomOf = (page) => page.evaluate(() => visualViewport.scale);

test("two thumbs shoot and steer, whichever lands first and whenever, and Play does not zoom", async (t) => {
  const start = async ({ page }) => {
    await page.touchscreen.tap(195, 480);
    await isRunning(page);
  };
  const orders = {
    "hold up": async (site, touch) => {
      await start(site);
      await touch("Start", [0, ...FIRE]);
      await touch("Start", [0, ...FIRE], [1, 100, 600]);
      for (const y of [580, 540, 480]) await touch("Move", [0, ...FIRE], [1, 100, y]);
    },
    "up hold left": async (site, touch) => {
      await start(site);
      await touch("Start", [0, 250, 560]);
      for (const y of [540, 500, 460]) await touch("Move", [0, 250, y]);
      await touch("Start", [0, 250, 460], [1, ...FIRE]);
      for (const x of [220, 160, 90, 20]) await touch("Move", [0, x, 460], [1, ...FIRE]);
    },
    // This thumb is already down on the title screen.
    up: async (site, touch) => {
      await touch("Start", [0, 100, 600]);
      await touch("Start", [0, 100, 600], [1, ...FIRE]);
      await isRunning(site.page);
      for (const y of [580, 540, 480]) await touch("Move", [0, 100, y], [1, ...FIRE]);
    },
  };
  for (const [keys, play] of Object.entries(orders)) {
    await t.test(keys, async (t) => {
      const site = await open(t, "seed=1&slow", PHONE);
      await play(site, site.touch);
      await site.touch("End");
      assert.equal(keysOf(await eventually("the run", () => site.stored("last.replay"))), keys);
      assert.equal(await zoomOf(site.page), 1);
    });
  }
});

/** Two fingers go from one distance apart to another. */
async function pinch(touch, reaches) {
  for (const [index, reach] of reaches.entries()) await touch(index ? "Move" : "Start", [0, 195, 250 - reach], [1, 195, 250 + reach]);
  await touch("End");
}

test("after a crash a pinch does not zoom, in the lab it does, and that zoom can be undone in Play", async (t) => {
  const { page, touch, press, stored } = await open(t, "seed=1", PHONE);
  await page.touchscreen.tap(195, 480);
  await eventually("the crash", () => stored("last.replay"));
  await pinch(touch, [20, 40, 80, 140]);
  assert.equal(await zoomOf(page), 1);
  assert.equal(await page.evaluate(() => getComputedStyle(document.querySelector("canvas")).userSelect), "none");

  await press("Tab");
  await page.locator("body:not(.steering)").waitFor();
  await pinch(touch, [20, 40, 80, 140]);
  await eventually("the zoom", async () => (await zoomOf(page)) > 1);
  await press("Escape");
  await page.locator("body.steering").waitFor();
  await eventually("the zoom to be undone", async () => (await pinch(touch, [140, 80, 40, 10]), (await zoomOf(page)) < 1.01));
});

test("turning the phone pauses a run", async (t) => {
  const { page } = await open(t, "seed=1&slow&hz=1&fps=1", PHONE);
  await page.touchscreen.tap(195, 480);
  await isRunning(page);
  await page.setViewportSize({ width: 844, height: 390 });
  await hears(page, /Space: Resume/);
});

test("a drag steers, and a second mouse button leaves nothing held", async (t) => {
  const { page, press, stored } = await open(t, "seed=1&slow");
  await press("r");
  await isRunning(page);
  await page.mouse.move(300, 400);
  for (const [action, button] of [["down", "left"], ["down", "right"], ["up", "left"], ["up", "right"]]) await page.mouse[action]({ button });
  await page.mouse.move(300, 500);
  await page.mouse.down();
  await page.mouse.move(300, 300);
  await page.mouse.up();
  const run = await eventually("the run", () => stored("last.replay"));
  assert.deepEqual([keysOf(run), run.includes("release")], ["hold up", true]);
});

test("when the pixel ratio changes, the picture is sharp and clicks land", async (t) => {
  const { page, devtools, hasAddress } = await open(t, "");
  await devtools.send("Emulation.setDeviceMetricsOverride", { width: 800, height: 600, deviceScaleFactor: 2, mobile: false });
  await eventually("a sharp picture", () => page.evaluate(() => document.querySelector("canvas").width === 1600));
  await sleep(300);
  await page.mouse.click(...VARIABLE_SIDE);
  await hasAddress("?mode=variable");
});

test("the browser's zoom enlarges the text", async (t) => {
  const { page, devtools } = await open(t, "scene=jump&paused", { viewport: { width: 1920, height: 948 } });
  // A tab is as tall as its text needs. This one is at the top right.
  const tabHeightPx = async () => {
    const { data, width } = PNG.sync.read(Buffer.from(await page.evaluate(() => window.picture()), "base64"));
    let height = 20;
    while (data[4 * (height * width + width - 40)] > 0) height += 1;
    return height;
  };
  await page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    window.picture = () => (window.wasm_exports.frame(), canvas.toDataURL().split(",")[1]);
  });
  const before = await tabHeightPx();
  await devtools.send("Emulation.setDeviceMetricsOverride", { width: 1280, height: 632, deviceScaleFactor: 1.5, mobile: false });
  await eventually("larger letters", async () => (await tabHeightPx()) > 1.4 * before);
  assert.equal(await page.evaluate(() => document.querySelector("canvas").width), 1920);
});

test("what an older WebKit lacks or refuses costs nothing", async (t) => {
  const prepare = () => {
    delete URLSearchParams.prototype.size;
    const { getExtension } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getExtension = function (name) {
      return name === "WEBGL_depth_texture" ? null : getExtension.call(this, name);
    };
    const replaceState = history.replaceState.bind(history);
    let refusals = 2;
    history.replaceState = (...values) => (refusals-- > 0 ? window.noSuchThing() : replaceState(...values));
  };
  const { press, hasAddress } = await open(t, "fps=20", { prepare });
  await press("t");
  await hasAddress("?mode=variable&fps=20");
});

test("a message leaves the keys with the game, follows the language and goes with Esc", async (t) => {
  const { page, press, hasAddress } = await open(t, "figure=step,cur&fps=20?utm_source=mail");
  await page.locator("#messages p").click();
  await press("i Space");
  await page.locator("#messages p", { hasText: "Se ha ignorado" }).waitFor();
  await isRunning(page);
  await hasAddress("?fps=20&lang=es");
  await press("Escape");
  assert.equal(await page.locator("#messages p").count(), 0);
});

test("a sentence's punctuation is no part of a link", async (t) => {
  for (const ending of [".", ").", "%C2%BB,", "!?utm_source=mail"]) {
    const { page, hasAddress } = await open(t, `view=race&scene=shot&mode=variable${ending}`);
    await hasAddress("?view=race&scene=shot&mode=variable");
    assert.equal(await page.locator("#messages p").count(), 0);
    await page.close();
  }
  await (await open(t, "scene=shot&cure.")).hasAddress("?view=race&scene=shot&cure=1");
});

test("every script and the game are asked for by their build's version, so no cache can mix two builds", async (t) => {
  const { page, requests } = await visit(t, "lesson.html");
  await eventually("the first figure", async () => (await page.locator("figure").first().getAttribute("data-state")) === "live");
  const parts = requests.slice(1).filter((url) => !/\.png$/.test(url));
  const versions = new Set(parts.map((url) => new URL(url).searchParams.get("v")));
  assert.ok(parts.length > 12 && versions.size === 1 && /^\d+$/.test([...versions][0]), parts.join("\n"));
});

test("in a frame, a swipe scrolls the page around it until the game is tapped", async (t) => {
  const { page, swipe } = await visit(t, "host.html", { hasTouch: true });
  const scrolled = () => page.evaluate(() => scrollY);
  await page.frameLocator("iframe").locator("body.steering").waitFor();
  await page.evaluate(() => scrollTo(0, 880));
  await swipe([400, 300], [400, 280], [400, 250], [400, 240], [400, 240]);
  await eventually("the page to scroll", async () => (await scrolled()) > 900);
  await eventually("the page to rest", async () => (await scrolled()) === (await sleep(500).then(scrolled)));
  await page.evaluate(() => scrollTo(0, 880));
  await page.touchscreen.tap(400, 300);
  await isRunning(page.frameLocator("iframe"));
  await swipe([400, 300], [400, 280], [400, 250], [400, 200]);
  await sleep(300);
  assert.equal(await scrolled(), 880);
});

test("a thumb that holds Fire gets no menu", async (t) => {
  const { page, devtools } = await open(t, "seed=1", PHONE);
  await page.evaluate(() => addEventListener("contextmenu", (event) => (window.menu = event.defaultPrevented ? "cancelled" : "opened")));
  // Only a finger that is made from the mouse has a long press.
  await devtools.send("Emulation.setEmitTouchEventsForMouse", { enabled: true, configuration: "mobile" });
  devtools.send("Input.emulateTouchFromMouseEvent", { type: "mousePressed", x: 290, y: 650, button: "left", clickCount: 1 }).catch(() => {});
  assert.equal(await eventually("the long press", () => page.evaluate(() => window.menu)), "cancelled");
});

test("a replay that did not download is still the address's run, and opens on a reload", async (t) => {
  let isDown = true;
  const routes = { "**/typed-v1.replay": (route) => (isDown ? route.fulfill({ status: 503 }) : route.continue()) };
  const { page, hasAddress, started, press } = await open(t, "replay=typed-v1.replay", { routes, mayFail: true });
  assert.match(await page.locator("#messages p").textContent(), /answered 503/);
  await hears(page, /The demonstration/);
  await hasAddress("?view=replay&replay=typed-v1.replay");
  isDown = false;
  await page.reload();
  await started();
  await hears(page, /The file's run/);
  await press("v");
  await hasAddress("");
});

test("whatever closes a link in a mail or a chat is no part of its last value", async (t) => {
  const { page } = await visit(t, "notices.html");
  const bare = await page.evaluate(async () => {
    const { withoutPunctuation } = await import("./punctuation.js");
    const endings = [">", ">.", ">,", "`", "**", "}", "|", "›", ").", " "];
    return [...new Set(endings.map((ending) => withoutPunctuation(`20${ending}`))), ...["run(2)>", "a?sig=b-==", "#cámara", "#"].map(withoutPunctuation)];
  });
  assert.deepEqual(bare, ["20", "run(2)", "a?sig=b-==", "#cámara", "#"]);
  const game = await open(t, "view=loop&fps=20>");
  await game.hasAddress("?view=loop&fps=20");
  assert.equal(await game.page.locator("#messages").textContent(), "");
});
