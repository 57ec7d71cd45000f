import * as z from "zod/mini";
import { SOLO_ROWS } from "../../core/doedle/solo.ts";
import { hasKey, normalise } from "../../core/letters.ts";
import type { Mark } from "../../core/marks.ts";
import { cleanName, MAX_NAME_LENGTH } from "../../core/room/names.ts";
import { suitsDoedle, suitsWheel } from "../../core/words/pack.ts";
import { MAX_LINK_LENGTH } from "../../packs/limits.ts";
import { count, language, MARKS, phrase, shortText, soloRules } from "../storage/schemas.ts";
import { fingerprint, seal, unseal } from "../storage/seal.ts";
import type { Challenge } from "./challenge.ts";

const VERSION = 1;

export interface Invitation {
  /** The same for every link to one game, whatever name it carries. */
  readonly id: string;
  /** The sender's; may be empty. */
  readonly name: string;
  readonly challenge: Challenge;
}

type LinkProblem = "empty" | "damaged" | "newer";

/** A row travels as "12:20012": its second, and a digit for each mark. */
const ghostRow = z.codec(
  z.string().check(z.regex(/^\d{1,10}:[012]{4,8}$/)),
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

const challengeSchema = z.discriminatedUnion("game", [
  z.object({
    game: z.literal("doedle"),
    rules: soloRules,
    words: z
      .array(z.object({ word: shortText, hint: z.optional(shortText) }))
      .check(z.minLength(1)),
    ghost: z.array(z.array(ghostRow).check(z.maxLength(SOLO_ROWS))),
  }),
  z.object({
    game: z.literal("wheel"),
    setup: z.object({ language, phrase, seed: shortText }),
    solving: z.boolean(),
    won: z.boolean(),
    ghost: z.array(z.tuple([count, count])).check(z.minLength(1)),
  }),
]);

const linkSchema = z.tuple([shortText, challengeSchema]);

function isPlayable(challenge: Challenge): boolean {
  if (challenge.game === "doedle") {
    const { words, rules } = challenge;
    return words.every(({ word }) => suitsDoedle({ text: word }, rules.language));
  }
  const { phrase, language } = challenge.setup;
  const text = normalise(phrase.text, language);
  return suitsWheel({ text }) && [...text].some((sign) => hasKey(sign, language));
}

const tidy = (name: string): string => [...cleanName(name)].slice(0, MAX_NAME_LENGTH).join("");

/** A URL's fragment: the version, a dot and the sealed JSON. Null if it would be too long. */
export function encodeChallenge(challenge: Challenge, name: string): string | null {
  const json = JSON.stringify(z.encode(linkSchema, [tidy(name), challenge]));
  const fragment = `${VERSION}.${seal(json)}`;
  return fragment.length > MAX_LINK_LENGTH ? null : fragment;
}

/** Takes the fragment with or without its #, and ignores punctuation that a message put after it. */
export function decodeChallenge(fragment: string): Invitation | LinkProblem {
  if (/^#?$/.test(fragment)) return "empty";
  const [, version, sealed = ""] = /^#?(\d{1,4})\.([\w-]*)/.exec(fragment) ?? [];
  if (Number(version) > VERSION) return "newer";
  if (Number(version) !== VERSION || sealed.length > MAX_LINK_LENGTH) return "damaged";
  try {
    const json = JSON.parse(unseal(sealed) ?? "");
    const [name, challenge] = linkSchema.parse(json);
    if (!isPlayable(challenge)) return "damaged";
    return { id: `challenge-${fingerprint(JSON.stringify(json[1]))}`, name: tidy(name), challenge };
  } catch {
    return "damaged";
  }
}
