import { pickFresh } from "../../../base/random.ts";
import type { Refusal } from "../../../base/refusal.ts";
import { isRefusal, refuse } from "../../../base/refusal.ts";
import { isDue } from "../../../base/time.ts";
import { normalise } from "../../../languages/letters.ts";
import { allAreDone, openRound } from "../../../match/flow.ts";
import type { MatchContext } from "../../../match/form.ts";
import type { MatchFact } from "../../../match/match.ts";
import { leastFound } from "../../../match/ranking.ts";
import { replyTo } from "../board.ts";
import { differenceFrom, isAttempt } from "../difference.ts";
import { spellingsOf } from "../prompt.ts";
import type { Reply, SpellMove, SpellWord } from "../schemas.ts";
import { idOfWord, spellSource } from "../words.ts";
import type { Speller, SpellFact, SpellMatch } from "./state.ts";
import { boardInPlay } from "./state.ts";

type Context = MatchContext<SpellWord>;

export function drawSpellWord(
  match: SpellMatch,
  { pack, history, random }: Context,
): [SpellFact, number] {
  const { words } = match;
  const source = spellSource(pack ?? [], (unused) =>
    pickFresh(unused, history, ({ text }) => text, random),
  );
  const found = ({ boards }: Speller): string[] =>
    boards.flatMap(({ number, status }) =>
      status === "solved" ? idOfWord(words[number] as SpellWord) : [],
    );
  // The last word is still on the big screen.
  const earlier = words.filter((each) => idOfWord(each) !== idOfWord(words.at(-1) as SpellWord));
  const word =
    source.draw(words) ?? leastFound(match, earlier.length > 0 ? earlier : words, idOfWord, found);
  return [{ type: "word-drawn", word }, words.length];
}

/** A class will try to get a rude word onto the wall, so only a try at the word gets there. */
function mayShow(
  { typed, verdict }: Reply,
  word: SpellWord,
  { rules }: SpellMatch,
  { lists }: Context,
): boolean {
  if (verdict !== "spelling") return verdict !== "right";
  const parts = normalise(typed, rules.language).match(/\p{L}+/gu) ?? [];
  const isRude = [...parts, parts.join("")].some((part) => lists.blocked.has(part));
  return !isRude && isAttempt(differenceFrom(typed, spellingsOf(word), false));
}

export function decideAnswer(
  match: SpellMatch,
  player: Speller,
  move: SpellMove,
  wordNumber: number,
  context: Context,
): SpellFact[] | Refusal {
  if (boardInPlay(match, player)?.number !== wordNumber)
    return refuse(
      player.boards.some(({ number }) => number === wordNumber) ? "word-over" : "not-playing",
    );
  if (context.now < match.opensAt) return refuse("not-yet");
  const word = match.words[wordNumber] as SpellWord;
  const reply = replyTo(word, move, match.rules);
  if (isRefusal(reply)) return reply;
  const points = Number(reply.verdict === "right" && match.stage === "regular");
  const isShowable = mayShow(reply, word, match, context);
  return [{ type: "answered", seat: player.seat, ...reply, points, isShowable }];
}

export function spellStep(match: SpellMatch, context: Context): (SpellFact | MatchFact)[] | null {
  const { round, rules, players, stage } = match;
  if (stage !== "regular") return [];
  if (round) {
    const isOver =
      isDue(round.closesAt, context.now) ||
      allAreDone(players, (player) => boardInPlay(match, player) !== undefined);
    return isOver ? [{ type: "round-closed" }] : [];
  }
  if (match.words.length === rules.words) return null;
  return openRound(drawSpellWord(match, context), match, context.now, { ms: rules.wordMs });
}
