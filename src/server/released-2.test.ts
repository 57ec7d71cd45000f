import { copyFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { winningPlay } from "../../test/support/dailies.ts";
import { join } from "../../test/support/players.ts";
import { Sandbox } from "../../test/support/processes.ts";
import { asReport, readAnswers } from "../../test/support/release-2.ts";
import { fetchReplay } from "../../test/support/requests.ts";
import { apiAt } from "../protocol/client.ts";

const fixture = (name: string) => new URL(`store/fixtures/${name}`, import.meta.url);

/** Beside the database stands what the server that wrote it showed. */
const { savedAt, tokens, room, homework, league } = readAnswers(fixture("version-2.json"));

const sandbox = new Sandbox();
let origin: string;
beforeAll(async () => {
  const data = sandbox.newFolder();
  copyFileSync(fixture("version-2.db"), joinPath(data, "doedle.db"));
  ({ origin } = await sandbox.serve(["--data", data], {}, { now: savedAt }));
});
afterAll(() => sandbox.remove());

test("a room of teams has its pack's match of Doedle, and goes on with Wheel", async () => {
  expect(await fetchReplay(origin, room.code, 1, tokens.ben)).toMatchObject(room.replay);
  const ada = await join(origin, room.code, { token: tokens.ada, name: "" });
  const ben = await join(origin, room.code, { token: tokens.ben, name: "" });
  expect(ben.seat).toMatchObject(room.seat);
  // That release did not show how many tiles each had turned.
  const trails = ["", "2"];
  expect(ben.standings).toMatchObject(
    room.standings.map((standing, seat) => ({ ...standing, trail: trails[seat] })),
  );
  await ada.must({ type: "resume" });
  expect(await ben.move({ type: "spin" })).toBeNull();
});

test("homework has its report, and its pupil goes on", async () => {
  const { code, report, board, word } = homework;
  expect(await apiAt(origin, tokens.ada).homework.report(code, {})).toMatchObject(asReport(report));
  const pupil = apiAt(origin, tokens.pupil).homework;
  expect(await pupil.play(code, { type: "open" })).toMatchObject({ run: { boards: [board] } });
  const move = { type: "move", id: "next", wordNumber: 1, move: { type: "guess", guess: word } };
  expect(await pupil.play(code, move)).toMatchObject({ run: { boards: [{ status: "solved" }] } });
});

test("a league has its page, and takes another result", async () => {
  const { code, date, page } = league;
  expect(await apiAt(origin, tokens.ada).leagues.open(code, { date })).toMatchObject(page);
  const posted = await apiAt(origin, tokens.ben).leagues.post(code, await winningPlay(date));
  expect(posted).toEqual({ place: 1, of: 2 });
});
