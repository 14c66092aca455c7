// Opens a framework's game from examples/check.md, as it is written, with the loop of examples/loop.js.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { root } from "./server.js";
import { visit } from "./site.js";

const read = (name) => readFileSync(`${root}/examples/${name}`, "utf8").replaceAll("\r", "");

export const loopSource = read("loop.js").match(/^const (STEP_S|KEYS|newLoop) .*|^function (runFrame|listen)[^]*?^}/gm).join("\n");
export const section = (heading) => read("check.md").split("\n## ").find((text) => text.startsWith(heading));

/** Each change is a piece of the game, and what stands in its place. `html` comes before the game. */
export async function openGame(t, heading, library, changes, html = "") {
  let code = `${loopSource}\n${section(heading).match(/```js\n([^]*?)```/)[1]}`;
  for (const [right, wrong] of changes) {
    assert.ok(code.includes(right), right);
    code = code.replace(right, wrong);
  }
  const body = `<link rel="icon" href="icon.png"><body>${html}<script src="library.js"></script><script src="check.js"></script><script>${code}</script>`;
  const routes = {
    "**/game.html": (route) => route.fulfill({ contentType: "text/html; charset=utf-8", body }),
    // p5 2 would look for its messages on another site, if it found none here.
    "**/en-US.json": (route) => route.fulfill({ json: {} }),
    "**/library.js": (route) => route.fulfill({ path: `${import.meta.dirname}/node_modules/${library}` }),
  };
  return visit(t, "game.html", { routes });
}

export const verdict = (page) => page.evaluate("try { check(); 'it passed' } catch (error) { error.message }");
