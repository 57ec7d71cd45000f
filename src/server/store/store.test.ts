import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { storedEvents, storedRoom } from "../../../test/support/history.ts";
import { testStore } from "../../../test/support/store-contract.ts";
import {
  lockDatabase,
  openDatabase,
  openTestStore,
  temporaryFolder,
} from "../../../test/support/stored.ts";
import { viewReplay } from "../../core/testing/replay.ts";
import { hashToken } from "../secrets.ts";
import { DATABASE_FILE } from "./folder.ts";

testStore(() => ({ data: temporaryFolder() }));

test("reports a write that fails, and recovers by itself", async () => {
  const data = temporaryFolder();
  const store = await openTestStore({ data });
  const unlock = lockDatabase(data);
  expect(await store.append("A", 0, [])).toBe("failed");
  expect(await store.isHealthy()).toBe(false);
  unlock();
  expect(await store.append("A", 0, [])).toBe("saved");
  expect(await store.isHealthy()).toBe(true);
});

test("commits what it acknowledges after a lock, whatever the size of the batch", async () => {
  const data = temporaryFolder();
  const store = await openTestStore({ data });
  const unlock = lockDatabase(data);
  const locked = await Promise.all(["A", "B"].map((room) => store.append(room, 0, [])));
  expect(locked).toEqual(["failed", "failed"]);
  unlock();
  expect(await store.append("C", 0, [])).toBe("saved");
  expect(openDatabase(data).prepare("select room from commits").all()).toEqual([{ room: "C" }]);
});

test("opens a version 1 database, with its finished match", async () => {
  const data = temporaryFolder();
  copyFileSync(new URL("fixtures/version-1.db", import.meta.url), join(data, DATABASE_FILE));
  const store = await openTestStore({ data });

  const { members } = await storedRoom(store, "XGR4M");
  expect(members.map(({ name, totals, wins }) => [name, totals.doedle, wins])).toEqual([
    ["Ada", 1, 0],
    ["Søren", 1, 1],
    ["Cy", 0, 0],
  ]);
  const replay = viewReplay(await storedEvents(store, "XGR4M"), 1, hashToken("a".repeat(32)));
  expect(replay?.words.map(({ word, suddenDeath }) => [word !== null, suddenDeath])).toEqual([
    [true, false],
    [false, false],
    [false, true],
  ]);
  expect(replay?.ranking.map(({ side, place, reason }) => [side, place, reason.by])).toEqual([
    [1, 1, "solved"],
    [0, 2, "unsolved"],
    [2, 3, "points"],
  ]);
});
