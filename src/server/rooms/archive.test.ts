import { expect, onTestFinished, test } from "vitest";
import { storedWords } from "../../../test/support/history.ts";
import {
  openDatabase,
  openTestStore,
  silentLog,
  temporaryFolder,
} from "../../../test/support/stored.ts";
import { until } from "../../../test/support/until.ts";
import { MATCHES } from "../../core/games/list.ts";
import { createServices } from "../services.ts";
import { RoomRunner } from "./runner.ts";

const CODE = "BCDFG";

async function open(store) {
  const services = createServices(MATCHES, store, silentLog);
  const runner = await RoomRunner.restore(CODE, services, { onSaved() {}, onHalted() {} });
  onTestFinished(() => runner.stop());
  const must = async (...commands) => {
    for (const command of commands) expect(await runner.submit({ ...command })).toBeNull();
  };
  return {
    runner,
    must,
    host: (...types) => must(...types.map((type) => ({ type, stage: "regular", by: 0 }))),
  };
}

async function lobby() {
  const data = temporaryFolder();
  const store = await openTestStore({ data });
  const room = await open(store);
  for (const name of ["Ada", "Ben"]) await room.must({ type: "join", name, tokenHash: name });
  const database = openDatabase(data);
  const names = () => database.prepare("select name from records order by name").pluck().all();
  return { ...room, store, database, names };
}

const packOf = (text) => ({ name: text, language: "en", entries: [{ text }] });

test("a room comes back from its snapshot, without reading what lies before it", async () => {
  const { runner, host, store, database, names } = await lobby();
  await host("start", "end-match", "start", "end-match");
  await until(async () => (await store.getRecord(CODE, "snapshot"))?.state.matchNumber === 2);
  await host("start");
  expect(names()).toEqual(["match/1", "match/2", "snapshot"]);
  database.exec("update commits set events = 'unreadable' where sequence < 4");
  const again = await open(store);
  expect(again.runner.room).toEqual(runner.room);
  expect(await again.runner.archive.finished(1)).toMatchObject({ match: { stage: "over" } });
  expect(await again.runner.archive.finished(3)).toBeNull();
});

test("records that a crash kept from being written are made again from the events", async () => {
  const { runner, host, store, database, names } = await lobby();
  await host("start", "end-match", "open-lobby");
  await until(() => names().length === 2);
  const finished = await runner.archive.finished(1);
  database.exec("delete from records");
  const again = await open(store);
  expect(await again.runner.archive.finished(1)).toEqual({ ...finished, finishedAt: undefined });
  await again.host("start");
  await until(() => names().length === 2);
});

test("only the pack in use is stored, and it is played after a restore", async () => {
  const { runner, store, names } = await lobby();
  for (const text of ["TULIP", "DAISY"]) expect(await runner.setPack(0, packOf(text))).toBeNull();
  expect(await runner.setPack(1, packOf("PANSY"))).toEqual({ refused: "not-host" });
  await until(() => names().length === 1);
  expect(JSON.stringify(await store.read(CODE, 0))).not.toContain("entries");
  await (await open(store)).host("start");
  expect(await storedWords(store, CODE)).toEqual(["DAISY"]);
});

test("a room's records are deleted with it", async () => {
  const { runner, store, names } = await lobby();
  await runner.setPack(0, packOf("TULIP"));
  expect(await store.purge(0)).toEqual([]);
  expect(names()).toHaveLength(1);
  expect(await store.purge(Date.now() + 1000)).toHaveLength(1);
  expect(names()).toEqual([]);
});
