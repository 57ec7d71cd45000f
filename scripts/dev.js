import { spawn } from "node:child_process";
import { setUp } from "./set-up.js";
import { stopWithNpm } from "./stop-with-npm.js";

stopWithNpm();
setUp();

/** @param {string[]} args */
const start = (args) => spawn(process.execPath, args, { stdio: "inherit" });

const children = [
  start(["node_modules/tsx/dist/cli.mjs", "watch", "--clear-screen=false", "src/cli/main.ts"]),
  start(["node_modules/vite/bin/vite.js", "--logLevel", "info", "--clearScreen", "false"]),
];
const stop = () => {
  for (const child of children) child.kill();
};
for (const child of children) child.on("exit", stop);
process.on("SIGINT", stop).on("SIGTERM", stop);
