import { expect, test } from "vitest";
import { lineOf, sumUpWord } from "../report/report.ts";
import { assignmentOf, hardestOf, marksOf, noteHardWords, rowOf } from "./markbook.ts";

/** Each pupil's marks out of ten, where null is homework that is missing. */
function book(pupils) {
  const all = Object.values(pupils);
  const mark = (right) => ({
    state: right === null ? "missing" : "done",
    right: right ?? 0,
    outOf: 10,
  });
  const columns = all[0].map((_, at) => ({
    assignment: { isLesson: false },
    marks: new Map(all.map((marks, id) => [id, mark(marks[at])])),
  }));
  const rows = Object.keys(pupils).map((name, id) => [
    name,
    rowOf({ id, name }, columns, columns.map(assignmentOf)),
  ]);
  return Object.fromEntries(rows);
}

test("it names who is missing work, far behind or falling, and a hard week worries nobody", () => {
  const steady = [9, 9, 9, 5, 5, 5];
  const rows = book({
    a: steady,
    b: steady,
    c: steady,
    low: [4, 4, 4, 1, 1, 1],
    falls: [10, 10, 10, 3, 3, 3],
    away: [9, 9, 9, null, 5, null],
  });
  expect(Object.values(rows).map(({ worries }) => worries)).toEqual([
    [],
    [],
    [],
    ["below"],
    ["falling"],
    ["missing"],
  ]);
  expect(rows.a).toMatchObject({ average: 70, trend: -40, missing: 0 });
  expect(rows.away).toMatchObject({ average: 80, missing: 2 });
  expect(book({ a: [1, 9, 9] }).a.trend).toBeNull();
});

test.each([
  [{ state: "done" }, true, { state: "done", right: 1, outOf: 3 }],
  [{ state: "begun" }, false, { state: "begun" }],
  [{ state: "begun" }, true, { state: "unfinished" }],
  [{ state: "not-begun" }, true, { state: "missing" }],
  [{ state: "done", outOf: 2 }, true, { state: "done", right: 1, outOf: 2 }],
])("work that is %j (over: %s) is marked %j", (row, isOver, mark) => {
  expect(
    marksOf([{ id: 0, ...row, cells: ["right", 2, null] }], () => isOver).get(0),
  ).toMatchObject(mark);
});

test("a pupil who was there for a small part of a lesson gets no mark for it", () => {
  const rows = [1, 3, 6, 6].map((outOf, id) => ({ id, state: "done", outOf, cells: ["right"] }));
  expect([...marksOf(rows, () => true).values()].map(({ state }) => state)).toEqual([
    "partial",
    "done",
    "done",
    "done",
  ]);
});

test("a word is hard until the class has it, and those that were hard most often come first", () => {
  const report = (texts, ...pupils) => {
    const lines = pupils.map((rights) =>
      lineOf(
        texts.length,
        rights.map((right, number) => ({ number, firstTry: !!right, found: !!right, tries: [] })),
      ),
    );
    const words = texts.map((text, number) => ({ text, ...sumUpWord(number, lines) }));
    return { language: "es", words, pupils: lines.map((line, id) => ({ id, ...line })) };
  };
  const reports = [
    report(["sí", "si", "pan"], [0, 0, 0], [0, 1, 0], [1, 1, 1]),
    report(["sí", "pan", "sol"], [0, 1, 0], [1, 1, 0], [1, 1, 0]),
    // One early pupil does not clear a word for the class.
    report(["si"], [1]),
  ];
  const hardFor = (pupil) => {
    const hard = new Map();
    for (const each of reports) noteHardWords(hard, each, { pupil });
    return hardestOf(hard)
      .flat()
      .map(({ entry, times }) => `${entry.text} ${times}`);
  };
  expect(hardFor(undefined)).toEqual(["sí 2", "sol 1", "si 1"]);
  expect(hardFor(1)).toEqual(["sol 1"]);
});
