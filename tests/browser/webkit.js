// Drives WebKitGTK, Safari's engine, through its WebDriver, on the virtual display that `xvfb-run` gives the test.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { after } from "node:test";
import { eventually } from "./server.js";
import { startWindowManager } from "./window-manager.js";

const probe = createServer().listen(0, "127.0.0.1");
await once(probe, "listening");
const { port } = probe.address();
await once(probe.close(), "close");

const home = mkdtempSync(`${tmpdir()}/culebrilla-webkit-`);
const quiet = { stdio: "ignore", env: { ...process.env, HOME: home } };
const children = [await startWindowManager(quiet.env), spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], quiet)];

async function call(method, path, body) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
  return value;
}

await eventually("the driver", () => call("GET", "/status").catch(() => null));
const { sessionId } = await call("POST", "/session", { capabilities: {} });
after(async () => {
  await call("DELETE", `/session/${sessionId}`);
  for (const child of children.reverse()) if (child.kill()) await once(child, "exit");
  rmSync(home, { recursive: true, force: true, maxRetries: 10 });
});

export const command = (path, body) => call(body ? "POST" : "GET", `/session/${sessionId}/${path}`, body);

/** Runs a function in the page, and returns its result. */
export const inPage = (action) => command("execute/sync", { script: `return (${action})()`, args: [] });

/** @param {string} selector */
export async function click(selector) {
  const [id] = Object.values(await command("element", { using: "css selector", value: selector }));
  await command(`element/${id}/click`, {});
}
