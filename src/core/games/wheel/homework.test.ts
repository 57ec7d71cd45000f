import { expect, test } from "vitest";
import { wheelHomework } from "./homework.ts";

test("a letter that the corrected phrase has is no longer a mistake, and one that was right stays so", () => {
  const tries = [
    { text: "K", right: true },
    { text: "C", right: false },
  ];
  const remark = (effort) =>
    wheelHomework.remark(
      { number: 0, firstTry: false, found: true, effort, tries },
      { text: "cat" },
      { language: "en" },
    );
  expect(remark(1)).toMatchObject({
    firstTry: true,
    effort: 0,
    tries: [{ right: true }, { right: true }],
  });
  // The other mistake was a wrong solution.
  expect(remark(2)).toMatchObject({ firstTry: false, effort: 1 });
});
