// What a room's history costs: joining, restoring and storing after 200 matches and after 20.

import { randomBytes } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { pick, seededRandom } from "../src/core/base/random.ts";
import { isRefusal } from "../src/core/base/refusal.ts";
import { stamp } from "../src/core/base/time.ts";
import type { DoedleMatch } from "../src/core/games/doedle/match/state.ts";
import { MATCHES } from "../src/core/games/list.ts";
import { drawCode } from "../src/core/room/code.ts";
import type { RoomCommand } from "../src/core/room/commands.ts";
import { decide } from "../src/core/room/decide.ts";
import { evolverOf } from "../src/core/room/evolve.ts";
import type { RoomEvent } from "../src/core/room/state.ts";
import { EMPTY_ROOM } from "../src/core/room/state.ts";
import { MAX_ROOM_ENTRIES } from "../src/core/words/pack.ts";
import { apiAt } from "../src/protocol/client.ts";
import { listsOf } from "../src/server/lexicons.ts";
import { createLog } from "../src/server/log.ts";
import { DATABASE_FILE } from "../src/server/store/folder.ts";
import { openStore } from "../src/server/store/open.ts";
import { connectToRoom } from "../test/support/connect.ts";
import type { Running } from "../test/support/processes.ts";
import { Sandbox } from "../test/support/processes.ts";
import { createRoom, fetchReplay, uploadPack } from "../test/support/requests.ts";
import { newToken } from "../test/support/tokens.ts";
import { must } from "./must.ts";
import { read } from "./server/scenarios.ts";
import { median } from "./solver-measure.ts";

const { values: flags } = parseArgs({ options: { json: { type: "boolean" } } });
const HISTORIES = [20, 200] as const;
const [PLAYERS, WORDS, ROWS] = [8, 5, 4];
const [ROOMS, JOINS, PACKS] = [8, 30, 200];
const lists = await listsOf("en");

/** The commits of a room that has played this many matches, by the real rules. */
function playEvening(matches: number): RoomEvent[][] {
  const random = seededRandom("history");
  const commits: RoomEvent[][] = [];
  let room = EMPTY_ROOM;
  const send = (command: RoomCommand): void => {
    const context = { now: commits.length * 100, random, games: MATCHES, lists, pack: {} };
    const decision = decide(room, command, context);
    const events = isRefusal(decision)
      ? stamp([{ type: "clock-noted" } as const], context.now)
      : decision;
    commits.push(events);
    room = events.reduce(evolverOf(MATCHES), room);
  };
  for (let by = 0; by < PLAYERS; by++)
    send({ type: "join", name: `P${by}`, tokenHash: newToken() });
  send({ type: "configure", by: 0, settings: { words: WORDS, quota: 1 } });
  while (room.matchNumber < matches) {
    send({ type: "start", by: 0 });
    for (let turn = 0; room.match?.stage === "regular"; turn++) {
      const { round, words } = room.match as DoedleMatch;
      const solves = turn % (ROWS * PLAYERS) === ROWS * PLAYERS - 1;
      const guess = solves
        ? words.at(-1)?.word
        : pick(lists.lexicons.get(5)?.answers ?? [], random);
      const on = { match: room.matchNumber, wordNumber: round?.number ?? 0 };
      send({
        type: "move",
        by: turn % PLAYERS,
        id: `${turn}`,
        ...on,
        move: { type: "guess", guess },
      });
    }
    send({ type: "end-match", stage: "sudden-death", by: 0 });
  }
  return commits;
}

/** Joins as a newcomer's browser does, and asks for the last match too. */
async function visit(origin: string, code: string, match: number): Promise<void> {
  const identity = { name: "Guest", token: newToken() };
  await new Promise<void>((done, fail) => {
    const connection = connectToRoom(origin, code, identity, {
      onStatus: () => void connection.send({ type: "leave" }).then(connection.close).then(done),
      onClosed: fail,
      onRoom() {},
      onSeat() {},
      onStandings() {},
    });
  });
  must(await fetchReplay(origin, code, match, identity.token, "own"));
}

const sandbox = new Sandbox();
try {
  const data = sandbox.newFolder();
  const probe = pathToFileURL(sandbox.bundle("bench/server/probe.ts", "probe")).href;
  const serve = (folder: string): Promise<Running> =>
    sandbox.start(process.execPath, [
      "--import",
      probe,
      sandbox.cli,
      "--port",
      "0",
      "--data",
      folder,
    ]);
  const store = await openStore({ data }, createLog("silent"));
  const rooms = HISTORIES.map(() => Array.from({ length: ROOMS }, () => drawCode(Math.random)));
  for (const [size, codes] of rooms.entries()) {
    for (const [sequence, events] of playEvening(HISTORIES[size] ?? 0).entries()) {
      await Promise.all(codes.map((code) => store.append(code, sequence, events)));
    }
  }
  await store.close();

  // A room that is played on a server writes its records as it goes. These catch up when opened.
  const first = await serve(data);
  for (const code of rooms.flat()) await visit(first.origin, code, 1);
  await setTimeout(2000);
  await first.stop();

  const server = await serve(data);
  const cost = async (work: () => Promise<unknown>): Promise<number> => {
    const before = await read(server);
    await work();
    return (await read(server)).cpuUs - before.cpuUs;
  };
  const costs = HISTORIES.map(() => ({ restore: [] as number[], join: [] as number[] }));
  // The sizes take turns, so that the server is as warm for one as for the other.
  for (let turn = 0; turn < ROOMS; turn++) {
    for (const [size, matches] of HISTORIES.entries()) {
      const code = rooms[size]?.[turn] ?? "";
      costs[size]?.restore.push(
        await cost(async () => must(await apiAt(server.origin).rooms.info(code))),
      );
      const joinAll = async (): Promise<void> => {
        for (let guest = 0; guest < JOINS; guest++) await visit(server.origin, code, matches);
      };
      costs[size]?.join.push((await cost(joinAll)) / JOINS);
    }
  }
  const [short, long] = costs.map(({ restore, join }) => ({
    restore: median(restore),
    join: median(join),
  }));

  const packData = sandbox.newFolder();
  const packServer = await serve(packData);
  const host = { name: "Host", token: newToken() };
  const { code } = must(await createRoom(packServer.origin, host, "en"));
  const words = [...(lists.lexicons.get(6)?.guesses ?? [])].slice(0, MAX_ROOM_ENTRIES);
  const entries = words.map((text) => ({ text, hint: randomBytes(100).toString("hex") }));
  for (let number = 0; number < PACKS; number++) {
    must(
      await uploadPack(packServer.origin, code, host.token, {
        name: `${number}`,
        language: "en",
        entries,
      }),
    );
  }
  await packServer.stop();

  const figures = {
    joinUsAfter20: short?.join,
    restoreUsAfter20: short?.restore,
    join200Vs20: Number(long?.join) / Number(short?.join),
    restore200Vs20: Number(long?.restore) / Number(short?.restore),
    databaseMbAfter200Packs: statSync(join(packData, DATABASE_FILE)).size / 1e6,
  };
  if (flags.json) console.log(JSON.stringify(figures));
  else console.table(figures);
} finally {
  await sandbox.remove();
}
