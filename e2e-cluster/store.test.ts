import { afterAll, beforeAll, expect, test } from "vitest";
import { testStore } from "../src/server/testing/store-contract.ts";
import { openTestStore } from "../src/server/testing/stored.ts";
import { Postgres } from "./services.ts";

const postgres = new Postgres();
beforeAll(async () => void (await postgres.start()));
afterAll(() => postgres.remove());

testStore(async () => ({ database: await postgres.newDatabase() }));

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
