import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { afterAll, afterEach, expect, onTestFinished, test } from "vitest";
import { storedHistory, storedWords } from "../../test/support/history.ts";
import { ENDLESS, Ledger } from "../../test/support/ledger.ts";
import { newIdentity, openRoom, startMatch, waitOutCountIn } from "../../test/support/players.ts";
import { fillDisk, Sandbox } from "../../test/support/processes.ts";
import { createRoom } from "../../test/support/requests.ts";
import { startServer } from "../../test/support/server.ts";
import { lockDatabase, openDatabase, openTestStore } from "../../test/support/stored.ts";
import { until } from "../../test/support/until.ts";
import { seededRandom } from "../core/base/random.ts";
import { apiAt } from "../protocol/client.ts";

const sandbox = new Sandbox();
afterEach(() => sandbox.stopAll());
afterAll(() => sandbox.remove());

async function restartable() {
  const server = await startServer({ loud: false });
  onTestFinished(server.stop);
  const { data, url: origin } = server;
  const restart = async (signal: NodeJS.Signals) => {
    const exitCode = await server.kill(signal);
    await server.start();
    return exitCode;
  };
  return { data, origin, restart, store: await openTestStore({ data }) };
}

test("20 kills under play, half in sudden death, lose and double no guess", {
  timeout: 240_000,
}, async () => {
  const random = seededRandom("kills");
  const { origin, restart, store } = await restartable();
  const classic = await openRoom(origin, ["Ada", "Ben", "Cy"]);
  const sprint = await openRoom(origin, ["Dee", "Eli", "Fay"], ENDLESS);
  const [ada, ben, cy] = classic.players;
  await Promise.all([startMatch(classic.players), startMatch(sprint.players)]);
  const ledger = new Ledger();
  ledger.keepGuessing(sprint.players, 35);

  // The tenth row of each stage ends its word, so that a kill meets the change of round too.
  for (const stage of ["regular", "sudden-death"]) {
    await until(() => classic.players.every((player) => player.stage === stage));
    await waitOutCountIn(classic.players);
    for (let kill = 0; kill < 10; kill++) {
      const guesses = classic.players.map((player) =>
        setTimeout(random() * 40).then(() => ledger.guess(player)),
      );
      await setTimeout(random() * 60);
      await restart("SIGKILL");
      await Promise.all(guesses);
      await Promise.all(classic.players.map((player) => player.online()));
    }
    if (stage === "regular") await ada.must({ type: "end-match" });
  }

  await ledger.progress(sprint.players);
  await ledger.verify(store, [classic, sprint]);
  expect(ledger.refusals).toEqual([]);

  await until(() => ben.room.match?.suddenDeathWords === 2 && ben.canGuess && cy.canGuess);
  const word = (await storedWords(store, classic.code)).at(-1) ?? "";
  await cy.guess(word);
  await ben.guess(word);
  await until(() => ada.stage === "over");
  expect(ada.room.match?.ranking.map(({ side }) => side)).toEqual([2, 1, 0]);
});

// Windows has no SIGTERM.
test.skipIf(process.platform === "win32")(
  "SIGTERM, and then a store that cannot write, lose neither guesses nor game time",
  async () => {
    const { data, origin, restart, store } = await restartable();
    const room = await openRoom(origin, ["Ada", "Ben"], ENDLESS);
    const [ada] = room.players;
    await startMatch(room.players);
    const ledger = new Ledger();
    ledger.keepGuessing(room.players, 50);
    await ledger.progress(room.players);

    expect(await restart("SIGTERM")).toBe(0);
    await ledger.progress(room.players);
    expect(ledger.refusals).toEqual([]);
    expect(ada.calls.filter((call) => call === "link")).toHaveLength(3);

    const unlock = lockDatabase(data);
    await until(() => ledger.refusals.length > 10);
    const health = await fetch(`${origin}/healthz`);
    expect([health.status, await health.json()]).toEqual([503, { ok: false, store: false }]);
    const { events } = await storedHistory(store, room.code);
    unlock();
    await ledger.progress(room.players);
    await ledger.verify(store, [room]);

    expect(new Set(ledger.refusals)).toEqual(new Set(["not-saved"]));
    expect((await storedHistory(store, room.code)).events[events.length].at).toBe(
      events.at(-1)?.at,
    );
    expect((await fetch(`${origin}/healthz`)).status).toBe(200);
  },
);

test("a room whose history is damaged touches no other", async () => {
  const { data, origin, restart } = await restartable();
  const damaged = await openRoom(origin, ["Ada"]);
  const [ben] = (await openRoom(origin, ["Ben"])).players;
  damaged.players[0].connection.close();
  const orphan = JSON.stringify([{ type: "match", event: { type: "finished", at: 0 }, at: 0 }]);
  openDatabase(data)
    .prepare("update commits set events = ? where room = ? and sequence = 1")
    .run([orphan, damaged.code]);
  await restart("SIGKILL");

  expect(await apiAt(origin).rooms.info(damaged.code)).toEqual({ refused: "unreachable" });
  await ben.online();
  await ben.must({ type: "lock", locked: true });
});

test("a room with a gap in its history keeps the guesses around it, and plays on", async () => {
  const { data, origin, restart } = await restartable();
  const { code, players } = await openRoom(origin, ["Ada", "Ben"], ENDLESS);
  const [ada] = players;
  await startMatch(players);
  for (const word of ["AAHED", "ZOEAE", "QOPHS"]) await ada.guess(word);
  openDatabase(data).exec(`delete from commits where room = '${code}' and events like '%ZOEAE%'`);
  for (const word of ["XYLYL", "WAQFS"]) {
    await restart("SIGKILL");
    expect(await ada.guess(word)).toBeNull();
  }
  const rows = ada.seat.board?.rows.map(({ guess }) => guess);
  expect(rows).toEqual(["AAHED", "QOPHS", "XYLYL", "WAQFS"]);
});

test.runIf(process.platform === "linux")(
  "with its log on the full disk too, the server refuses play, resumes, and stops",
  async () => {
    const [data, log] = [sandbox.newFolder(), join(sandbox.newFolder(), "log")];
    const server = await sandbox.serveLoggingTo(log, ["--data", data]);
    const room = await openRoom(server.origin, ["Ada", "Ben"], ENDLESS);
    await startMatch(room.players);
    const ledger = new Ledger();
    ledger.keepGuessing(room.players, 50);
    const makeRoom = fillDisk(server);
    await until(() => ledger.refusals.length > 10);
    makeRoom();
    await ledger.progress(room.players);
    await ledger.verify(await openTestStore({ data }), [room]);
    expect(readFileSync(log, "utf8")).toContain("the store can write again");
    fillDisk(server);
    expect(await server.stop("SIGTERM")).toBe(0);
  },
);

test("a fenced room closes at once, whatever is reserved in it, and is restored", async () => {
  const data = sandbox.newFolder();
  const { origin } = await sandbox.serve(["--data", data, "--metrics"]);
  const { code, players } = await openRoom(origin, ["Ada"]);
  const [ada] = players;
  await apiAt(origin).rooms.reserve(code, {});
  const rival = await openTestStore({ data });
  const { commits, events } = await storedHistory(rival, code);
  await rival.append(code, commits, [
    { type: "lock-changed", locked: true, at: events.at(-1)?.at ?? 0 },
  ]);

  expect(await ada.send({ type: "nicknames", on: true })).toEqual({ refused: "unreachable" });
  await ada.online();
  expect(ada.room).toMatchObject({ locked: true, nicknames: false });
  expect(await (await fetch(`${origin}/metrics`)).text()).toContain("doedle_rooms 1\n");
});

test.skipIf(process.platform === "win32")(
  "a full disk acknowledges nothing that it did not take",
  async () => {
    const data = sandbox.newFolder();
    const limited = ['ulimit -f 400 && exec "$0" "$@"', process.execPath, sandbox.cli];
    const server = await sandbox.start("sh", ["-c", ...limited, "--port", "0", "--data", data]);
    const codes: string[] = [];
    const refusal = await until(async () => {
      const created = await createRoom(server.origin, newIdentity("Ada"), "en");
      if ("refused" in created) return created;
      codes.push(created.code);
    });
    expect(refusal).toEqual({ refused: "not-saved" });
    await server.stop("SIGKILL");

    const store = await openTestStore({ data });
    expect(codes).not.toEqual([]);
    expect(await Promise.all(codes.map((code) => store.lastSequence(code)))).not.toContain(null);
  },
);
