import { copyFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { winningPlay } from "../../test/support/dailies.ts";
import { join } from "../../test/support/players.ts";
import { Sandbox } from "../../test/support/processes.ts";
import { asPupilView, asReport, asResult, readAnswers } from "../../test/support/release-2.ts";
import { fetchReplay } from "../../test/support/requests.ts";
import { openDatabase } from "../../test/support/stored.ts";
import { newToken } from "../../test/support/tokens.ts";
import { until } from "../../test/support/until.ts";
import { apiAt } from "../protocol/client.ts";

const fixture = (name: string) => new URL(`store/fixtures/${name}`, import.meta.url);

/** Beside the database stands what the release that wrote it showed, and a right move for each game. */
const { savedAt, key, rooms, homework, league } = readAnswers(fixture("in-play-v2.json"));

const sandbox = new Sandbox();
const data = sandbox.newFolder();
let origin: string;
beforeAll(async () => {
  copyFileSync(fixture("in-play-v2.db"), joinPath(data, "doedle.db"));
  ({ origin } = await sandbox.serve(["--data", data], {}, { now: savedAt }));
});
afterAll(() => sandbox.remove());

test.each(Object.keys(rooms))("the match %s opens as it was, and plays on", async (name) => {
  const { code, tokens, view, standings, seats, answer, replay, report } = rooms[name];
  const players = [];
  for (const token of tokens)
    players.push(token && (await join(origin, code, { token, name: "" })));
  const [host] = players;
  await until(() => host.standings.every(({ presence }) => presence !== "away"));
  expect(host.room).toMatchObject(view);
  expect(host.standings).toMatchObject(standings);
  for (const player of players.filter(Boolean))
    expect(player.seat).toMatchObject(seats[player.seat.seat]);
  expect(await apiAt(origin, host.token).rooms.report(code, view.matchNumber, {})).toMatchObject(
    asReport(report),
  );
  if (replay) expect(await fetchReplay(origin, code, 1, host.token)).toMatchObject(replay);

  const { seat, move } = answer;
  const { device, points } = standings[seat];
  const wordNumber = seats[device].board?.number ?? view.match.wordNumber;
  const match = view.matchNumber;
  await players[device].must({ type: "move", id: "next", match, wordNumber, move, seat });
  await until(() => host.standings[seat].points > points || host.stage === "over");
});

test.each(Object.keys(homework))(
  "homework in %s is a class, has its report and boards, and goes on",
  async (game) => {
    const { code, tokens, views, move, report, boards, invitation } = homework[game];
    const teacher = apiAt(origin, key).homework;
    expect(await teacher.report(code, {})).toMatchObject(asReport(report));
    expect(await teacher.results(code, 1)).toEqual({
      results: boards.boards.map((each) => asResult(game, each)),
    });
    const { names, ...info } = invitation;
    const shown = await apiAt(origin).homework.invitation(code);
    expect(shown).toMatchObject({ ...info, needsCard: true });
    expect(JSON.stringify(shown)).not.toContain(names[0]);

    const { classes } = apiAt(origin, key);
    const inClass = (await teacher.report(code, {})).summary.class.code;
    const { pupils } = await classes.open(inClass);
    expect(pupils.map(({ name }) => name)).toEqual(report.pupils.map(({ name }) => name));
    expect((await classes.markbook(inClass, {})).assignments).toMatchObject([{ code }]);
    const latecomer = apiAt(origin, newToken());
    await latecomer.classes.usePass({
      code: pupils.find(({ name }) => name === names[0]).card,
      name: "",
    });
    expect(await latecomer.homework.play(code, { type: "open" })).toMatchObject({ name: names[0] });
    const open = (name) => apiAt(origin, tokens[name]).homework.play(code, { type: "open" });
    for (const [name, view] of Object.entries(views))
      expect(await open(name)).toMatchObject(asPupilView(view));
    expect(await open("Rex")).toEqual({ refused: "no-such-pupil" });

    const next = { type: "move", id: "next", wordNumber: 1, move };
    expect(await apiAt(origin, tokens.Ørjan).homework.play(code, next)).toMatchObject({
      run: { boards: [{ status: "solved" }] },
    });
  },
);

test("the names on a class list are in its class alone, so that removing a pupil deletes theirs", () => {
  const holding = openDatabase(data)
    .prepare("select distinct substr(room, 1, 2) from commits where events like ?")
    .raw();
  for (const name of ["Ørjan", homework.doedle.invitation.names[0]])
    expect(
      holding
        .all([`%"${name}"%`])
        .flat()
        .filter((kind) => kind.endsWith(":")),
    ).toEqual(["g:"]);
});

test("a league has its finished month and this one, and takes another result", async () => {
  const { code, date, tokens, pages } = league;
  for (const [day, page] of Object.entries(pages))
    expect(await apiAt(origin, key).leagues.open(code, { date: day })).toMatchObject(page);
  expect(pages[date].winners).toEqual([{ month: "2026-11", members: [1], points: 5 }]);
  const posted = await apiAt(origin, tokens.ben).leagues.post(code, await winningPlay(date));
  expect(posted).toEqual({ place: 1, of: 2 });
});
