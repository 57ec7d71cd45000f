import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { currentPayer, paidBy } from "./payer.ts";

const after = async (turns) => {
  for (let turn = 0; turn < turns; turn++) await setImmediate();
  return currentPayer()?.network;
};

test("work keeps its payer when other work ends or fails before it, and after a pause", async () => {
  for (let round = 0; round < 2; round++) {
    const failing = paidBy({ network: "c" }, () => Promise.reject(new Error("failed")));
    const networks = await Promise.all([
      paidBy({ network: "a" }, () => after(3)),
      paidBy({ network: "b" }, () => after(1)),
      failing.catch(() => after(1)),
    ]);
    expect(networks).toEqual(["a", "b", undefined]);
    expect(currentPayer()).toBeUndefined();
  }
});
