import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { storedHistory, storedRoom, storedWords } from "../../../test/support/history.ts";
import { join, newIdentity, openRoom, Player } from "../../../test/support/players.ts";
import { type Running, Sandbox } from "../../../test/support/processes.ts";
import { fetchReplay, uploadPack } from "../../../test/support/requests.ts";
import { openTestStore } from "../../../test/support/stored.ts";
import { until } from "../../../test/support/until.ts";
import { loadLexicon } from "../../core/words/files.ts";
import { apiAt } from "../../protocol/client.ts";
import { readWordFile } from "../word-files.ts";

const sandbox = new Sandbox();
const data = sandbox.newFolder();
let server: Running;
let origin: string;

beforeAll(async () => {
  server = await sandbox.serve(["--data", data]);
  origin = server.origin;
});
afterAll(() => sandbox.remove());

test("a match runs from the lobby to the ranking and its replay", async () => {
  const store = await openTestStore({ data });
  const { code, players } = await openRoom(origin, ["Ada", "Ben"], { words: 1 });
  const [ada, ben] = players;
  const screen = await join(origin, code, null);
  expect(ben.calls.slice(0, 4)).toEqual(["standings", "seat", "room", "link"]);
  expect(screen.standings.map(({ name }) => name)).toEqual(["Ada", "Ben"]);

  await ada.must({ type: "start" });
  await until(() => ben.canGuess);
  expect(ben.calls.slice(-3)).toEqual(["standings", "seat", "room"]);
  expect(await ben.guess("QQQQQ")).toEqual({ refused: "not-a-word" });

  // A guess sent twice counts once.
  const [adaBefore] = screen.standings;
  const twice = await Promise.all([ben.guess("AAHED", "same"), ben.guess("AAHED", "same")]);
  expect(twice).toEqual([null, null]);
  expect(ben.seat.board?.rows).toHaveLength(1);
  await until(() => screen.standings[1].progress === 1);
  expect(screen.standings[0]).toBe(adaBefore);

  // A second tab takes the seat, with its board.
  const secondTab = await join(origin, code, ben.identity);
  expect(secondTab.seat).toEqual(ben.seat);
  expect(await until(() => ben.closed)).toBe("replaced");
  expect((await storedRoom(store, code)).members[1].presence).toBe("online");

  expect(await fetchReplay(origin, code, 1)).toEqual({ refused: "no-such-match" });
  const [word] = await storedWords(store, code);
  expect(await ada.guess(word)).toBeNull();
  expect(ada.seat.board).toMatchObject({ status: "solved", word });
  await until(() => screen.stage === "over");
  expect(screen.room.match?.ranking.map(({ side }) => side)).toEqual([0, 1]);
  expect(screen.standings[0]).toMatchObject({ points: 1, wins: 1 });

  expect(await fetchReplay(origin, code, 1, ada.token)).toMatchObject({ words: [{ word }] });
  expect(await fetchReplay(origin, code, 1, ben.token)).toMatchObject({ words: [{ word: null }] });
  expect(await fetchReplay(origin, code, 1, ben.token, "own")).toMatchObject({
    players: [{ name: "Ben" }],
    ranking: [{ side: 1 }],
    sides: 2,
  });
  await ada.must({ type: "show-missed" });
  expect(await fetchReplay(origin, code, 1, ben.token)).toMatchObject({ words: [{ word }] });

  // The log names the room, and neither its word nor a token.
  expect(server.output()).toContain(`"room":"${code}"`);
  for (const secret of [word, ada.token, ben.token]) expect(server.output()).not.toContain(secret);
  expect(JSON.stringify(await storedHistory(store, code))).not.toContain(ada.token);
});

test("only the host can use the host's commands", async () => {
  const { code, players } = await openRoom(origin, ["Ada", "Ben"]);
  const [ada, ben] = players;
  const screen = await join(origin, code, null);
  const commands = [
    ...["start", "open-lobby", "pause", "resume", "end-word", "end-match"].map((type) => ({
      type,
    })),
    { type: "configure", settings: { words: 1 } },
    { type: "add-time", ms: 1000 },
    { type: "lock", locked: true },
    { type: "nicknames", on: true },
    { type: "add-bot", level: "easy" },
    { type: "rename", seat: 0, name: "Eve" },
    { type: "kick", seat: 0 },
    { type: "pass-host", seat: 1 },
  ];
  for (const command of commands) {
    expect(await ben.send({ ...command, by: 0 })).toEqual({ refused: "not-host" });
    expect(await screen.send({ ...command, by: 0 })).toEqual({ refused: "not-playing" });
  }
  expect(await uploadPack(origin, code, ben.token, null)).toEqual({ refused: "not-host" });
  expect(await uploadPack(origin, code, "0".repeat(32), null)).toEqual({ refused: "not-host" });

  await ada.must({ type: "pass-host", seat: 1 });
  await ben.must({ type: "lock", locked: true });
  expect(await apiAt(origin).rooms.info(code)).toEqual({ locked: true, nicknames: false });
});

test("a big screen in the host's browser can run the match, but neither play nor see a board", async () => {
  const { code, players } = await openRoom(origin, ["Ada", "Ben"]);
  const [ada, ben] = players;
  const [hosts, guests] = await Promise.all(
    players.map(({ identity }) => join(origin, code, { ...identity, screen: true })),
  );
  expect(await guests.send({ type: "start" })).toEqual({ refused: "not-host" });
  await hosts.must({ type: "start" });
  await until(() => ada.seat.board && ben.seat.board);
  expect([ada.closed, hosts.seat]).toMatchObject([null, { seat: 0, board: null }]);
  expect(await hosts.guess("CRANE")).toEqual({ refused: "not-playing" });
});

test("a name gets nobody the seat of its bearer", async () => {
  const { code, players } = await openRoom(origin, ["Ada"]);
  const other = await join(origin, code, newIdentity("Ada"));
  expect(other.standings[other.seat.seat]).toMatchObject({ seat: 1, name: "Ada 2" });
  expect(players[0].closed).toBeNull();
});

test("a locked room lets its own members back in, and a kicked one stays out", async () => {
  const { code, players } = await openRoom(origin, ["Ada", "Ben", "Cy"]);
  const [ada, ben, cy] = players;
  await ada.must({ type: "lock", locked: true });
  const stranger = new Player(origin, code, newIdentity("Dee"));
  expect(await until(() => stranger.closed)).toBe("locked");

  ben.connection.close();
  await until(() => ada.standings[1].presence === "away");
  expect((await join(origin, code, ben.identity)).seat.seat).toBe(1);

  await ada.must({ type: "kick", seat: 2 });
  expect(await until(() => cy.closed)).toBe("kicked");
  const again = new Player(origin, code, cy.identity);
  expect(await until(() => again.closed)).toBe("kicked");
});

describe("a first join that is turned down for good", () => {
  test.each([
    { name: "\u200b", reason: "bad-name" },
    { name: "A".repeat(25), reason: "name-too-long" },
    { name: "Ben", wrongCode: "BBBBB", reason: "no-such-room" },
    { name: "Ben", wrongCode: "AEIOU", reason: "no-such-room" },
  ])("$reason $wrongCode", async ({ name, wrongCode, reason }) => {
    const { code } = await openRoom(origin, ["Ada"]);
    const player = new Player(origin, wrongCode ?? code, newIdentity(name));
    await until(() => player.closed);
    expect(player).toMatchObject({ closed: reason, calls: ["closed"] });
  });
});

test("a change of language and a start that are sent together use the new words", async () => {
  const store = await openTestStore({ data });
  const { code, players } = await openRoom(origin, ["Ada", "Ben"]);
  const [ada] = players;
  await Promise.all([
    ada.must({ type: "configure", settings: { language: "da", length: 7 } }),
    ada.must({ type: "start" }),
  ]);
  const danish = await loadLexicon(readWordFile, "da", 7);
  expect(danish.answers).toContain((await storedWords(store, code))[0]);
});

test("1,000 players join from one address, and see all only when they ask", async () => {
  const { code, players } = await openRoom(origin, ["Teacher"]);
  const names = Array.from({ length: 999 }, (_, index) => `${"🦉".repeat(21)}${index}`);
  const pupils = await Promise.all(names.map((name) => join(origin, code, newIdentity(name))));
  const [host, screen, asker] = [players[0], await join(origin, code, null), pupils[500]];
  await until(() => pupils.every(({ excerpt }) => excerpt?.here === 1000));
  expect(new Set(pupils.map(({ seat }) => seat.seat)).size).toBe(999);
  expect(Math.max(...pupils.map(({ standings }) => standings.length))).toBe(12);

  asker.connection.followAll(true);
  const isOnline = ({ presence }) => presence === "online";
  await until(() =>
    [host, screen, asker].every(({ standings }) => standings.filter(isOnline).length === 1000),
  );
  for (const { standings } of [screen, asker]) expect(standings).toEqual(host.standings);
  asker.connection.followAll(false);
  await until(() => asker.excerpt);
});
