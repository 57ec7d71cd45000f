import { pickFresh, shuffled } from "../../../base/random.ts";
import type { Refusal } from "../../../base/refusal.ts";
import { isRefusal, refuse } from "../../../base/refusal.ts";
import { isDue } from "../../../base/time.ts";
import type { Language } from "../../../languages/language.ts";
import { hasKey, normalise } from "../../../languages/letters.ts";
import { allAreDone, openRound } from "../../../match/flow.ts";
import type { MatchContext } from "../../../match/form.ts";
import type { MatchFact } from "../../../match/match.ts";
import { leastFound } from "../../../match/ranking.ts";
import { idOfPhrase, type Phrase } from "../../../words/files.ts";
import type { RoomWheelMove } from "../schemas.ts";
import { judge, spinWith } from "../wheel.ts";
import type { WheelFact, WheelMatch, WheelPlayer } from "./state.ts";
import { isOpen, modeOf, playOf } from "./state.ts";
import { decideInTurn, played, turnsStep } from "./turns.ts";

export function drawPhrase(
  match: WheelMatch,
  { pack, lists, history, random }: MatchContext<Phrase>,
): [WheelFact, number] {
  const { categories, language } = match.rules;
  const had = match.phrases.map(idOfPhrase);
  const unused = (pool: readonly Phrase[]): Phrase[] =>
    pool.filter((phrase) => !had.includes(idOfPhrase(phrase)));
  const chosen = lists.phrases.filter(({ category }) => categories.includes(category));
  const pool = (pack ? [pack] : [chosen, lists.phrases])
    .map(unused)
    .find(({ length }) => length > 0);
  const found = ({ plays }: WheelPlayer): string[] =>
    plays.flatMap(({ status, number }) => (status === "solved" && had[number]) || []);
  const { text, category, hint, meaning, spelling, also, details } = pool
    ? pickFresh(pool, history, ({ text }) => text, random)
    : leastFound(match, match.phrases as readonly Phrase[], idOfPhrase, found);
  const order =
    match.stage === "regular"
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
  if (wordNumber !== match.round?.number) return refuse("word-over");
  const play = playOf(match, player);
  if (!play) return refuse("not-playing");
  if (play.status !== "open") return refuse("word-over");
  if (context.now < match.opensAt) return refuse("not-yet");
  if (modeOf(match) === "turns") return decideInTurn(match, player, move, context);
  if (move.type === "begin-solving") return [];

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
  return [
    wheel
      ? played(match, player, wheel, action)
      : { type: "played", seat: player.seat, action, gain: 0 },
  ];
}

export function wheelStep(
  match: WheelMatch,
  context: MatchContext<Phrase>,
): (WheelFact | MatchFact)[] | null {
  const { round, rules, players } = match;
  const { now } = context;
  if (match.stage !== "regular")
    return isDue(wheelDeadline(match), now) ? [{ type: "letter-shown" }] : [];
  if (!round) {
    // With no side left to take a turn, phrase after phrase would open and close.
    if (match.phrases.length === rules.words || players.every(({ left }) => left)) return null;
    const ms = rules.format === "all" ? rules.phraseMs : null;
    return openRound(drawPhrase(match, context), match, now, { ms });
  }
  if (rules.format === "turns") return turnsStep(match, round, now);
  const over = isDue(round.closesAt, now) || allAreDone(players, (player) => isOpen(match, player));
  return over ? [{ type: "round-closed" }] : [];
}

export function wheelDeadline({ table, round, opensAt, rules }: WheelMatch): number | null {
  if (round && table.shown < table.order.length)
    return opensAt + (table.shown + 1) * rules.revealMs;
  return table.turn?.spin?.restsAt ?? table.turn?.dueAt ?? null;
}
