import { pick, pickFresh, shuffled } from "../../../base/random.ts";
import type { Refusal } from "../../../base/refusal.ts";
import { isRefusal, refuse } from "../../../base/refusal.ts";
import { isDue } from "../../../base/time.ts";
import type { Language } from "../../../languages/language.ts";
import { hasKey, normalise } from "../../../languages/letters.ts";
import { allAreDone, openRound } from "../../../match/flow.ts";
import type { MatchContext } from "../../../match/form.ts";
import { lastCall } from "../../../match/last-call.ts";
import type { MatchFact } from "../../../match/match.ts";
import { leastFound } from "../../../match/ranking.ts";
import { idOfPhrase, type Phrase } from "../../../words/phrases.ts";
import type { RoomWheelMove } from "../schemas.ts";
import { judge, spinWith } from "../wheel.ts";
import { decideWriting, payAuthor, phrasesToPlay, writingStep } from "./guests.ts";
import { MAX_TOSS_UP_LENGTH, TOSS_UP_POINTS, WHEEL_TIMES } from "./rules.ts";
import type { WheelFact, WheelMatch, WheelPlayer } from "./state.ts";
import { isOpen, modeOf, playOf } from "./state.ts";
import { decideInTurn, played, turnsStep } from "./turns.ts";

export function drawPhrase(
  match: WheelMatch,
  { pack, lists, history, random }: MatchContext<Phrase>,
): [Extract<WheelFact, { type: "phrase-drawn" }>, number] {
  const { categories, language, format } = match.rules;
  const written = match.stage === "regular" ? phrasesToPlay(match) : [];
  if (written.length > 0) {
    const { seat: author, phrase } = pick(written, random);
    return [{ type: "phrase-drawn", phrase, order: [], author }, match.phrases.length];
  }
  const had = match.phrases.map(idOfPhrase);
  const unused = (pool: readonly Phrase[]): Phrase[] =>
    pool.filter((phrase) => !had.includes(idOfPhrase(phrase)));
  const chosen = lists.phrases.filter(({ category }) => categories.includes(category));
  const short = (chosen[0] ? chosen : lists.phrases).filter(
    ({ text }) => format === "toss-up" && text.length <= MAX_TOSS_UP_LENGTH,
  );
  const pool = (pack ? [pack] : [short, chosen, lists.phrases])
    .map(unused)
    .find(({ length }) => length > 0);
  const found = ({ plays }: WheelPlayer): string[] =>
    plays.flatMap(({ status, number }) => (status === "solved" && had[number]) || []);
  const { text, category, hint, meaning, spelling, also, details } = pool
    ? pickFresh(pool, history, ({ text }) => text, random)
    : leastFound(match, match.phrases as readonly Phrase[], idOfPhrase, found);
  const order =
    match.stage === "regular" && format !== "toss-up"
      ? []
      : shuffled(positionsOf(normalise(text, language), language), random);
  const phrase = { text, category, hint, meaning, spelling, also, details };
  return [{ type: "phrase-drawn", phrase, order }, had.length];
}

function positionsOf(text: string, language: Language): number[] {
  return text.split("").flatMap((sign, position) => (hasKey(sign, language) ? [position] : []));
}

export function decideWheel(
  match: WheelMatch,
  player: WheelPlayer,
  move: RoomWheelMove,
  wordNumber: number,
  context: MatchContext,
): WheelFact[] | Refusal {
  if (move.type === "write") return decideWriting(match, player, move, context);
  if (wordNumber !== match.round?.number) return refuse("word-over");
  const play = playOf(match, player);
  if (!play || play.isAuthor) return refuse("not-playing");
  if (play.status !== "open") return refuse("word-over");
  if (context.now < match.opensAt) return refuse("not-yet");
  if (modeOf(match) === "turns") return decideInTurn(match, player, move, context);
  if (move.type === "begin-solving") return [];
  if (move.type === "buzz") return refuse("bad-request");

  const { table, rules } = match;
  const { wheel } = play;
  if (!wheel && move.type !== "solve") return refuse("solve-only");
  const spin = (): number => table.segments[wheel?.spins ?? 0] ?? spinWith(context.random);
  const action = judge(
    wheel ?? { ...table, language: rules.language },
    move,
    spin,
    match.phrases.at(-1)?.also,
  );
  if (isRefusal(action)) return action;
  if (wheel) return [played(match, player, wheel, action)];
  const pays = match.stage === "regular" && action.type === "attempted" && action.right;
  return [{ type: "played", seat: player.seat, action, gain: pays ? tossUpWorth(match) : 0 }];
}

/** The order of solving counts too, or all who solve it after its last letter would tie. */
function tossUpWorth({ table, round }: WheelMatch): number {
  const { letter, first, step } = TOSS_UP_POINTS;
  const forOrder = Math.max(step, first - step * (round?.solvers.length ?? 0));
  return letter * (table.order.length - table.shown) + forOrder;
}

export function wheelStep(
  match: WheelMatch,
  context: MatchContext<Phrase>,
): (WheelFact | MatchFact)[] | null {
  const { round, rules, players } = match;
  const { now } = context;
  if (isDue(nextLetterAt(match), now)) return [{ type: "letter-shown" }];
  if (match.stage !== "regular") return [];
  if (match.writing) return writingStep(match, now);
  if (!round) return nextPhrase(match, context);
  if (rules.format === "turns") return turnsStep(match, round, now);
  const canMove = (player: WheelPlayer): boolean => isOpen(match, player);
  if (isDue(round.closesAt, now) || allAreDone(players, canMove))
    return [...payAuthor(match), { type: "round-closed" }];
  return rules.lastCall ? lastCall(round, players, canMove, now) : [];
}

function nextPhrase(
  match: WheelMatch,
  context: MatchContext<Phrase>,
): (WheelFact | MatchFact)[] | null {
  const { rules, players, phrases } = match;
  const guestsAreThrough = rules.format === "guests" && phrases[0] && !phrasesToPlay(match)[0];
  // With no side left to take a turn, phrase after phrase would open and close.
  if (phrases.length === rules.words || guestsAreThrough || players.every(({ left }) => left))
    return null;
  const drawn = drawPhrase(match, context);
  const letters = drawn[0].order.length;
  const times = {
    turns: null,
    all: rules.phraseMs,
    "toss-up": letters * rules.revealMs + WHEEL_TIMES.tossUpEndMs,
  };
  return openRound(drawn, match, context.now, { ms: times[modeOf(match)] });
}

function nextLetterAt({ table, round, opensAt, rules }: WheelMatch): number | null {
  const isDrawing = round && table.shown < table.order.length;
  return isDrawing ? opensAt + (table.shown + 1) * rules.revealMs : null;
}

export function wheelDeadline(match: WheelMatch): number | null {
  const { turn, buzz } = match.table;
  const inTurns = buzz?.dueAt ?? turn?.spin?.restsAt ?? turn?.dueAt;
  return match.writing?.closesAt ?? nextLetterAt(match) ?? inTurns ?? null;
}
