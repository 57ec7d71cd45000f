import { expect, test } from "vitest";
import { rotationOf } from "./rotation.ts";

const POOL = [..."ABCDE"].map((text) => ({ text }));
const drawn = (rotation, count) => Array.from({ length: count }, () => rotation.draw(POOL).text);

test("no word returns until all have come up, and none comes twice in a row", () => {
  const texts = drawn(rotationOf("passes"), 20 * POOL.length);
  for (let at = 0; at < texts.length; at += POOL.length)
    expect(texts.slice(at, at + POOL.length).sort()).toEqual([..."ABCDE"]);
  expect(texts.filter((text, at) => text === texts[at - 1])).toEqual([]);
});

test("a word that was never played comes up again, and the categories stay", () => {
  const rotation = rotationOf("taken back");
  rotation.choose(["Animals"]);
  const [, , text] = drawn(rotation, POOL.length);
  rotation.takeBack({ text });
  expect(rotation.countSeen(POOL)).toBe(4);
  expect(drawn(rotation, 1)).toEqual([text]);
  expect(rotationOf("taken back")).toMatchObject({ isNew: false, categories: ["Animals"] });
});
