import { expect, test } from "vitest";
import { leadersAndNeighbours } from "./order.ts";

const TEN = [...Array(10).keys()];

test.each([2, 3, 4, 5, 8])("%i rows hold the leader and oneself, each once", (rows) => {
  for (const own of TEN) {
    const shown = leadersAndNeighbours(TEN, own, rows);
    expect([shown[0], shown.includes(own), new Set(shown).size]).toEqual([0, true, rows]);
  }
});
