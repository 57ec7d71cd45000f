import { Kysely } from "kysely";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { winningPlay } from "../../../test/support/dailies.ts";
import { Sandbox } from "../../../test/support/processes.ts";
import {
  openTestStore,
  refuseDeletions,
  silentLog,
  temporaryFolder,
} from "../../../test/support/stored.ts";
import { newToken } from "../../../test/support/tokens.ts";
import { wrongWord } from "../../../test/support/wrong-words.ts";
import { addDays, datesOnEarth } from "../../core/base/dates.ts";
import { MATCHES } from "../../core/games/list.ts";
import { loadDailyPhrase } from "../../core/games/wheel/daily.ts";
import { closeSeason } from "../../core/league/league.ts";
import { apiAt } from "../../protocol/client.ts";
import { createServices } from "../services.ts";
import { sweepIfDue } from "../sweep.ts";
import { readWordFile } from "../word-files.ts";
import { createLeague, joinLeague, orderLeague } from "./members.ts";
import { purgeLeagues, sweepLeagues } from "./removals.ts";
import { leaguePage, postResult } from "./results.ts";
import { LeagueStreams } from "./streams.ts";

const OFFICE = {
  title: "Office",
  name: "Ada",
  language: "en",
  puzzles: ["doedle", "wheel", "doedle4"],
};
const miss = (date) => ({ puzzle: "doedle", date, tries: [0, 1, 2, 3, 4].map(wrongWord) });

describe("over HTTP", () => {
  const sandbox = new Sandbox();
  const now = Date.parse("2026-11-20T12:00Z");
  const today = datesOnEarth(now).latest;
  let server = null;
  beforeAll(async () => {
    server = await sandbox.serve(["--data", sandbox.newFolder()], {}, { now });
  });
  afterAll(() => sandbox.remove());
  const someone = () => apiAt(server.origin, newToken()).leagues;

  async function office() {
    const [ada, ben] = [someone(), someone()];
    const { code } = await ada.create(OFFICE);
    await ben.join(code, { name: "Ben" });
    return { ada, ben, code };
  }

  test("a result counts once, and a second or impossible one is refused with the reason", async () => {
    const { ada, ben, code } = await office();
    const play = await winningPlay(today, 2);
    expect(await Promise.all([ada.post(code, play), ada.post(code, play)])).toEqual([
      { place: 1, of: 1 },
      { place: 1, of: 1 },
    ]);
    const refusals = [
      [ada, await winningPlay(today), "second-result"],
      [ben, { ...play, tries: play.tries.slice(0, 2) }, "impossible-result"],
      [ben, { ...play, tries: ["QQQQQ", ...play.tries] }, "impossible-result"],
      [ben, { ...play, tries: [...play.tries, "CRANE"] }, "impossible-result"],
      [ben, await winningPlay(today, 5), "impossible-result"],
      [ben, await winningPlay(addDays(today, -11)), "day-closed"],
      [ben, await winningPlay(addDays(today, 2)), "day-not-begun"],
      [ben, await winningPlay(today, 0, "doedle2"), "not-in-league"],
      [someone(), play, "not-member"],
    ];
    for (const [who, sent, refused] of refusals)
      expect(await who.post(code, sent)).toEqual({ refused });
    await ben.post(code, await winningPlay(today, 1));
    await ben.post(code, await winningPlay(today, 3, "doedle4"));
    expect((await ada.open(code, { date: today })).table).toMatchObject([
      { member: 1, points: 5 + 4, days: 1 },
      { member: 0, points: 4, days: 1 },
    ]);
  });

  test("Wheel is played again by the day's own spins", async () => {
    const { ada, code } = await office();
    const phrase = await loadDailyPhrase(readWordFile, "en", today);
    const tries = [...new Set(phrase.text.toUpperCase().normalize("NFD").match(/[A-Z]/g))];
    const play = { puzzle: "wheel", date: today, tries };
    expect(await ada.post(code, { ...play, tries: tries.slice(1) })).toEqual({
      refused: "impossible-result",
    });
    await ada.post(code, play);
    const [line] = (await ada.open(code, { date: today })).day[1].lines;
    expect(line).toMatchObject({ won: true, marks: [[tries.map(() => "correct")]] });
    expect(line.points).toBeGreaterThan(1);
  });

  test("letters are for those who found the word, and nothing is for outsiders", async () => {
    const { ada, ben, code } = await office();
    const play = await winningPlay(today, 1);
    await ada.post(code, play);
    await ben.post(code, miss(today));
    const seen = await ben.open(code, { date: today, letters: true });
    expect(seen.day[0].lines[0]).toMatchObject({ member: 0, tries: null, won: true });
    expect(JSON.stringify(seen)).not.toContain(play.tries.at(-1));
    expect((await ada.open(code, { date: today })).day[0].lines[1].tries).toEqual(
      miss(today).tries,
    );
    const { name: _, ...charter } = OFFICE;
    expect(await someone().open(code, { date: today })).toEqual({
      ...charter,
      invited: true,
      members: 2,
    });
  });

  test("a removed member cannot come back by the link, and one who left can", async () => {
    const { ada, ben, code } = await office();
    await ben.order(code, { type: "remove", member: 1 });
    expect(await ben.join(code, { name: "Ben" })).toEqual({ code });
    await ada.order(code, { type: "remove", member: 2 });
    expect(await ben.join(code, { name: "Ben" })).toEqual({ refused: "not-member" });
    expect(await someone().join(code, { name: "Ben" })).toEqual({ refused: "old-invite" });
    const { invite } = await ada.open(code, { date: today });
    expect(await ada.order(code, { type: "remove", member: 2 })).toEqual({ ok: true });
    expect(await someone().join(invite, { name: "Cy" })).toEqual({ code });
  });

  test("the founder runs it, and the role can be passed on", async () => {
    const { ada, ben, code } = await office();
    for (const order of [
      { type: "delete" },
      { type: "remove", member: 0 },
      { type: "pass-role", member: 1 },
    ])
      expect(await ben.order(code, order)).toEqual({ refused: "not-founder" });
    expect(await ada.order(code, { type: "remove", member: 0 })).toEqual({
      refused: "founder-stays",
    });

    await ada.order(code, { type: "new-invite", replaces: code });
    const { invite } = await ben.open(code, { date: today });
    await ada.order(code, { type: "new-invite", replaces: code });
    expect(await someone().join(code, { name: "Eve" })).toEqual({ refused: "old-invite" });
    expect(await someone().join(invite, { name: "Ben" })).toEqual({ code });

    await ada.order(code, { type: "retitle", title: "Floor 2" });
    await ada.order(code, { type: "pass-role", member: 1 });
    await ada.order(code, { type: "remove", member: 0 });
    expect(await ada.list()).toEqual({ leagues: [] });
    expect(await ben.open(invite, { date: today })).toMatchObject({
      title: "Floor 2",
      founder: 1,
      members: [{ name: "Ben" }, { name: "Ben 2" }],
    });
    await ben.order(code, { type: "delete" });
    expect(await ben.open(invite, { date: today })).toEqual({ refused: "no-such-league" });
  });
});

describe("as time goes by", () => {
  async function open() {
    const data = temporaryFolder();
    const store = await openTestStore({ data });
    const clock = { now: Date.parse("2026-12-31T12:00Z") };
    const streams = new LeagueStreams(createServices(MATCHES, store, silentLog), () => clock.now);
    const { code } = await createLeague(streams, "ada", OFFICE);
    await joinLeague(streams, await streams.open(code), code, { name: "Ben", keyHash: "ben" });
    const as = async (id, act, ...rest) => {
      const league = await streams.open(code);
      return act(streams, league, league.members[id], ...rest);
    };
    return { data, store, clock, streams, code, as };
  }

  test("a result is taken for seven days after its date has ended, and then the winner is final", async () => {
    const { clock, as } = await open();
    const [play, late] = [await winningPlay("2026-12-31", 2), await winningPlay("2026-12-31")];
    const winners = async () => (await as(0, leaguePage, "2027-01-01", false)).winners;
    expect(await as(1, postResult, await winningPlay("2027-01-01"))).toEqual({ place: 1, of: 1 });
    clock.now = Date.parse("2027-01-01T11:59Z");
    expect(await as(0, postResult, play)).toEqual({ place: 1, of: 1 });
    expect(await winners()).toEqual([]);
    clock.now += 60_000;
    expect(await winners()).toEqual([
      { month: "2026-12", members: [0], points: 4, provisional: true },
    ]);
    expect((await as(1, leaguePage, "2026-12-31", false)).day[0].lines[0].tries).toBeNull();
    expect((await as(1, leaguePage, "2026-12-31", true)).day[0].lines[0].tries).toEqual(play.tries);

    clock.now = Date.parse("2027-01-08T11:59Z");
    expect(await as(1, postResult, late)).toEqual({ place: 1, of: 2 });
    clock.now += 60_000;
    expect(await as(0, postResult, await winningPlay("2026-12-31", 0, "doedle4"))).toEqual({
      refused: "day-closed",
    });
    expect(await as(0, postResult, play)).toEqual({ place: 2, of: 2 });
    expect(await winners()).toEqual([{ month: "2026-12", members: [1], points: 6 }]);
  });

  test("a month that was closed before its seven days were over still gets the right winner", async () => {
    const { clock, streams, code, as } = await open();
    await streams.change(code, (league) =>
      closeSeason(league, { month: "2026-12", members: [], points: 0 }),
    );
    clock.now = Date.parse("2027-01-03");
    await as(1, postResult, await winningPlay("2026-12-31"));
    clock.now = Date.parse("2027-01-20");
    expect((await as(0, leaguePage, "2027-01-20", false)).winners).toEqual([
      { month: "2026-12", members: [1], points: 6 },
    ]);
  });

  test.each([
    [{ type: "remove", member: 1 }, "not-member"],
    [{ type: "delete" }, "no-such-league"],
  ])(
    "after %j fails halfway, the sweep finishes it, and a slow result is refused",
    async (order, refused) => {
      const { data, store, streams, code, as } = await open();
      const before = await streams.open(code);
      await as(1, postResult, await winningPlay("2026-12-31"));
      await sweepIfDue(streams, sweepLeagues);
      const mend = refuseDeletions(data);
      await as(0, orderLeague, order);
      mend();
      await sweepIfDue(streams, sweepLeagues);
      expect(
        await postResult(streams, before, before.members[1], await winningPlay("2027-01-01")),
      ).toEqual({ refused });
      expect(await store.inventory.keys({ prefix: "c" })).toEqual([]);
    },
  );

  test("after a restart, a result costs far fewer queries than the league has members", async () => {
    const { store, clock, streams, code, as } = await open();
    const [league, play] = [await streams.open(code), await winningPlay("2026-12-31")];
    const ids = Array.from({ length: 100 }, (_, index) => index + 2);
    await Promise.all(
      ids.map((id) => joinLeague(streams, league, code, { name: `M${id}`, keyHash: `${id}` })),
    );
    await Promise.all(ids.map((id) => as(id, postResult, play)));

    const restarted = new LeagueStreams(createServices(MATCHES, store, silentLog), () => clock.now);
    const opened = await restarted.open(code);
    const selects = vi.spyOn(Kysely.prototype, "selectFrom");
    onTestFinished(() => selects.mockRestore());
    const late = await winningPlay("2026-12-31", 1);
    expect(await postResult(restarted, opened, opened.members[0], late)).toEqual({
      place: 101,
      of: 101,
    });
    expect(selects.mock.calls.length).toBeLessThan(20);
  });

  test("someone who leaves takes their results along", async () => {
    const { store, clock, code, as } = await open();
    await as(1, postResult, await winningPlay("2026-12-31"));
    clock.now = Date.parse("2027-01-05");
    expect((await as(0, leaguePage, "2027-01-05", false)).winners).toHaveLength(1);
    await as(1, orderLeague, { type: "remove", member: 1 });
    expect(await as(0, leaguePage, "2026-12-31", false)).toMatchObject({
      winners: [],
      table: [{ member: 0 }],
    });
    expect(await store.read(`c:${code}:1:2026-12`, 0)).toEqual([]);
  });

  test("an unused league goes, with its results and invite codes", async () => {
    const { store, streams, code, as } = await open();
    await as(0, postResult, await winningPlay("2026-12-31"));
    await as(0, orderLeague, { type: "new-invite", replaces: code });
    await purgeLeagues(streams, Date.now() - 60_000);
    expect(await streams.open(code)).toMatchObject({ code });
    const later = Date.now() + 60_000;
    // An invite code goes once its league has, which may take a second pass.
    await purgeLeagues(streams, later);
    await purgeLeagues(streams, later);
    for (const kind of ["l", "c"])
      expect(await store.inventory.keys({ prefix: kind }, later)).toEqual([]);
    expect(await store.recordNames(["j:ada"])).toEqual([]);
  });
});
