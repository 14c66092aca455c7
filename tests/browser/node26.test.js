// The check under Node 26, which has storage of its own. `.ci/run` runs this file with that Node.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";

function run(...words) {
  const { stdout, stderr } = spawnSync(process.execPath, words, { cwd: `${import.meta.dirname}/../..`, encoding: "utf8" });
  return stdout + stderr;
}

/** A right game whose frames write a storage, and then what is left in that. */
const saving = (name, setUp = "") => `require("./examples/check.js"); ${setUp}; ${name}.setItem("best", 10000);
  assertSameOnEveryMachine(() => [${name}.getItem("best")], () => {}, (game, loop, frameS, { beat }) => ${name}.setItem("best", (game[1] = beat)), 1);
  console.log(${name}.getItem("best"));`;

test("the example prints its verdict and no warning", () => {
  assert.match(run("--print", "localStorage"), /Warning: localStorage is not available/);
  assert.equal(run("examples/loop.js"), "Every machine plays the same game.\n");
});

test("any other warning is still printed", () => {
  const warning = saving("sessionStorage").replace("(game[1] = beat)", "(game[1] = beat), process.emitWarning('Mind this')");
  assert.match(run("--eval", warning), /Warning: Mind this/);
});

test("Node's storages, and a test's own, are copied", (t) => {
  const folder = mkdtempSync(`${tmpdir()}/storage-`);
  t.after(() => rmSync(folder, { recursive: true }));
  assert.equal(run("--eval", saving("sessionStorage")), "10000\n");
  assert.equal(run(`--localstorage-file=${folder}/saves`, "--eval", saving("localStorage")), "10000\n");
  assert.equal(run("--eval", saving("localStorage", "globalThis.localStorage = sessionStorage")), "10000\n");
});
