import * as z from "zod/mini";
import type { Game } from "../../../../core/game/game.ts";
import { rivalSchema, scoreSchema, shortText } from "../../../../core/game/schemas.ts";
import { GAMES } from "../../../../core/games/list.ts";
import { type Challenge, challengeForm } from "../../../../core/modes/challenge.ts";
import { MAX_NAME_LENGTH } from "../../../../core/room/names.ts";
import { cleanText } from "../../../../core/words/clean.ts";
import { MAX_LINK_LENGTH } from "../../../../packs/limits.ts";
import { fingerprint, seal, unseal } from "../../../data/seal.ts";
import { upgradeChallenge } from "../../../data/upgrade/played.ts";

const VERSION = 3;

const CHALLENGED = GAMES.filter(({ challenge }) => challenge);

const reply = z.object({
  game: z.literal("reply"),
  of: z.enum(CHALLENGED.map(({ id }) => id)),
  score: scoreSchema,
  challenger: rivalSchema,
});
/** The link back, which tells a challenge's sender how it went. */
export type ChallengeReply = z.infer<typeof reply>;

export interface ReadLink {
  /** The same for every link to one game, whatever name it carries. */
  readonly id: string;
  /** The sender's; may be empty. */
  readonly name: string;
  readonly challenge: Challenge | ChallengeReply;
}

type LinkProblem = "empty" | "damaged" | "newer";

function schemaOf({ id, schemas }: Game): z.ZodMiniType<Challenge> {
  const challenge = challengeForm(id);
  const isPlayable = ({ rules, words }: Challenge): boolean =>
    !rules.waitsForNext &&
    words.length % (rules.boards ?? 1) === 0 &&
    words.every((word) => challenge.isPlayable(word, rules.language));
  const words = z.array(schemas.word).check(z.minLength(1));
  return z
    .object({ game: z.literal(id), rules: schemas.rules, words, ghost: challenge.ghost })
    .check(z.refine(isPlayable));
}

const content = z.union([reply, ...CHALLENGED.map(schemaOf)]);

const tidy = (name: string): string => [...cleanText(name)].slice(0, MAX_NAME_LENGTH).join("");

/** A URL's fragment: the version, a dot and the sealed JSON. Null if it would be too long. */
export function encodeChallenge(
  challenge: Challenge | ChallengeReply,
  name: string,
): string | null {
  const json = JSON.stringify([tidy(name), content.parse(challenge)]);
  const fragment = `${VERSION}.${seal(json)}`;
  return fragment.length > MAX_LINK_LENGTH ? null : fragment;
}

/** Takes the fragment with or without its #, and ignores punctuation that a message put after it. */
export function decodeChallenge(fragment: string): ReadLink | LinkProblem {
  if (/^#?$/.test(fragment)) return "empty";
  const [, version, sealed = ""] = /^#?(\d{1,4})\.([\w-]*)/.exec(fragment) ?? [];
  if (Number(version) > VERSION) return "newer";
  if (!(Number(version) >= 1) || sealed.length > MAX_LINK_LENGTH) return "damaged";
  try {
    const [name, sent] = JSON.parse(unseal(sealed) ?? "");
    const challenge = content.parse(Number(version) < VERSION ? upgradeChallenge(sent) : sent);
    return {
      id: `challenge-${fingerprint(JSON.stringify(sent))}`,
      name: tidy(shortText.parse(name)),
      challenge,
    };
  } catch {
    return "damaged";
  }
}
