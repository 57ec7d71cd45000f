import { expect, test } from "vitest";
import { Cache } from "./cache.ts";

test("it keeps a number of bytes, and weighs a value again when it has grown", () => {
  const cache = new Cache(1_000_000);
  const [small, large] = [{ bytes: 1000 }, { bytes: 600_000 }];
  cache.keep("large", large);
  cache.keep("small", small);
  expect(cache.find("large")).toBe(large);
  cache.keep("small", Object.assign(small, { bytes: 600_000 }));
  expect([cache.find("large"), cache.find("small")]).toEqual([undefined, small]);
});

test("loads run one at a time, those of one key are shared, and a failed one is not kept", async () => {
  const cache = new Cache(1_000_000);
  const steps = [];
  const load = (key) => async () => {
    steps.push(`begin ${key}`);
    await Promise.resolve();
    steps.push(`end ${key}`);
    return { bytes: 1 };
  };
  await expect(cache.get("a", () => Promise.reject(new Error("down")))).rejects.toThrow("down");
  await Promise.all([..."aba"].map((key) => cache.get(key, load(key))));
  expect(steps).toEqual(["begin a", "end a", "begin b", "end b"]);
});
