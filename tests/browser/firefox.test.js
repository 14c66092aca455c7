// A short run in real Firefox, on the virtual display that `xvfb-run` gives this file.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { eventually, root, serve } from "./server.js";
import { startWindowManager } from "./window-manager.js";

/** Added to the real page. It tells the test what the page says and stores, and when. */
function spy() {
  let pressedAtMs = null;
  let crashedAfterMs = null;
  addEventListener("keydown", () => (pressedAtMs ??= performance.now()), true);
  setInterval(() => {
    const records = localStorage.getItem("culebrilla/records.txt");
    if (records) crashedAfterMs ??= performance.now() - pressedAtMs;
    const status = document.getElementById("status");
    const state = { records, crashedAfterMs, search: location.search, hasFocus: document.hasFocus(), status: status.hidden ? null : status.innerText };
    navigator.sendBeacon("/state", JSON.stringify(state));
  }, 100);
}

let state = {};
const address = await serve({
  "/spied.html": (_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(`${readFileSync(`${root}/target/site/index.html`)}<script>(${spy})()</script>`),
  "/state": async (request, response) => {
    state = JSON.parse(Buffer.concat(await request.toArray()));
    response.end();
  },
});

for (const resistsFingerprinting of [false, true]) {
  test(`Firefox plays by keys and keeps a record, with resistFingerprinting ${resistsFingerprinting}`, async (t) => {
    const profile = mkdtempSync(`${tmpdir()}/culebrilla-firefox-`);
    const preferences = {
      "privacy.resistFingerprinting": resistsFingerprinting,
      "webgl.force-enabled": true,
      // It must call nothing outside: its proxy is our own server, which it reaches directly.
      "network.dns.disabled": true,
      "network.proxy.type": 1,
      ...Object.fromEntries(["http", "ssl"].flatMap((kind) => [[`network.proxy.${kind}`, "127.0.0.1"], [`network.proxy.${kind}_port`, Number(new URL(address).port)]])),
      "browser.aboutwelcome.enabled": false,
      "browser.preonboarding.enabled": false,
      "browser.shell.checkDefaultBrowser": false,
      "browser.startup.homepage_override.mstone": "ignore",
      "datareporting.policy.dataSubmissionEnabled": false,
      "termsofuse.bypassNotification": true,
    };
    writeFileSync(`${profile}/user.js`, Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`).join(""));
    state = {};
    const quiet = { stdio: "ignore", env: { ...process.env, HOME: profile } };
    const children = [
      await startWindowManager(quiet.env),
      spawn("firefox-esr", ["--no-remote", "--profile", profile, "--width", "820", "--height", "720", `${address}/spied.html?seed=1`], quiet),
    ];
    t.after(async () => {
      for (const child of children.reverse()) if (child.kill()) await once(child, "exit");
      rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
    });

    await eventually("the first picture", () => state.status === null && state.hasFocus).catch(() => assert.fail(JSON.stringify(state)));
    execFileSync("xdotool", ["key", "space"]);
    assert.match(await eventually("the record", () => state.records), /length 6 seconds 2.300/);
    t.diagnostic(`2300 ms of game took ${Math.round(state.crashedAfterMs)} ms`);
    execFileSync("xdotool", ["key", "t", "Tab"]);
    await eventually("the address", () => state.search === "?view=race&mode=naive&seed=1");
  });
}
