import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { QUEUE_ID } from "../../src/server/colyseus/queue-room.ts";
import { Duellist, meet } from "../support/duels.ts";
import { until } from "../support/until.ts";
import { Cluster, NODES } from "./cluster.ts";

const cluster = new Cluster();
beforeAll(() => cluster.start());
afterAll(() => cluster.remove());

const PATIENCE_MS = 40_000;

function someoneAt(origin, name, token = undefined) {
  const player = new Duellist(origin, name, token);
  onTestFinished(() => player.close());
  return player;
}

async function lose(node) {
  await cluster.nodes[node].stop("SIGKILL");
  onTestFinished(() => cluster.startNode(node));
}

test("people on all processes share one queue, and nobody is paired twice", async () => {
  const origins = NODES.map((node) => cluster.nodes[node].origin);
  const people = Array.from({ length: 30 }, (_, index) =>
    someoneAt(origins[index % 3], `P${index}`),
  );
  const secondTabs = people.map(({ name, token }, index) =>
    someoneAt(origins[(index + 1) % 3], name, token),
  );
  const rooms = await Promise.all([...people, ...secondTabs].map((each) => each.find()));
  expect(rooms.slice(30)).toEqual(rooms.slice(0, 30));
  expect(new Set(rooms).size).toBe(15);
  for (const { api } of people.slice(0, 3))
    expect(await api.ladder.crowd({ language: "en" })).toMatchObject({ playing: 30 });
});

test("someone who waits is still paired after the queue's process is lost", async () => {
  const [ada, ben] = ["Ada", "Ben"].map((name) => someoneAt(cluster.origin, name));
  const found = ada.find(undefined, PATIENCE_MS);
  await until(async () => (await ben.api.ladder.crowd({ language: "en" })).waiting === 1);
  await lose(await cluster.nodeOf(QUEUE_ID));
  expect(await ben.find(undefined, PATIENCE_MS)).toBe(await found);
});

test("a match goes on after its process is lost, and counts once", async () => {
  const pair = ["Ada", "Ben"].map((name) => someoneAt(cluster.origin, name));
  await meet(pair);
  await lose(await cluster.nodeOf(pair[0].room));
  await until(() => pair.every(({ client }) => client.link !== "online"));
  await until(() => pair.every(({ client }) => client.link === "online"), PATIENCE_MS);
  await pair[1].giveUp();
  await pair[0].changes();
  const ratings = await Promise.all(pair.map(async (each) => (await each.ladder()).you));
  expect(ratings.map(({ matches, rating }) => [matches, rating > 1500])).toEqual([
    [1, true],
    [1, false],
  ]);
});
