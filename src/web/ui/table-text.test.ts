import { expect, test } from "vitest";
import { tableAsText } from "./table-text.ts";

const WORDS = { points: (count) => `${count} points`, andMore: (count) => `and ${count} more` };
const textOf = (lines, more = {}) =>
  tableAsText({ heading: ["Cup", "so far"], lines, count: lines.length, ...more }, WORDS);

test("has a line for each of the first ten, with a medal only for points", () => {
  const lines = [
    { place: 1, name: "Ada", points: 7 },
    { place: 1, name: "Ben", points: 7 },
    { place: 3, name: "Cy", points: 0 },
  ];
  expect(textOf(lines, { count: 40, link: "https://x.test/a/B" }).split("\n")).toEqual([
    "🏆 Cup · so far",
    "🥇 Ada – 7 points",
    "🥇 Ben – 7 points",
    "(3) Cy – 0 points",
    "and 37 more",
    "https://x.test/a/B",
  ]);
  expect(textOf(Array(30).fill(lines[0])).split("\n")).toHaveLength(12);
});

test.each([
  "@everyone",
  "<!channel>",
  "evil.example",
  "https://evil",
  "[a](b)",
  "*bold",
  ":smile:",
])("the name %s stays text in a chat", (name) =>
  expect(textOf([{ place: 1, name, points: 1 }])).not.toContain(name),
);
