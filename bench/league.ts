/** The page of a league of 500 after twelve months, against the same after one. */

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { addDays } from "../src/core/base/dates.ts";
import { MATCHES } from "../src/core/games/list.ts";
import { MAX_MEMBERS, type Member } from "../src/core/league/league.ts";
import { daysIn, monthsFrom } from "../src/core/league/season.ts";
import { markDaily } from "../src/core/modes/daily/marking.ts";
import { createLeague, joinLeague } from "../src/server/leagues/members.ts";
import { leaguePage } from "../src/server/leagues/results.ts";
import { cardKey, LeagueStreams } from "../src/server/leagues/streams.ts";
import { listsOf } from "../src/server/lexicons.ts";
import { createLog } from "../src/server/log.ts";
import { createServices } from "../src/server/services.ts";
import { openStore } from "../src/server/store/open.ts";
import { readWordFile } from "../src/server/word-files.ts";
import { winningPlay } from "../test/support/dailies.ts";
import { must } from "./must.ts";
import { median } from "./solver-measure.ts";

const RUNS = 9;
const LAST_DAY = "2027-12-31";
const log = createLog("silent");
const lists = await listsOf("en");

/** Every member plays every day. Each league has a database to itself. */
async function leagueSince(first: string) {
  const data = mkdtempSync(join(tmpdir(), "doedle-league-"));
  const store = await openStore({ data }, log);
  let now = Date.parse(`${first}-01T12:00Z`);
  const newShelf = () => new LeagueStreams(createServices(MATCHES, store, log), () => now);
  const streams = newShelf();
  const { code } = must(
    await createLeague(streams, "0", {
      title: "Bench",
      name: "M0",
      language: "en",
      puzzles: ["doedle"],
    }),
  );
  const league = must(await streams.open(code));
  const ids = Array.from({ length: MAX_MEMBERS }, (_, id) => id);
  await Promise.all(
    ids.map((id) => joinLeague(streams, league, code, { name: `M${id}`, keyHash: String(id) })),
  );
  for (const month of monthsFrom(first, LAST_DAY.slice(0, 7))) {
    for (let day = 0; day < daysIn(month); day++) {
      const plays = await Promise.all(
        [1, 2, 3].map((misses) => winningPlay(addDays(`${month}-01`, day), misses)),
      );
      const results = await Promise.all(
        plays.map((play) => markDaily(play, "en", readWordFile, lists)),
      );
      await Promise.all(
        ids.map((id) =>
          store.append(cardKey(code, id, month), day, [results[(id * day) % 3] as object]),
        ),
      );
    }
  }
  now = Date.parse(`${LAST_DAY}T12:00Z`);
  const time = async (from: LeagueStreams) => {
    const start = performance.now();
    const opened = must(await from.open(code));
    JSON.stringify(await leaguePage(from, opened, opened.members[0] as Member, LAST_DAY, false));
    return performance.now() - start;
  };
  // The first visit closes the months, as visits along the way would have.
  await time(streams);
  const close = () => store.close().then(() => rmSync(data, { recursive: true }));
  return { "after a restart": () => time(newShelf()), again: () => time(streams), close };
}

const leagues = [await leagueSince("2027-12"), await leagueSince("2027-01")];
for (const visit of ["after a restart", "again"] as const) {
  const times: number[][] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    for (const [index, league] of leagues.entries()) times[index]?.push(await league[visit]());
  }
  const [young = 0, old = 0] = times.map(median);
  console.log(
    `${visit}: ${young.toFixed(0)} ms after 1 month, ${old.toFixed(0)} ms after 12: ${(old / young).toFixed(2)} ×`,
  );
}
for (const league of leagues) await league.close();
