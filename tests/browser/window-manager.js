// Real keys go to the window that has the focus, and it takes a window manager to give it.

import { spawn } from "node:child_process";
import { eventually } from "./server.js";

/** Returns the manager once it is ready. A window that opens while it is still starting may never get the focus. */
export async function startWindowManager(env) {
  const manager = spawn("openbox", ["--startup", "echo ready"], { stdio: ["ignore", "pipe", "ignore"], env });
  let printed = "";
  manager.stdout.on("data", (text) => (printed += text));
  await eventually("the window manager", () => printed.includes("ready"));
  return manager;
}
