import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { storedHistory } from "../support/history.ts";
import { Relay } from "../support/relay.ts";
import { Postgres } from "../support/services.ts";
import { testStore } from "../support/store-contract.ts";
import { openTestStore } from "../support/stored.ts";
import { until } from "../support/until.ts";

const postgres = new Postgres();
beforeAll(async () => void (await postgres.start()));
afterAll(() => postgres.remove());

testStore(async () => ({ database: await postgres.newDatabase() }));

describe("behind a network that fails", () => {
  async function connect() {
    const database = await postgres.newDatabase();
    const network = await Relay.to(database);
    onTestFinished(() => network.close());
    const store = await openTestStore({ database: network.url });
    // Fills the pool with idle connections.
    await Promise.all([..."ABCD"].map((room) => storedHistory(store, room)));
    return { network, store, direct: await openTestStore({ database }), database };
  }
  const noted = (at: number) => [{ type: "clock-noted", at }] as const;

  test("silent connections are given up together", async () => {
    const { network, store, direct } = await connect();
    network.silence();
    expect(await store.append("A", 0, noted(1))).toBe("saved");
    expect((await storedHistory(direct, "A")).events).toEqual(noted(1));
    const loads = await Promise.all([..."ABCD"].map((room) => storedHistory(store, room)));
    expect(loads.map(({ commits }) => commits)).toEqual([1, 0, 0, 0]);
  });

  test("a write whose answer is lost is found to be saved", async () => {
    const { network, store, direct } = await connect();
    network.deaf = true;
    const outcome = store.append("A", 0, noted(1));
    await until(async () => (await direct.lastSequence("A")) === 0);
    network.cut();
    await until(async () => !(await store.isHealthy()));
    network.deaf = false;
    expect(await outcome).toBe("saved");
  });

  test("a stalled write that a rival overtakes is found to be taken", async () => {
    const { network, store, direct } = await connect();
    const resume = network.stall();
    const outcome = store.append("A", 0, noted(1));
    await direct.append("A", 0, noted(2));
    await until(async () => !(await store.isHealthy()));
    resume();
    expect(await outcome).toBe("taken");
  });

  test("a write whose commit is lost on the way does not block its own repetition", async () => {
    const { network, store } = await connect();
    network.silenceBefore("commit");
    expect(await store.append("A", 0, noted(1))).toBe("saved");
  });

  test("a write that is refused behind a lock is not stored when the lock goes", async () => {
    const { store, direct, database } = await connect();
    const other = new pg.Client(database);
    await other.connect();
    await other.query("begin; lock table commits");
    expect(await store.append("A", 0, noted(1))).toBe("failed");
    await other.end();
    expect(await direct.append("A", 0, noted(2))).toBe("saved");
  });
});

test("stores that open an empty database together migrate it safely", async () => {
  for (let round = 0; round < 5; round++) {
    const database = await postgres.newDatabase();
    const stores = await Promise.all(Array.from({ length: 6 }, () => openTestStore({ database })));
    const outcomes = await Promise.all(
      stores.map((store, index) => store.append(`R${index}`, 0, [])),
    );
    expect(new Set(outcomes)).toEqual(new Set(["saved"]));
  }
});
