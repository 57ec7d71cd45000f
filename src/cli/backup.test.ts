import { execFile } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { ENDLESS, Ledger } from "../server/testing/ledger.ts";
import { join, openRoom, startMatch } from "../server/testing/players.ts";
import { Sandbox } from "../server/testing/processes.ts";
import { openTestStore } from "../server/testing/stored.ts";

const sandbox = new Sandbox();
afterAll(() => sandbox.remove());

test("a backup that is taken under play restores the match", async () => {
  const data = sandbox.newFolder();
  const room = await openRoom(
    (await sandbox.serve(["--data", data])).origin,
    ["Ada", "Ben"],
    ENDLESS,
  );
  const [ada, ben] = room.players;
  await startMatch(room.players);
  const ledger = new Ledger();
  await ledger.guess(ada);
  ledger.keepGuessing([ben], 40);

  const file = joinPath(sandbox.folder, "it's a backup.db");
  await promisify(execFile)(process.execPath, [sandbox.cli, "backup", file, "--data", data]);
  await ledger.verify(await openTestStore({ data }), [room]);
  expect(ledger.refusals).toEqual([]);
  expect(sandbox.run(["backup", file, "--data", data]).stderr).toContain("already exists");

  const restored = sandbox.newFolder();
  copyFileSync(file, joinPath(restored, "doedle.db"));
  const again = await join(
    (await sandbox.serve(["--data", restored])).origin,
    room.code,
    ada.identity,
  );
  expect(again.seat).toEqual(ada.seat);
  expect(await again.guess("ZZZZZ")).toBeNull();
});

test("a folder without a database is not backed up as an empty one", () => {
  const { status, stderr } = sandbox.run(["backup", "copy.db", "--data", sandbox.newFolder()]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("There is no database")]);
});
