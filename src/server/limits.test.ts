import { once } from "node:events";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { join, newIdentity, openRoom } from "../../test/support/players.ts";
import { type Running, Sandbox } from "../../test/support/processes.ts";
import { createRoom, uploadPack } from "../../test/support/requests.ts";
import { newToken } from "../../test/support/tokens.ts";
import { until } from "../../test/support/until.ts";
import { apiAt } from "../protocol/client.ts";
import {
  COMMANDS_PER_SECOND,
  JOINS,
  MAX_MESSAGE_BYTES,
  MESSAGES_PER_SECOND,
  PER_ADDRESS,
  PER_CREATOR,
} from "./limits.ts";

const sandbox = new Sandbox();
let proxied: Running;
let origin: string;
const serve = (...args: string[]) => sandbox.serve(["--data", sandbox.newFolder(), ...args]);
beforeAll(async () => {
  proxied = await serve("--trust-proxy");
  origin = proxied.origin;
});
afterAll(() => sandbox.remove());

async function statusOf(url: string, from: string, post?: { token: string; body: object }) {
  const response = await fetch(url, {
    method: post ? "POST" : "GET",
    headers: {
      "x-forwarded-for": from,
      ...(post && { authorization: `Bearer ${post.token}`, "content-type": "application/json" }),
    },
    body: post && JSON.stringify(post.body),
  });
  await response.json();
  return response.status;
}

const wrongCode = (index: number) =>
  String(10_000 + index).replace(/\d/g, (digit) => "BCDFGHJKMN"[Number(digit)]);

/** The distinct results of so many requests, which are made fifty at a time. */
async function repeat(times: number, request: (index: number) => Promise<number>) {
  const statuses: number[] = [];
  while (statuses.length < times) {
    const length = Math.min(50, times - statuses.length);
    statuses.push(
      ...(await Promise.all(Array.from({ length }, (_, at) => request(statuses.length + at)))),
    );
  }
  return [...new Set(statuses)];
}

/** A socket to a room without the web app's client, to send what that never would. */
async function rawSocket(code: string, headers = {}) {
  const { rooms } = apiAt(origin, newIdentity("").token);
  const { processId, sessionId } = await rooms.reserve(code, { name: "Raw" });
  const url = `${origin.replace("http", "ws")}/${processId}/${code}?sessionId=${sessionId}`;
  const socket = new WebSocket(url, { headers });
  await once(socket, "message");
  return socket;
}

describe("by address", () => {
  test("too many wrong codes stop the search, but not a seat's holder or a neighbour", async () => {
    const { code, players } = await openRoom(origin, ["Ada"]);
    const rooms = `${origin}/api/rooms`;
    const school = "192.0.2.1";
    const seat = (token: string, room = code) =>
      statusOf(`${rooms}/${room}/seats`, school, { token, body: { name: "Ben" } });
    expect(
      await repeat(PER_ADDRESS.wrongCodes.points - 1, (index) =>
        statusOf(`${rooms}/${wrongCode(index)}`, school),
      ),
    ).toEqual([404]);
    expect(await seat("1".repeat(32))).toBe(200);

    expect(await seat("2".repeat(32), "BBBBB")).toBe(404);
    expect(await seat("2".repeat(32), "BBBBB")).toBe(429);
    expect(await seat("2".repeat(32))).toBe(429);
    expect(await seat(players[0].token)).toBe(200);
    expect(await statusOf(`${rooms}/${code}`, "192.0.2.2")).toBe(200);
    // Only the entry that the proxy itself added is believed.
    expect(await statusOf(`${rooms}/${code}`, `192.0.2.2, ${school}`)).toBe(429);
  });

  test("a forwarded address counts for nothing without --trust-proxy", async () => {
    const url = `${(await serve()).origin}/api/rooms`;
    await repeat(PER_ADDRESS.wrongCodes.points, (index) =>
      statusOf(`${url}/${wrongCode(index)}`, `192.0.2.${index % 250}`),
    );
    expect(await statusOf(`${url}/BBBBB`, "192.0.2.251")).toBe(429);
  });

  test("new rooms are limited, for all the addresses of one IPv6 network together", async () => {
    const create = (from: string) =>
      statusOf(`${origin}/api/rooms`, from, {
        token: "1".repeat(32),
        body: { name: "Ada", language: "en" },
      });
    expect(
      await repeat(PER_ADDRESS.newRooms.points, (index) => create(`2001:db8::${index}`)),
    ).toEqual([200]);
    expect(await create("2001:db8:0:0:1:2:3:4")).toBe(429);
    expect(await create("2001:db8:0:1::1")).toBe(200);
  });

  const HOMEWORK = {
    title: "Week 1",
    game: "doedle",
    settings: {},
    pack: null,
    due: { date: "2027-01-08", at: 0 },
  };
  const LEAGUE = { title: "Office", name: "Ada", language: "en", puzzles: ["doedle"] };
  const post = (route: string, from: string, body: object, token = newToken()) =>
    statusOf(`${origin}/api/${route}`, from, { token, body });

  test.each([
    ["rooms", PER_ADDRESS.newRooms, { name: "Ada", language: "en" }, { name: " " }],
    ["homework", PER_ADDRESS.newHomework, HOMEWORK, { game: "chess" }],
    ["leagues", PER_ADDRESS.newLeagues, LEAGUE, { name: " " }],
  ])(
    "refused %s cost nobody, and newcomers do not shut out one who has created before",
    async (route, { points }, body, fault) => {
      const [school, key] = ["192.0.2.10", newToken()];
      const again = () => post(route, school, body, key);
      expect(
        await repeat(points + 1, (at) => post(route, school, at % 2 ? {} : { ...body, ...fault })),
      ).toEqual([400]);
      expect(await again()).toBe(200);
      expect(await repeat(points - 1, () => post(route, school, body))).toEqual([200]);
      expect(await post(route, school, body)).toBe(429);
      expect(await again()).toBe(200);
      expect(await repeat(PER_CREATOR.points, again)).toContain(429);
    },
  );

  test("empty lists, stale links and wrong roles do not count as wrong codes", async () => {
    const { code } = await apiAt(origin, newToken()).homework.create(HOMEWORK);
    const harmless = ["", "/BBBBBB", "/typo", `/${code}/marks`];
    const headers = { "x-forwarded-for": "192.0.2.20", authorization: `Bearer ${newToken()}` };
    const get = (path: string) =>
      fetch(`${origin}/api/homework${path}`, { headers }).then(
        async (response) => (await response.json()) && response.status,
      );
    for (const path of harmless)
      expect(await repeat(PER_ADDRESS.wrongHomework.points, () => get(path))).not.toContain(429);
    expect(await get(`/${code}`)).toBe(200);
  });

  test("one address cannot fill a homework or a league", async () => {
    const homework = await apiAt(origin, newToken()).homework.create(HOMEWORK);
    const league = await apiAt(origin, newToken()).leagues.create(LEAGUE);
    const [pupils, members] = [
      `homework/${homework.code}/pupils`,
      `leagues/${league.code}/members`,
    ];
    for (const [route, { points }] of [
      [pupils, JOINS.homework],
      [members, JOINS.league],
    ]) {
      expect(await repeat(points, () => post(route, "192.0.2.30", { name: "Eve" }))).toEqual([200]);
      expect(await post(route, "192.0.2.30", { name: "Eve" })).toBe(429);
      expect(await post(route, "192.0.2.31", { name: "Ben" })).toBe(200);
    }
  });

  test("an address that guesses at cards learns nothing more, and another is not held up", async () => {
    const { classes } = apiAt(origin, newToken());
    const { code } = await classes.create({ name: "3B", teacher: "", pupils: ["Ada"] });
    const right = { code: (await classes.open(code)).pupils[0].card, name: "" };
    const wrong = (at) => post("classes/passes", "192.0.2.35", { ...right, code: `B${at}` });
    expect(await repeat(PER_ADDRESS.wrongCards.points + 1, () => wrong(0))).toEqual([403]);
    expect(await repeat(PER_ADDRESS.wrongCards.points, wrong)).toEqual([403]);
    expect(await post("classes/passes/preview", "192.0.2.35", right)).toBe(429);
    expect(await post("classes/passes", "192.0.2.36", right)).toBe(200);
  });

  test("large uploads that are refused again and again stop only other large ones", async () => {
    const junk = { ...HOMEWORK, game: "chess", padding: "x".repeat(1_900_000) };
    const statuses = [];
    while (statuses.length < 55) statuses.push(await post("homework", "192.0.2.40", junk));
    expect([statuses[50], statuses.at(-1)]).toEqual([400, 429]);
    expect(await post("homework", "192.0.2.40", HOMEWORK)).toBe(200);
  });
});

test("a full server refuses new rooms, and still lets people into the old", async () => {
  const small = await serve("--max-rooms", "1");
  const { code } = await openRoom(small.origin, ["Ada"]);
  expect(await createRoom(small.origin, newIdentity("Ben"), "en")).toEqual({
    refused: "server-full",
  });
  expect((await join(small.origin, code, newIdentity("Ben"))).seat.seat).toBe(1);
});

test("rated matches leave a quarter of the rooms to others", async () => {
  const small = await serve("--max-rooms", "4");
  for (const host of ["Ada", "Ben", "Cy"]) await openRoom(small.origin, [host]);
  const { ladder } = apiAt(small.origin, newIdentity("Di").token);
  expect(await ladder.seek({ language: "en", name: "Di", bot: true })).toEqual({
    refused: "server-full",
  });
  expect(await createRoom(small.origin, newIdentity("Di"), "en")).toHaveProperty("code");
});

test("a pack may have 5,000 words with hints, and no more", async () => {
  const { code, players } = await openRoom(origin, ["Ada"]);
  const upload = (length: number) => {
    const word = (index: number) =>
      String(10_000 + index).replace(/\d/g, (digit) => "ABCDEFGHIJ"[Number(digit)]);
    const entries = Array.from({ length }, (_, index) => ({
      text: word(index),
      hint: "語".repeat(200),
    }));
    return uploadPack(origin, code, players[0].token, { name: "Big", language: "en", entries });
  };
  expect(await upload(5000)).toEqual({ ok: true });
  expect(await upload(5001)).toEqual({ refused: "pack-too-large" });
  expect(await upload(9000)).toEqual({ refused: "pack-too-large" });
  expect(await until(() => players[0].room.pack)).toEqual({ name: "Big", words: 5000 });
});

test("a flood of empty entries is refused by size, sender or count, in a small heap", async () => {
  const heap = { NODE_OPTIONS: "--max-old-space-size=128" };
  const server = await sandbox.serve(["--data", sandbox.newFolder()], heap);
  const { code, players } = await openRoom(server.origin, ["Ada", "Ben"]);
  const [ada, ben] = players;
  const flood = (count: number) =>
    `{"pack":{"name":"\\\\","language":"en","entries":[${"{},".repeat(count)}{}]}}`;
  const put = async (room: string, token: string, body: string | ReadableStream) => {
    const response = await fetch(`${server.origin}/api/rooms/${room}/pack`, {
      method: "PUT",
      headers: { "content-type": "application/json", authorization: token && `Bearer ${token}` },
      body,
      duplex: "half",
    });
    return (await response.json()).refused;
  };
  const body = flood(1_600_000);
  expect(await put("BBBBB", "", flood(2_000_000))).toBe("pack-too-large");
  expect(await put("BBBBB", "", body)).toBe("bad-request");
  expect(await put("BBBBB", ben.token, body)).toBe("no-such-room");
  expect(await put(code, ben.token, body)).toBe("not-host");
  expect(await put(code, ada.token, body)).toBe("pack-too-large");
  expect(await put(code, ada.token, "[".repeat(4_000_000))).toBe("pack-too-large");
  expect(await put(code, ada.token, new Blob([flood(2_000_000)]).stream())).toBe("pack-too-large");
  expect(await put(code, ada.token, flood(10))).toBe("bad-request");
  await ada.must({ type: "lock", locked: true });
  expect(ada.calls.filter((call) => call === "link")).toHaveLength(1);
});

describe("on a socket", () => {
  test("a malformed command is refused, and the connection stays", async () => {
    const [ada] = (await openRoom(origin, ["Ada"])).players;
    const malformed = [
      { type: "join", name: "Eve", tokenHash: "x" },
      { type: "disconnect", seat: 0 },
      { type: "set-pack", pack: null },
      { type: "kick", seat: "length" },
      { type: "add-time", ms: Number.NaN },
      { type: "configure", settings: { words: 101 } },
      { type: "configure", settings: { language: null } },
      { type: "configure", settings: { rows: 99 } },
      { type: "configure", game: "chess", settings: {} },
      { type: "move", id: "", match: 1, wordNumber: 0, move: { type: "guess", guess: "CRANE" } },
    ];
    for (const command of malformed)
      expect(await ada.send(command)).toEqual({ refused: "bad-request" });
    await ada.must({ type: "lock", locked: true });
  });

  test("commands beyond the rate are refused", async () => {
    const [ada] = (await openRoom(origin, ["Ada"])).players;
    const burst = Array.from({ length: 3 * COMMANDS_PER_SECOND }, () =>
      ada.send({ type: "resume" }),
    );
    const replies = await Promise.all(burst);
    expect(replies.slice(0, COMMANDS_PER_SECOND - 5).filter(Boolean)).toEqual([]);
    expect(replies).toContainEqual({ refused: "too-fast" });
    await until(async () => (await ada.send({ type: "resume" })) === null && ada.link === "online");
  });

  test("a flood or an oversized message closes it", async () => {
    const { code } = await openRoom(origin, ["Ada"]);
    const flooding = await rawSocket(code);
    for (let sent = 0; sent < 3 * MESSAGES_PER_SECOND; sent++) flooding.send('[1,"ping"]');
    await new Promise((resolve) => flooding.on("error", () => {}).on("close", resolve));
    const oversized = await rawSocket(code);
    oversized.send(Buffer.alloc(MAX_MESSAGE_BYTES + 1));
    expect((await once(oversized, "close"))[0]).toBe(1009);
  });

  test("no bytes harm the server or the room", async () => {
    const { code, players } = await openRoom(origin, ["Ada"]);
    const type = fc.constantFrom("command", "react", "refresh", "follow-all", "ping", "toString");
    const message = fc.oneof(
      { weight: 8, arbitrary: fc.tuple(fc.nat(), type, fc.jsonValue()).map(JSON.stringify) },
      { weight: 1, arbitrary: fc.json() },
      { weight: 1, arbitrary: fc.uint8Array({ maxLength: 300 }) },
    );
    const nested = `[1,"command",{"type":"configure","settings":{"a":${"[".repeat(2000)}${"]".repeat(2000)}}}]`;
    const samples = fc.sample(fc.array(message, { minLength: 8 }), { seed: 1, numRuns: 60 });
    for (const messages of [[nested], ...samples]) {
      const socket = await rawSocket(code);
      for (const each of messages) socket.send(each);
      socket.close();
      await new Promise((resolve) => socket.on("error", () => {}).on("close", resolve));
    }
    await players[0].must({ type: "lock", locked: true });
    expect(proxied.child.exitCode).toBeNull();
  });

  test("a page from another origin is refused", async () => {
    const { code } = await openRoom(origin, ["Ada"]);
    await expect(rawSocket(code, { origin: "http://other.test" })).rejects.toThrow("401");
    await expect(rawSocket(code, { origin: "null" })).rejects.toThrow("401");
    (await rawSocket(code, { origin })).close();
  });
});
