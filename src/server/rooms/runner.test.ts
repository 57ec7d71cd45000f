import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { storedRoom } from "../../../test/support/history.ts";
import {
  lockDatabase,
  openTestStore,
  silentLog,
  temporaryFolder,
} from "../../../test/support/stored.ts";
import { MATCHES } from "../../core/games/list.ts";
import type { RoomCommand } from "../../core/room/commands.ts";
import { viewRoom, viewSeat } from "../../core/room/view.ts";
import { createServices } from "../services.ts";
import { Bots } from "./bots.ts";
import { RoomRunner } from "./runner.ts";

const CODE = "BCDFG";
const GUESS = {
  type: "move",
  by: 0,
  id: "a",
  match: 1,
  wordNumber: 0,
  move: { type: "guess", guess: "AAHED" },
} as const;
/** No command could be cheaper: it has no events, and is answered after those before it. */
const NOTHING = { type: "play", by: 0, playing: true } as const;

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => void vi.useRealTimers());

async function restore(data: string) {
  const store = await openTestStore({ data });
  const onHalted = vi.fn();
  const setBack = vi.fn();
  const runner = await RoomRunner.restore(CODE, createServices(MATCHES, store, silentLog), {
    onSaved(_, clockWasSetBack) {
      if (clockWasSetBack) setBack();
      bots.update();
    },
    onHalted,
  });
  const bots = new Bots(runner);
  onTestFinished(() => bots.stop());
  runner.start();

  const must = async (...commands: RoomCommand[]) => {
    for (const command of commands) expect(await runner.submit(command)).toBeNull();
  };
  const pass = async (seconds: number) => {
    for (let second = 0; second < seconds; second++) {
      await vi.advanceTimersByTimeAsync(1000);
      await runner.submit(NOTHING);
    }
  };
  const endsInMs = () => viewRoom(MATCHES, runner.room, runner.now).match?.endsInMs ?? Number.NaN;
  return { data, store, runner, onHalted, setBack, must, pass, endsInMs };
}

/** Ada and a rival, just after the count-in of a five-minute match. */
async function inMatch(
  rival: RoomCommand[] = [
    { type: "join", name: "Ben", tokenHash: "b" },
    { type: "connect", seat: 1 },
  ],
) {
  const copy = await restore(temporaryFolder());
  await copy.must({ type: "join", name: "Ada", tokenHash: "a" }, { type: "connect", seat: 0 });
  await copy.must(...rival, { type: "start", by: 0 });
  await copy.pass(4);
  copy.setBack.mockClear();
  return copy;
}

/** As a killed process: it keeps no timer and saves nothing more. */
function crash(outageMs: number) {
  vi.clearAllTimers();
  vi.advanceTimersByTime(outageMs);
}

test("a guess is on disk before it is answered or seen", async () => {
  const { runner, store } = await inMatch();
  const reply = runner.submit(GUESS);
  expect(viewSeat(MATCHES, runner.room, 0).board?.rows).toEqual([]);
  expect(await reply).toBeNull();
  expect(viewSeat(MATCHES, await storedRoom(store, CODE), 0).board?.rows).toHaveLength(1);
});

test("deadlines pass without anyone asking", async () => {
  const { runner, must } = await inMatch();
  await must({ type: "end-match", stage: "regular", by: 0 }, { type: "disconnect", seat: 0 });
  await vi.advanceTimersByTimeAsync(20_001);
  await vi.waitUntil(() => runner.room.host === 1);
  expect(runner.room.members[0].presence).toBe("gone");
});

test("a command that throws is refused, and those around it count", async () => {
  const { runner, onHalted } = await inMatch();
  const broken = { type: "rename", by: 0, seat: 0, name: null } as unknown as RoomCommand;
  const replies = await Promise.all([NOTHING, broken, GUESS].map((job) => runner.submit(job)));
  expect(replies).toEqual([null, { refused: "not-saved" }, null]);
  expect(onHalted).not.toHaveBeenCalled();
});

test("the retry of a stored guess is acknowledged, though the store cannot write", async () => {
  const { data, runner, must } = await inMatch();
  await must(GUESS);
  lockDatabase(data);
  const jobs = [{ ...GUESS, by: 1 }, GUESS].map((job) => runner.submit(job));
  expect(await Promise.all(jobs)).toEqual([{ refused: "not-saved" }, null]);
});

test("a player who leaves and returns while the store cannot write is still there afterwards", async () => {
  const { data, runner, must } = await inMatch();
  const unlock = lockDatabase(data);
  await runner.submit({ type: "disconnect", seat: 1 });
  await must({ type: "connect", seat: 1 });
  unlock();
  await must(GUESS);
  expect(runner.room.members[1].presence).toBe("online");
});

test("a stale copy is fenced, and acknowledges nothing", async () => {
  const stale = await inMatch();
  const live = await restore(stale.data);
  await live.must(NOTHING);
  expect(await stale.runner.submit(GUESS)).toEqual({ refused: "unreachable" });
  expect(stale.onHalted).toHaveBeenCalledOnce();
  await live.must(GUESS);
});

describe("an outage costs no game time", () => {
  test("after a crash, which also gives everyone their time of grace", async () => {
    const before = await inMatch();
    await before.pass(30);
    const left = before.endsInMs();
    crash(3600_000);
    const after = await restore(before.data);
    await after.must(GUESS);
    expect(after.endsInMs()).toBeGreaterThanOrEqual(left);
    expect(after.endsInMs()).toBeLessThanOrEqual(left + 2000);
    expect(after.runner.room.members.map(({ presence }) => presence)).toEqual(["away", "away"]);
  });

  test("a crash does not put the word back into its count-in", async () => {
    const { data } = await inMatch();
    crash(1000);
    await (await restore(data)).must(GUESS);
  });

  test("a stop keeps the clock to the millisecond", async () => {
    const before = await inMatch();
    vi.advanceTimersByTime(123);
    const left = before.endsInMs();
    await before.runner.stop();
    crash(60_000);
    const after = await restore(before.data);
    await after.must(NOTHING);
    expect(after.endsInMs()).toBe(left);
  });

  test("while the process is frozen", async () => {
    const { endsInMs, must, setBack } = await inMatch();
    const left = endsInMs();
    crash(600_000);
    await must(GUESS);
    expect(endsInMs()).toBeGreaterThanOrEqual(left);
    expect(setBack).toHaveBeenCalledOnce();
  });

  test("while the store cannot write, which refuses guesses but forgets no departure", async () => {
    const { data, runner, endsInMs, must, pass, setBack } = await inMatch();
    const left = endsInMs();
    const unlock = lockDatabase(data);
    expect(await runner.submit(GUESS)).toEqual({ refused: "not-saved" });
    await runner.submit({ type: "disconnect", seat: 1 });
    await pass(3);
    expect(viewSeat(MATCHES, runner.room, 0).board?.rows).toEqual([]);

    unlock();
    await must(GUESS);
    expect(endsInMs()).toBeGreaterThanOrEqual(left);
    expect(setBack).toHaveBeenCalledOnce();
    expect(runner.room.members[1].presence).toBe("away");
    const resumed = endsInMs();
    await pass(5);
    expect(endsInMs()).toBe(resumed - 5000);
  });
});

test("the clock goes on after an outage, however often commands are refused meanwhile", async () => {
  const { data, runner, setBack } = await inMatch();
  const unlock = lockDatabase(data);
  await runner.submit(GUESS);
  unlock();
  for (let tries = 0; tries < 8; tries++) {
    await vi.advanceTimersByTimeAsync(100);
    await runner.submit({ ...GUESS, match: 9 });
  }
  expect(setBack).toHaveBeenCalledOnce();
});

test("bots do not keep the last person waiting", async () => {
  const { runner, must, pass } = await inMatch([
    { type: "add-bot", by: 0, level: "easy" },
    { type: "configure", by: 0, settings: { quota: "all" } },
  ]);
  await must({ ...GUESS, move: { type: "guess", guess: runner.room.match.words[0].word } });
  await pass(12);
  expect(runner.room.match?.round?.number).toBe(1);
});

test("a bot waits out a pause, and plays on after a restore", async () => {
  const before = await inMatch([{ type: "add-bot", by: 0, level: "easy" }]);
  const rowsOf = ({ room }: RoomRunner) =>
    room.match?.players[1].boards.flatMap(({ rows }) => rows).length;
  await before.must({ type: "pause", by: 0 });
  await before.pass(60);
  expect(rowsOf(before.runner)).toBe(0);
  await before.must({ type: "resume", by: 0 });
  await before.pass(13);
  const rows = rowsOf(before.runner) ?? 0;
  expect(rows).toBeGreaterThan(0);

  crash(1000);
  const after = await restore(before.data);
  await after.must({ type: "connect", seat: 0 });
  await after.pass(60);
  expect(rowsOf(after.runner)).toBeGreaterThan(rows);
});
