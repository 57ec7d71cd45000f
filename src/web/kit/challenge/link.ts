import * as z from "zod/mini";
import type { Mark } from "../../../core/games/doedle/marks.ts";
import { ROWS_FOR_BOARDS } from "../../../core/games/doedle/solo.ts";
import { hasKey, isSpellable, normalise } from "../../../core/languages/letters.ts";
import { cleanName, MAX_NAME_LENGTH } from "../../../core/room/names.ts";
import { suitsWheel } from "../../../core/words/pack.ts";
import { MAX_LINK_LENGTH } from "../../../packs/limits.ts";
import { fingerprint, seal, unseal } from "../../storage/seal.ts";
import {
  count,
  language,
  lives,
  MARKS,
  phrase,
  rival,
  shortText,
  soloRules,
  wordLength,
} from "../records/schemas.ts";
import type { Challenge, Reply } from "./challenge.ts";

/** Version 2 only adds to version 1: longer words, spellings, languages, several boards and replies. */
const VERSION = 2;

export interface Invitation {
  /** The same for every link to one game, whatever name it carries. */
  readonly id: string;
  /** The sender's; may be empty. */
  readonly name: string;
  readonly challenge: Challenge | Reply;
}

type LinkProblem = "empty" | "damaged" | "newer";

/** A row travels as "12:20012": its second, and a digit for each mark. */
const ghostRow = z.codec(
  z.string().check(z.regex(/^\d{1,10}:[012]{2,16}$/)),
  z.object({ seconds: count, marks: z.array(z.enum(MARKS)) }),
  {
    encode: ({ seconds, marks }) =>
      `${seconds}:${marks.map((mark) => MARKS.indexOf(mark)).join("")}`,
    decode(text) {
      const [seconds, digits = ""] = text.split(":");
      const marks = [...digits].map((digit) => MARKS[Number(digit)] as Mark);
      return { seconds: Number(seconds), marks };
    },
  },
);

const optionalText = z.optional(shortText);

const challengeSchema = z.discriminatedUnion("game", [
  z.object({
    game: z.literal("doedle"),
    rules: soloRules,
    words: z
      .array(
        z.object({
          word: shortText,
          hint: optionalText,
          shape: optionalText,
          spelling: optionalText,
          meaning: optionalText,
        }),
      )
      .check(z.minLength(1)),
    ghost: z.array(z.array(ghostRow).check(z.maxLength(ROWS_FOR_BOARDS[4]))),
  }),
  z.object({
    game: z.literal("wheel"),
    setup: z.object({ language, phrase, seed: shortText, lives }),
    solving: z.boolean(),
    won: z.boolean(),
    ghost: z.array(z.tuple([count, count])).check(z.minLength(1)),
  }),
  z.object({
    game: z.literal("reply"),
    of: z.enum(["doedle", "wheel"]),
    score: rival.shape.score,
    challenger: rival,
  }),
]);

const linkSchema = z.tuple([shortText, challengeSchema]);

function isPlayable(challenge: Challenge | Reply): boolean {
  if (challenge.game === "reply") return true;
  if (challenge.game === "doedle") {
    const { words, rules } = challenge;
    return (
      words.length % (rules.boards ?? 1) === 0 &&
      words.every(
        ({ word }) =>
          wordLength.safeParse(word.length).success && isSpellable(word, rules.language),
      )
    );
  }
  const { phrase, language } = challenge.setup;
  const text = normalise(phrase.text, language);
  return suitsWheel({ text }) && [...text].some((sign) => hasKey(sign, language));
}

const tidy = (name: string): string => [...cleanName(name)].slice(0, MAX_NAME_LENGTH).join("");

/** A URL's fragment: the version, a dot and the sealed JSON. Null if it would be too long. */
export function encodeChallenge(challenge: Challenge | Reply, name: string): string | null {
  const json = JSON.stringify(z.encode(linkSchema, [tidy(name), challenge]));
  const fragment = `${VERSION}.${seal(json)}`;
  return fragment.length > MAX_LINK_LENGTH ? null : fragment;
}

/** Takes the fragment with or without its #, and ignores punctuation that a message put after it. */
export function decodeChallenge(fragment: string): Invitation | LinkProblem {
  if (/^#?$/.test(fragment)) return "empty";
  const [, version, sealed = ""] = /^#?(\d{1,4})\.([\w-]*)/.exec(fragment) ?? [];
  if (Number(version) > VERSION) return "newer";
  if (!(Number(version) >= 1) || sealed.length > MAX_LINK_LENGTH) return "damaged";
  try {
    const json = JSON.parse(unseal(sealed) ?? "");
    const [name, challenge] = linkSchema.parse(json);
    if (!isPlayable(challenge)) return "damaged";
    return { id: `challenge-${fingerprint(JSON.stringify(json[1]))}`, name: tidy(name), challenge };
  } catch {
    return "damaged";
  }
}
