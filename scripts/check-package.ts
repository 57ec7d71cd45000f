/** Installs the package outside the checkout, from a tarball and from git, and uses it there. */

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isRefusal } from "../src/core/base/refusal.ts";
import type { BoardView } from "../src/core/games/doedle/board.ts";
import { LANGUAGES, type Language } from "../src/core/languages/language.ts";
import { connectToRoom } from "../test/support/connect.ts";
import { createRoom } from "../test/support/requests.ts";
import { pathWithCurrentNode } from "./programs.js";

const SHIPPED =
  /^(dist\/(?!.*\.(map|test\..*)$)[^.].*|deploy\/.*|package\.json|README\.md|CHANGELOG\.md|NOTICE\.md|LICENSE)$/;

const CONSUMER = `
import { followsHardMode, type Mark, markGuess } from "doedle";
const marks: Mark[] = markGuess("those", "GEESE");
const allowed: boolean = followsHardMode([{ guess: "geese", marks }], "horse");
// @ts-expect-error The types are real, not any.
export const wrong = () => markGuess(1, 2);
console.log(JSON.stringify({ marks, allowed }));
`;

function run(command: string, args: string[], cwd: string): string {
  return execFileSync(command, args, {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

function checkLibrary(folder: string): void {
  writeFileSync(join(folder, "consumer.mts"), CONSUMER);
  const tsc = resolve("node_modules/typescript/bin/tsc");
  run("node", [tsc, "--strict", "--module", "nodenext", "consumer.mts"], folder);
  const result = JSON.parse(run("node", ["consumer.mjs"], folder));
  const marks = ["absent", "absent", "absent", "correct", "correct"];
  assert.deepEqual(result, { marks, allowed: true });
}

async function checkGames(origin: string): Promise<void> {
  for (const route of ["/wheel", "/doedle"]) {
    const html = await (await fetch(origin + route)).text();
    const assets = html.match(/\/assets\/[^"]+/g) ?? [];
    assert(assets.length > 0, `${route} names no assets`);
    for (const path of [...assets, ...LANGUAGES.map((code) => `/words/${code}/phrases.txt`)]) {
      assert.equal((await fetch(origin + path)).status, 200, path);
    }
  }
}

/** Starts a match against a bot, and waits for a board. */
async function checkRoom(origin: string, language: Language): Promise<void> {
  const identity = { name: "Ada", token: "0123456789abcdef".repeat(2) };
  const room = await createRoom(origin, identity, language);
  assert(!isRefusal(room), JSON.stringify(room));
  await new Promise<void>((done, fail) => {
    const connection = connectToRoom(origin, room.code, identity, {
      async onStatus(link) {
        if (link !== "online") return fail(new Error("The room could not be reached."));
        await connection.send({ type: "add-bot", level: "easy" });
        await connection.send({ type: "start" });
        connection.close();
        fail(new Error("The match dealt no board."));
      },
      onSeat: ({ board }) => (board as BoardView | null)?.length === 5 && done(),
      onClosed: (reason) => fail(new Error(reason)),
      onRoom() {},
      onStandings() {},
    });
  });
}

async function checkServer(folder: string): Promise<void> {
  // A process group of its own, because npx does not pass every signal on.
  const server = spawn("npx", ["--no", "--", "doedle", "--port", "0", "--log-level", "warn"], {
    cwd: folder,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [line] = await once(server.stdout, "data", { signal: AbortSignal.timeout(60_000) });
    const origin = /http:\/\/[\d.:]+/.exec(String(line))?.[0];
    assert(origin, `No address in: ${line}`);
    await checkGames(origin);
    for (const language of LANGUAGES) await checkRoom(origin, language);
  } finally {
    if (server.pid) process.kill(-server.pid, "SIGKILL");
  }
}

/** A backup and a restore each start the installed program a second time. */
function checkCommands(folder: string): void {
  const doedle = (...args: string[]): string =>
    run("npx", ["--no", "--", "doedle", ...args], folder);
  assert.equal(JSON.parse(doedle("admin", "list", "--json")).length, LANGUAGES.length);
  assert.match(doedle("backup", "backup.db"), /^Saved/);
  assert.match(doedle("restore", "backup.db", "--data", "restored"), /^Restored/);
}

const scratch = mkdtempSync(join(tmpdir(), "doedle-package-"));
try {
  const [packed] = Object.values<{ filename: string; files: { path: string }[] }>(
    JSON.parse(run("npm", ["pack", "--json", "--pack-destination", scratch], ".")),
  );
  assert(packed);
  assert.deepEqual(
    packed.files.filter(({ path }) => !SHIPPED.test(path)),
    [],
  );
  const tarball = join(scratch, packed.filename);
  const installs = [
    { name: "a tarball", source: tarball, path: process.env.PATH },
    { name: "git", source: `git+${pathToFileURL(resolve("."))}`, path: process.env.PATH },
    { name: "a tarball", source: tarball, path: pathWithCurrentNode() },
  ];
  for (const { name, source, path } of installs) {
    process.env.PATH = path;
    const folder = mkdtempSync(join(scratch, "install-"));
    writeFileSync(join(folder, "package.json"), "{}");
    run("npm", ["install", "--loglevel=error", source], folder);
    checkLibrary(folder);
    await checkServer(folder);
    checkCommands(folder);
    console.log(
      `Installed from ${name} on Node ${run("node", ["--version"], folder).trim()}: the library, both games, a room in each language, the admin's list and a backup work.`,
    );
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
