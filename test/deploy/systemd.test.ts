import { execFileSync, spawnSync } from "node:child_process";
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { findProgram } from "../../scripts/programs.js";
import { Sandbox } from "../support/processes.ts";
import { someoneAt } from "../support/school.ts";
import { MAKERS } from "../support/things.ts";

const UNITS = ["doedle.service", "doedle-backup.service", "doedle-backup.timer"].map((name) =>
  resolve("deploy", name),
);

const sandbox = new Sandbox();
afterAll(() => sandbox.remove());

/** A unit's commands and variables, with its folders moved into the sandbox. */
function readUnit(file: string) {
  const text = readFileSync(file, "utf8").replace(/\/(opt|var\/lib)\//g, `${sandbox.folder}/$1/`);
  const values = (name: string) =>
    [...text.matchAll(new RegExp(`^${name}=(.*)$`, "gm"))].map(([, value]) => value);
  for (const name of values("StateDirectory")[0].split(" "))
    mkdirSync(join(sandbox.folder, "var/lib", name), { recursive: true });
  return {
    commands: values("ExecStart").map((line) => line.replace(/([$%])\1/g, "$1")),
    env: Object.fromEntries(
      values("Environment")[0]
        .split(" ")
        .map((pair) => pair.split("=")),
    ),
  };
}

test("systemd's own checker has nothing to say about the units", () => {
  const { status, stderr } = spawnSync(findProgram("systemd-analyze"), ["verify", ...UNITS], {
    encoding: "utf8",
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});

test("the units' commands serve, back up meanwhile, and keep a week of backups", async () => {
  const [service, backup] = UNITS.slice(0, 2).map(readUnit);
  mkdirSync(join(sandbox.folder, "opt"));
  symlinkSync(resolve("."), join(sandbox.folder, "opt/doedle"));
  const server = await sandbox.start("sh", ["-c", `exec ${service.commands[0]}`], {
    ...service.env,
    DOEDLE_PORT: "0",
  });
  const { code } = await MAKERS.league(someoneAt(server.origin), "Office");

  const backups = join(sandbox.folder, "var/lib/doedle-backups");
  for (const days of [6, 8]) {
    const [file, time] = [
      join(backups, `doedle-old-${days}.db`),
      Date.now() / 1000 - days * 86_400,
    ];
    writeFileSync(file, "");
    utimesSync(file, time, time);
  }
  for (const command of backup.commands)
    execFileSync("sh", ["-c", command], { env: { ...process.env, ...backup.env } });
  const [made, ...kept] = readdirSync(backups).sort();
  expect(kept).toEqual(["doedle-old-6.db"]);
  expect(await server.stop()).toBe(0);
  expect(sandbox.run(["restore", join(backups, made), "--data", "restored"]).status).toBe(0);
  expect(sandbox.run(["admin", "list", "--data", "restored"]).stdout).toContain(code);
});
