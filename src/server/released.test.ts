import { copyFileSync, readFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { join } from "../../test/support/players.ts";
import { Sandbox } from "../../test/support/processes.ts";
import { fetchReplay } from "../../test/support/requests.ts";
import { openDatabase } from "../../test/support/stored.ts";
import { until } from "../../test/support/until.ts";

const fixture = (name: string) => new URL(`store/fixtures/${name}`, import.meta.url);

/** Beside the database that the release wrote stands what it showed of each room, to each seat. */
const ROOMS = JSON.parse(readFileSync(fixture("rooms-v1.json"), "utf8"), (_, value) => {
  // Three fields of the views have been renamed since.
  const rename = (from: string, to: string) => {
    const { [from]: moved, ...rest } = value;
    return { ...rest, [to]: moved };
  };
  if (value?.reason) return rename("seat", "side");
  if (value?.stage) return rename("number", "wordNumber");
  return value?.presence ? rename("rows", "progress") : value;
});

const sandbox = new Sandbox();
let origin: string;
beforeAll(async () => {
  const data = sandbox.newFolder();
  copyFileSync(fixture("rooms-v1.db"), joinPath(data, "doedle.db"));
  ({ origin } = await sandbox.serve(["--data", data, "--keep-days", "36500"]));
});
afterAll(() => sandbox.remove());

/** Seats everyone who was connected, and checks that each sees what the release showed them. */
async function reopen(name: string) {
  const { code, tokens, view, standings, seats, replays } = ROOMS[name];
  for (const [index, expected] of replays.entries()) {
    for (const [viewer, token] of [...tokens, null].entries()) {
      expect(await fetchReplay(origin, code, index + 1, token)).toMatchObject(expected[viewer]);
    }
  }
  const screen = await join(origin, code, null);
  const { opensInMs: _, closesInMs, endsInMs, ...progress } = view.match ?? {};
  expect(screen.room).toMatchObject({ ...view, match: view.match && progress });
  expect(screen.standings).toMatchObject(standings.map(({ presence: _, ...rest }) => rest));
  if (view.paused) expect(screen.room.match).toMatchObject({ closesInMs, endsInMs });

  const players = [];
  for (const [seat, token] of tokens.entries()) {
    if (!token || standings[seat].presence !== "online") continue;
    players[seat] = await join(origin, code, { token, name: "" });
    expect(players[seat].seat).toMatchObject(seats[seat]);
  }
  return { players, screen, word: ROOMS[name].word };
}

test("the fixture holds all 28 types of event", () => {
  const data = sandbox.newFolder();
  copyFileSync(fixture("rooms-v1.db"), joinPath(data, "doedle.db"));
  const types = openDatabase(data)
    .prepare("select events from commits")
    .all()
    .flatMap(({ events }) => JSON.parse(events).map(({ type, event }) => event?.type ?? type));
  expect(new Set(types).size).toBe(28);
});

test("a Classic match plays on, to its quota", async () => {
  const { players, screen, word } = await reopen("classic");
  expect(await players[0].guess(word)).toBeNull();
  await until(() => screen.room.match?.wordNumber === 3);
  expect(screen.standings.map(({ points }) => points)).toEqual([2, 2, 0, 0, 0, 0, 0]);
});

test("a Sprint plays on", async () => {
  const { players, word } = await reopen("sprint");
  expect(await players[0].guess(word)).toBeNull();
  expect(players[0].seat.board?.number).toBe(3);
});

test("a paused match stays paused, and then plays on", async () => {
  const { players, word } = await reopen("paused");
  expect(await players[0].guess(word)).toEqual({ refused: "paused" });
  await players[0].must({ type: "resume" });
  expect(await players[0].guess(word)).toBeNull();
});

test("sudden death plays on, to the ranking", async () => {
  const { players, screen, word } = await reopen("sudden-death");
  expect(await players[1].guess(word)).toBeNull();
  await until(() => screen.stage === "over");
  expect(screen.room.match?.ranking.map(({ side }) => side)).toEqual([2, 1, 0, 3]);
});

test("bots play on", async () => {
  const { screen } = await reopen("bots");
  const before = screen.standings[3];
  await until(() => screen.standings[3] !== before, 50_000);
  expect(screen.standings[3]).not.toMatchObject({
    progress: before.progress,
    points: before.points,
  });
});

test("a pack plays on with its own words", async () => {
  const { players, word } = await reopen("pack");
  expect(await players[1].guess(word)).toBeNull();
  await until(() => players[1].seat.board?.number === 2 && players[1].canGuess);
  const words = ["BÆVER", "ODDER", "PINGVIN", "UGLE"];
  for (const guess of words) if (players[1].seat.board?.number === 2) await players[1].guess(guess);
  expect(words).toContain(players[1].seat.previous?.word);
});

test.each([
  ["evening", 1, 4],
  ["lobby", 0, 2],
])("the %s keeps its replays and tally, and starts another match", async (name, host, next) => {
  const { players, screen } = await reopen(name);
  await players[host].must({ type: "start" });
  await until(() => screen.room.matchNumber === next);
  expect(screen.stage).toBe("regular");
});
