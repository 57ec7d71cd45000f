import { expect, test } from "vitest";
import { expandDictionary } from "./hunspell.ts";

const AFF = `
NEEDAFFIX h
ONLYINCOMPOUND o
FORBIDDENWORD d
CIRCUMFIX f

PFX U Y 1
PFX U 0 un .

PFX R N 1
PFX R 0 re .

PFX C Y 1
PFX C e a e

SFX S Y 2
SFX S 0 s [^y]
SFX S y ies y

SFX L N 1
SFX L 0 ly .

SFX D Y 1
SFX D 0 p/hE p

SFX E Y 1
SFX E 0 er/S .

SFX J Y 2
SFX J 0 s/o .
SFX J 0 en/f .
`;

const expand = (entries, maxLength = 12) =>
  [...expandDictionary(AFF, `${entries.length}\n${entries.join("\n")}\n`, maxLength)].sort();

test.each([
  ["a bare stem", ["cat"], ["cat"]],
  ["the rule whose condition fits", ["cat/S", "fly/S"], ["cat", "cats", "flies", "fly"]],
  ["a prefix that strips", ["effect/C", "cat/C"], ["affect", "cat", "effect"]],
  ["a prefix with a suffix", ["tie/US"], ["tie", "ties", "untie", "unties"]],
  ["a prefix that does not combine", ["tie/RS"], ["retie", "tie", "ties"]],
  ["a suffix that does not combine", ["kind/UL"], ["kind", "kindly", "unkind"]],
  ["a second suffix", ["sing/E"], ["sing", "singer", "singers"]],
  ["no third suffix, and no half-way form", ["hop/D"], ["hop", "hopper"]],
  ["a stem that needs an affix", ["scissor/hS"], ["scissors"]],
  ["a stem that lives only in compounds", ["cran/oS"], []],
  ["suffixes that only join compounds", ["work/J"], ["work"]],
  ["a compound-only twin of a free stem", ["berry/o", "berry"], ["berry"]],
  ["a forbidden form", ["sheeps/d", "sheep/S"], ["sheep"]],
  ["a flag that names no affix", ["cat/z"], ["cat"]],
  ["morphology after the stem", ["went st:go", "cat/S\tnoun"], ["cat", "cats", "went"]],
  ["an indented comment", ["\tAll rights reserved", "cat"], ["cat"]],
  ["Windows line ends", ["cat/S\r", "dog\r"], ["cat", "cats", "dog"]],
])("expands %s", (_, entries, forms) => {
  expect(expand(entries)).toEqual(forms);
});

test("leaves out forms that are too long", () => {
  expect(expand(["tie/US", "elephant"], 4)).toEqual(["tie", "ties"]);
});

test("keeps a short form of a stem that is too long", () => {
  const aff = "SFX A Y 1\nSFX A um a um";
  expect([...expandDictionary(aff, "1\nmedium/A", 5)]).toEqual(["media"]);
});

test("reads numbered flags and ignores a remark after the condition", () => {
  const aff = "FLAG num\nSFX 1 Y 1\nSFX 1 0 x .\nSFX 12 Y 1\nSFX 12 0 en/34,1 [^e]\t+BESTEMT";
  expect([...expandDictionary(aff, "1\nbåd/12,39", 8)]).toEqual(["båd", "båden", "bådenx"]);
});

test("reads flags of two letters", () => {
  const aff = "FLAG long\nSFX Ab Y 1\nSFX Ab 0 s .\nSFX bA Y 1\nSFX bA 0 x .";
  expect([...expandDictionary(aff, "1\ncat/AbAc", 8)]).toEqual(["cat", "cats"]);
});

test.each(["AF 2", "COMPLEXPREFIXES", "IGNORE ·", "SET ISO8859-2", "FLAG hex"])(
  "a dictionary with %s fails the build",
  (line) => expect(() => expandDictionary(line, "1\ncat/A", 8)).toThrow(line),
);
