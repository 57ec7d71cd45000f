import { expect, test } from "vitest";
import { withoutResult } from "./view.ts";

test("nobody is absent from a day before they joined", () => {
  const members = ["2027-01-01", "2027-01-04", "2027-01-06"].map((since, id) => ({ id, since }));
  const on = (date, lines = []) => withoutResult({ members, date }, lines, "2027-01-06");
  expect(on("2027-01-03")).toEqual([0]);
  expect(on("2027-01-05")).toEqual([0, 1]);
  expect(on("2027-01-06", [{ member: 1 }])).toEqual([0, 2]);
});
