// Writes what would take hours to play over the network straight into a store.
import { addDays, datesOnEarth, startOfMonth } from "../../src/core/base/dates.ts";
import { MAX_MATCH_WORDS } from "../../src/core/games/doedle/match/rules.ts";
import type { DoedleMatch } from "../../src/core/games/doedle/match/state.ts";
import { MATCHES } from "../../src/core/games/list.ts";
import { MAX_MEMBERS } from "../../src/core/league/league.ts";
import { daysIn, monthOf } from "../../src/core/league/season.ts";
import { MAX_MOVES } from "../../src/core/match/flow.ts";
import { markDaily } from "../../src/core/modes/daily/marking.ts";
import { PUZZLES } from "../../src/core/modes/daily/puzzles.ts";
import type { RoomCommand } from "../../src/core/room/commands.ts";
import { decide } from "../../src/core/room/decide.ts";
import { evolverOf } from "../../src/core/room/evolve.ts";
import { MAX_PLAYERS } from "../../src/core/room/limits.ts";
import { EMPTY_ROOM, type RoomEvent } from "../../src/core/room/state.ts";
import { createLeague, joinLeague } from "../../src/server/leagues/members.ts";
import { cardKey, LeagueStreams } from "../../src/server/leagues/streams.ts";
import { listsOf } from "../../src/server/lexicons.ts";
import { Archive } from "../../src/server/rooms/archive.ts";
import { hashToken } from "../../src/server/secrets.ts";
import type { Services } from "../../src/server/services.ts";
import { readWordFile } from "../../src/server/word-files.ts";
import { winningPlay } from "../../test/support/dailies.ts";
import { until } from "../../test/support/until.ts";
import { wrongWord } from "../../test/support/wrong-words.ts";
import { tokenOf } from "../filled-homework.ts";
import { must } from "../must.ts";

/** A league whose 500 members have played each Doedle daily on every day of this month, to its last row. */
export async function fullLeague(services: Services): Promise<{ code: string; date: string }> {
  const streams = new LeagueStreams(services);
  const charter = { title: "Full", name: "M0", language: "en", puzzles: PUZZLES } as const;
  const { code } = must(await createLeague(streams, hashToken(tokenOf(0)), charter));
  const league = must(await streams.open(code));
  const ids = Array.from({ length: MAX_MEMBERS }, (_, id) => id);
  await Promise.all(
    ids.map((id) =>
      joinLeague(streams, league, code, { name: `M${id}`, keyHash: hashToken(tokenOf(id)) }),
    ),
  );
  const lists = await listsOf("en");
  const date = datesOnEarth(Date.now()).earliest;
  for (let day = 0; day < daysIn(monthOf(date)); day++) {
    const results: object[] = [];
    for (const [puzzle, misses] of [
      ["doedle", 4],
      ["doedle2", 5],
      ["doedle4", 5],
    ] as const) {
      const play = await winningPlay(addDays(startOfMonth(date), day), misses, puzzle);
      results.push((await markDaily(play, "en", readWordFile, lists)) as object);
    }
    await Promise.all(
      ids.map((id) => services.store.append(cardKey(code, id, monthOf(date)), day, results)),
    );
  }
  return { code, date };
}

const MOVES_TO_A_COMMIT = 250;

/** A paused Sprint whose 1,000 players have played 100 words, and are one move short of the limit. */
export async function fullHall(services: Services, code: string): Promise<void> {
  const context = {
    now: 0,
    random: Math.random,
    games: MATCHES,
    lists: await listsOf("en"),
    pack: {},
  };
  const [evolve, archive] = [evolverOf(MATCHES), new Archive(code, services)];
  let [room, sequence] = [EMPTY_ROOM, 0];
  const events: RoomEvent[] = [];
  const send = (command: RoomCommand): void => {
    const decided = must(decide(room, command, context));
    room = decided.reduce(evolve, room);
    events.push(...decided);
  };
  const commit = (): Promise<unknown> => services.store.append(code, sequence++, events.splice(0));
  const seats = Array.from({ length: MAX_PLAYERS }, (_, seat) => seat);
  for (const seat of seats)
    send({ type: "join", name: `P${seat}`, tokenHash: hashToken(tokenOf(seat)) });
  const settings = {
    format: "sprint",
    words: MAX_MATCH_WORDS,
    countdownMs: null,
    suddenDeath: "none",
  };
  send({ type: "configure", settings, by: 0 });
  send({ type: "start", by: 0 });
  context.now = 5000;
  const rows = MAX_MOVES / MAX_PLAYERS / MAX_MATCH_WORDS;
  for (let wordNumber = 0; wordNumber < MAX_MATCH_WORDS; wordNumber++) {
    for (let row = 0; row < rows; row++) {
      const isLast = wordNumber === MAX_MATCH_WORDS - 1 && row === rows - 1;
      const guess =
        row < rows - 1 ? wrongWord(row) : (room.match as DoedleMatch).words[wordNumber]?.word;
      const move = {
        type: "move",
        id: `${wordNumber}.${row}`,
        match: 1,
        wordNumber,
        move: { type: "guess", guess },
      } as const;
      for (const by of seats.slice(Number(isLast))) {
        send({ ...move, by });
        if (by % MOVES_TO_A_COMMIT === 0) await commit();
      }
    }
  }
  send({ type: "pause", by: 0 });
  await commit();
  archive.note(room, [], { state: room, sequence, at: context.now });
  await until(async () => (await services.store.recordNames([code])).includes("snapshot"), 120_000);
}
