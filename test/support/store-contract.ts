import { Kysely, sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { NEWCOMER } from "../../src/core/ladder/career.ts";
import type { RoomEvent } from "../../src/core/room/state.ts";
import { LARGE_BYTES } from "../../src/server/limits.ts";
import { postgresDialect } from "../../src/server/store/postgres.ts";
import { openSqlite } from "../../src/server/store/sqlite.ts";
import { storedHistory } from "./history.ts";
import { openTestStore } from "./stored.ts";

type Place = { data: string; database?: undefined } | { database: string };

const noted = (at: number): RoomEvent => ({ type: "clock-noted", at });

/** What a store does on either database. `newPlace` gives an empty one. */
export function testStore(newPlace: () => Place | Promise<Place>) {
  test("gives a room's events back in order, also after it is opened again", async () => {
    const place = await newPlace();
    const store = await openTestStore(place);
    const awkward: RoomEvent = { type: "renamed", seat: 0, name: "'); \0 \ud800 🦉 Æ", at: 12 };
    for (let at = 0; at < 12; at++) expect(await store.append("A", at, [noted(at)])).toBe("saved");
    await store.append("A", 12, [awkward, noted(13)]);

    const reopened = await openTestStore(place);
    const events = [...Array.from({ length: 12 }, (_, at) => noted(at)), awkward, noted(13)];
    expect(await storedHistory(reopened, "A")).toEqual({ events, commits: 13 });
    expect(await reopened.lastSequence("A")).toBe(12);
    expect(await storedHistory(reopened, "B")).toEqual({ events: [], commits: 0 });
    expect(await reopened.lastSequence("B")).toBeNull();
  });

  test("reads many streams together, each in order", async () => {
    const store = await openTestStore(await newPlace());
    const streams = Array.from({ length: 120 }, (_, id) => `c:${id}`);
    for (const sequence of [1, 0])
      await Promise.all(
        streams.map((stream, id) => store.append(stream, sequence, [noted(id), noted(sequence)])),
      );
    const found = new Map();
    for await (const [stream, events] of store.readEach(["none", ...streams.slice(1)]))
      found.set(stream, events);
    const expected = streams.map((stream, id) => [stream, [id, 0, id, 1].map(noted)]);
    expect(found).toEqual(new Map(expected.slice(1)));
  });

  test("takes a rating only from a writer who has read its latest version, and lists by rating", async () => {
    const { ratings } = await openTestStore(await newPlace());
    const put = (holder: string, version: number, rating: number) => {
      const career = {
        ...NEWCOMER,
        name: `'🦉${holder}`,
        isListed: true,
        rating,
        history: [[1, rating]],
      };
      return ratings.put({ holder, language: "en", version, career });
    };
    const outcomes = [
      await put("a", 0, 1400),
      await put("a", 0, 1),
      await put("a", 1, 1600),
      await put("a", 1, 1),
    ];
    expect(outcomes).toEqual([true, false, true, false]);
    await put("b", 0, 1500);
    expect((await ratings.leaders("en", 1, 2))[0]).toEqual({
      holder: "a",
      name: "'🦉a",
      rating: 1600,
      matches: 0,
    });
    await ratings.remove(["a"]);
    expect(await ratings.spread("en", 2)).toEqual([{ rating: 1500, count: 1 }]);
    await ratings.unlistIdle(Date.now());
    expect(await ratings.spread("en", 2)).toEqual([]);
  });

  test("holds both players of a match or neither", async () => {
    const { duellists } = await openTestStore(await newPlace());
    const hold = (room: string, ...people: string[]) =>
      duellists.hold(
        people.map((person) => ({
          person,
          holder: person,
          room,
          language: "en",
          arena: "",
          since: 1,
        })),
      );
    await hold("ONE", "a", "b");
    await expect(hold("TWO", "c", "b")).rejects.toThrow();
    expect([await duellists.roomOf(["c"]), await duellists.roomOf(["x", "b"])]).toEqual([
      null,
      "ONE",
    ]);
    expect([await duellists.count("en"), await duellists.roomsBefore(Date.now())]).toEqual([
      2,
      ["ONE"],
    ]);
    await duellists.release("ONE");
    expect(await duellists.count("en")).toBe(0);
  });

  test("fences a stale writer, and saves the other rooms of its batch", async () => {
    const place = await newPlace();
    const [live, stale] = [await openTestStore(place), await openTestStore(place)];
    await live.append("A", 0, [noted(1)]);
    const outcomes = await Promise.all(
      ["B", "A", "C"].map((room) => stale.append(room, 0, [noted(2)])),
    );
    expect(outcomes).toEqual(["saved", "taken", "saved"]);
    expect((await storedHistory(live, "A")).events).toEqual([noted(1)]);
    expect((await storedHistory(live, "C")).events).toEqual([noted(2)]);
  });

  test("lets one of several racing writers win", async () => {
    const place = await newPlace();
    const [one, other] = [await openTestStore(place), await openTestStore(place)];
    const outcomes = await Promise.all(
      [one, one, other].map((store, at) => store.append("A", 0, [noted(at)])),
    );
    expect(outcomes.toSorted()).toEqual(["saved", "taken", "taken"]);
    expect((await storedHistory(one, "A")).events).toEqual([noted(outcomes.indexOf("saved"))]);
  });

  test("takes more rooms at once than one batch holds", async () => {
    const store = await openTestStore(await newPlace());
    const rooms = Array.from({ length: 450 }, (_, index) => `R${index}`);
    const outcomes = await Promise.all(rooms.map((room, at) => store.append(room, 0, [noted(at)])));
    expect(new Set(outcomes)).toEqual(new Set(["saved"]));
    expect((await storedHistory(store, "R449")).events).toEqual([noted(449)]);
  });

  test("purges a room by its last use, not by its age", async () => {
    const store = await openTestStore(await newPlace());
    const clock = vi.spyOn(Date, "now").mockReturnValue(1000);
    await Promise.all(["OLD", "USED"].map((room) => store.append(room, 0, [noted(0)])));
    await store.append("OLD", 1, [noted(1)]);
    clock.mockRestore();
    await Promise.all([store.append("USED", 1, [noted(1)]), store.append("NEW", 0, [noted(0)])]);

    expect(await store.purge(2000)).toEqual(["OLD"]);
    const left = await Promise.all(
      ["OLD", "USED", "NEW"].map((room) => storedHistory(store, room)),
    );
    expect(left.map(({ commits }) => commits)).toEqual([0, 2, 1]);
  });

  test("wipes a long stream whole, or but for its last commit", async () => {
    const store = await openTestStore(await newPlace());
    for (const at of [0, 1, 1999, 2000, 4000, 4001])
      await Promise.all(["A", "B"].map((room) => store.append(room, at, [noted(at)])));
    await store.wipe(["A"]);
    await store.wipe(["B"], true);
    expect([await store.read("A", 0), await store.read("B", 0)]).toMatchObject([
      [],
      [{ sequence: 4001 }],
    ]);
  });

  test("tells the last commit of each stream that has one", async () => {
    const store = await openTestStore(await newPlace());
    const streams = Array.from({ length: 120 }, (_, at) => `a:${at}`);
    const began = Date.now();
    for (const [at, stream] of ["a:0", "a:0", "a:119"].entries())
      await store.append(stream, at % 2, [noted(at)]);
    expect(Object.fromEntries(await store.latest(streams, "sequence"))).toEqual({
      "a:0": 1,
      "a:119": 0,
    });
    expect((await store.latest(streams, "saved_at")).get("a:119")).toBeGreaterThanOrEqual(began);
  });

  test("has one large commit in memory at a time, however many are rewritten at once", async () => {
    const store = await openTestStore(await newPlace());
    const streams = ["s:A", "s:B", "s:C"];
    for (const stream of streams) await store.append(stream, 0, [{ a: "x".repeat(LARGE_BYTES) }]);
    const steps: string[] = [];
    store.onGrowth = () => steps.push("written");
    const dropAll = () => {
      steps.push("read");
      return [];
    };
    await Promise.all(streams.map((stream) => store.rewrite(stream, 0, dropAll, true)));
    expect(steps).toEqual(streams.flatMap(() => ["read", "written"]));
  });

  test("takes events out of a commit, weighs a stream, and reads it in pages", async () => {
    const store = await openTestStore(await newPlace());
    for (let at = 0; at < 5; at++) await store.append("s:A", at, [{ a: "æ" }, { b: at }]);
    const without = (field: string) => (events: object[]) =>
      events.filter((each) => !(field in each));
    for (const at of [0, 1, 3])
      await Promise.all([..."ab"].map((field) => store.rewrite("s:A", at, without(field), false)));
    await store.dropEmpty("s:A", 3);
    expect((await store.read("s:A", 0)).map(({ sequence }) => sequence)).toEqual([0, 2, 3, 4]);
    expect(await store.findPage("s:A", 0, 1000)).toEqual({ to: 4, bytes: 44 });
    expect(await store.findPage("s:A", 1, 1)).toEqual({ to: 2, bytes: 20 });
    expect(await store.findPage("s:A", 5, 1)).toEqual({ to: null, bytes: 0 });
    expect([await store.sizeOf("s:A", 3), await store.sizeOf("s:B", 0)]).toEqual([22, 0]);
    expect([await store.savedAt("s:A", 1), await store.savedAt("s:A", 2)]).toEqual([
      null,
      expect.any(Number),
    ]);
  });

  test("refuses a database of a newer version", async () => {
    const place = await newPlace();
    await openTestStore(place);
    const dialect =
      place.database === undefined
        ? openSqlite(place.data).dialect
        : postgresDialect(place.database);
    const db = new Kysely({ dialect });
    onTestFinished(() => db.destroy());
    await sql`insert into kysely_migration values ('9999', '2999-01-01T00:00:00.000Z')`.execute(db);
    await expect(openTestStore(place)).rejects.toThrow("from a newer Doedle (version 9999)");
  });
}
