// Serves the built site on loopback. Build it first, with web/build.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

export const root = path.join(import.meta.dirname, "../..");

const FOLDERS = ["target/site", "tests/fixtures", "examples", "target/cross/wasm32-unknown-unknown/web/examples"];

// The game gets no type, as on many servers. The example's plain loader needs one.
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".png": "image/png", "/platformer.wasm": "application/wasm" };

/** `handlers` answers the paths that it names. Returns the site's address. */
export async function serve(handlers = {}) {
  const server = createServer((request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    if (handlers[name]) return handlers[name](request, response);
    const file = FOLDERS.map((folder) => path.join(root, folder, name)).find(existsSync);
    response.writeHead(file ? 200 : 404, { "content-type": TYPES[name] ?? TYPES[path.extname(name)] ?? "application/octet-stream" });
    response.end(file && readFileSync(file));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

export async function eventually(what, look) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(30)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`never saw ${what}`);
}
