import { afterAll, beforeAll, expect, test } from "vitest";
import { storedWords } from "../../test/support/history.ts";
import { join, openRoom } from "../../test/support/players.ts";
import { startServer } from "../../test/support/server.ts";
import { openTestStore } from "../../test/support/stored.ts";
import { until } from "../../test/support/until.ts";

const LONG = 60_000;
const QUICK = { countInMs: 0, lingerMs: 0, regroupMs: 0, introMs: 0, tableMs: 0 };
let server = null;

beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

async function openNight(names) {
  const room = await openRoom(server.url, names);
  await room.players[0].must({ type: "night", minutes: 30 });
  return room;
}

test("a night is where it was after the server is killed at each kind of step", async () => {
  await server.impose({ pace: { ...QUICK, restMs: LONG, tableMs: LONG } });
  const { code, players } = await openNight(["Ada", "Ben", "Cy"]);
  const [ada, ben] = players;
  const position = () =>
    players.map(({ room: { night, match }, seat }) => [
      [night.stage, night.step, night.table, night.awards, match.heldAfter, match.play.reveal],
      seat,
    ]);
  const survives = async () => {
    // Those who did not make the last move may hear of it a moment later.
    await until(() => new Set(position().map(([shared]) => JSON.stringify(shared))).size === 1);
    for (const { connection } of players) await connection.send({ type: "play", playing: true });
    const before = position();
    await server.kill();
    await until(() => players.every(({ link }) => link !== "online"));
    await server.start();
    await until(() => players.every(({ link }) => link === "online"));
    expect(position()).toEqual(before);
  };

  await ada.must({ type: "start" });
  for (const number of [0, 1]) {
    await until(() => players.every((player) => player.canGuess));
    await ben.guess("AAHED");
    const store = await openTestStore({ data: server.data });
    const words = await storedWords(store, code);
    await store.close();
    await ada.guess(words.at(-1));
    if (number === 0) await survives();
    await ada.must({ type: "end-word" });
    if (number === 0) await survives();
    await ada.must({ type: "next" });
  }
  await until(() => ben.room.night.stage === "break");
  await survives();
  expect(ben.room.night.table[0]).toMatchObject({ side: 0, points: 10 });

  while (ada.room.night.round !== "guests" || ada.room.night.stage !== "round") {
    const { round, step } = ada.room.night;
    if (round === "guests") await until(() => ada.room.night.stage === "round");
    else await ada.must({ type: "skip-round", step });
  }
  await until(() => ben.room.match.play.writing);
  expect(await ben.move({ type: "write", text: "Burnt toast", clue: "Sunday" })).toBeNull();
  await survives();
  expect(ben.seat.sent.text).toBe("Burnt toast");
  await ada.must({ type: "end-night" });
  await survives();
  expect(ben.room.night.awards).toHaveLength(2);
}, 60_000);

test("a reaction goes to the big screen, or without one to the phones, once a second, unless the host says no", async () => {
  const { code, players } = await openNight(["Ada", "Ben", "Cy", "Di"]);
  const [ada, ben, cy, di] = players;
  expect(await ben.connection.react("clap")).toBeNull();
  expect(await ben.connection.react("clap")).toEqual({ refused: "too-fast" });
  expect(await cy.connection.react("<b>hi</b>")).toEqual({ refused: "bad-request" });
  await until(() => ada.reactions.length > 0);

  const screen = await join(server.url, code, null);
  expect(await screen.connection.react("clap")).toEqual({ refused: "bad-request" });
  expect(await cy.connection.react("laugh")).toBeNull();
  await ada.must({ type: "reactions", on: false });
  expect(await di.connection.react("wow")).toEqual({ refused: "bad-request" });
  await until(() => !screen.room.reactions);
  expect(screen.reactions).toEqual([{ seat: 2, kind: "laugh" }]);
  expect(ada.reactions).toEqual([{ seat: 1, kind: "clap" }]);
});
