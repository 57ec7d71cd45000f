import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { doedleChallenge } from "../../../../core/games/doedle/challenge.ts";
import { challengeOf } from "../../../../core/modes/challenge.ts";
import { FIVE_MISSES, soloGame, wheelGame } from "../../../../core/testing/runs.ts";
import { seal, unseal } from "../../../data/seal.ts";
import { decodeChallenge, encodeChallenge } from "./link.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8").trim();
const RUN = challengeOf(soloGame("CRANE VIVID", `SLATE CRANE ${FIVE_MISSES}`), []);
const WHEEL = challengeOf(wheelGame("Polar bear", "ETAROLPB"), []);
const LINK = encodeChallenge(RUN, "Ada");

test("a Doedle link of version 1 opens", () => {
  const { id, name, challenge } = decodeChallenge(fixture("doedle-v1.txt"));
  expect([id, name]).toMatchInlineSnapshot(`
    [
      "challenge-7de9fdd4",
      "Ada",
    ]
  `);
  expect(challenge.rules).toMatchObject({ language: "en", length: 5, countdownMs: 300_000 });
  expect(challenge.words.map(({ word }) => word)).toEqual(["CRANE", "VIVID", "TIGER", "SPARE"]);
  expect(doedleChallenge.score(challenge.ghost)).toEqual([2, 4, 90]);
});

test("a Wheel link of version 1 opens", () => {
  const { challenge } = decodeChallenge(fixture("wheel-v1.txt"));
  expect(challenge).toMatchObject({
    ghost: { won: true },
    rules: { lives: 5 },
    words: [{ text: "Polar bear", seed: "spins" }],
  });
  expect([challenge.ghost.turns[2], challenge.ghost.turns.at(-1)]).toEqual([
    [0, 6],
    [7000, 5],
  ]);
});

test.each([
  ["Doedle", RUN, /CRANE|VIVID/i],
  ["Wheel", WHEEL, /Polar|bear/i],
])("a %s link comes back whole, and shows no word to a base64 decoder", (_, challenge, words) => {
  const link = encodeChallenge(challenge, "Åse 🦦");
  expect(decodeChallenge(`#${link}`)).toEqual({
    id: expect.any(String),
    name: "Åse 🦦",
    challenge,
  });
  const decoded = [2, 3, 4, 5].map((start) =>
    Buffer.from(link.slice(start), "base64url").toString(),
  );
  expect([link, ...decoded].join()).not.toMatch(words);
});

test("the sender's guesses stay at home", () => {
  expect(unseal(LINK.slice(2))).not.toMatch(/SLATE|AAHED/);
});

test("another name on the link is still the same game", () => {
  expect(decodeChallenge(encodeChallenge(RUN, "Bo")).id).toBe(decodeChallenge(LINK).id);
  expect(decodeChallenge(encodeChallenge(WHEEL, "Ada")).id).not.toBe(decodeChallenge(LINK).id);
});

test.each([
  [
    true,
    [
      { word: "OTTER", hint: "swims" },
      { word: "BEAVER", hint: "builds" },
    ],
  ],
  [false, [{ word: "OTTER" }, { word: "BEAVER" }]],
])("a pack's unplayed words go along; with hints: %s", (showHints, words) => {
  const pack = [{ word: "OTTER" }, { word: "BEAVER", hint: "builds" }];
  expect(challengeOf(soloGame("OTTER:swims", "OUTER", { showHints }), pack).words).toEqual(words);
});

const changed = (challenge) => {
  const json = JSON.parse(
    unseal(encodeChallenge(challenge.game === "wheel" ? WHEEL : RUN, "").slice(2)),
  );
  return `3.${seal(JSON.stringify(["", { ...json[1], ...challenge }]))}`;
};
const withPhrase = (text) => changed({ game: "wheel", words: [{ text, category: "" }] });

test.each([
  ["no fragment", "", "empty"],
  ["a later version", `4${LINK.slice(1)}`, "newer"],
  ["cut off", LINK.slice(0, -1), "damaged"],
  ["a character added", `${LINK.slice(0, 40)}x${LINK.slice(40)}`, "damaged"],
  ["no words", changed({ words: [] }), "damaged"],
  ["a word with no key", changed({ words: [{ word: "SØRGE" }] }), "damaged"],
  ["an unknown language", changed({ rules: { ...RUN.rules, language: "../.." } }), "damaged"],
  ["a phrase with nothing to guess", withPhrase("1984"), "damaged"],
  ["a phrase that no board holds", withPhrase("word ".repeat(30)), "damaged"],
])("%s", (_, fragment, problem) => {
  expect(decodeChallenge(fragment)).toBe(problem);
});

test("a full stop after the link does no harm", () => {
  expect(decodeChallenge(`${LINK}).`).name).toBe("Ada");
});

test("any sealed JSON is refused without an exception", () => {
  const property = fc.property(
    fc.json(),
    (json) => decodeChallenge(`1.${seal(json)}`) === "damaged",
  );
  fc.assert(property, { seed: 1 });
});

test.each([
  [150, true],
  [300, false],
])("a run of %i words in four guesses each fits a link: %s", (count, fits) => {
  const rows = Array(4).fill("9999:20012");
  const long = { ...RUN, words: Array(count).fill(RUN.words[0]), ghost: Array(count).fill(rows) };
  expect(encodeChallenge(long, "Ada") !== null).toBe(fits);
});

test("opens a link of version 2, with a pack's spellings", () => {
  const { challenge } = decodeChallenge(
    readFileSync(new URL("fixtures/doedle-v2.txt", import.meta.url), "utf8"),
  );
  expect(challenge.words).toMatchObject([
    { word: "PIÑA", shape: "la ____", spelling: "la piña" },
    { word: "CHOCOLATE", hint: "chocolate" },
  ]);
});
