import * as z from "zod/mini";
import { allAreDone, openRound } from "../../../engine/flow.ts";
import type { GameContext } from "../../../engine/game.ts";
import type { MatchFact } from "../../../engine/match.ts";
import { pickFresh, shuffled } from "../../../engine/random.ts";
import { leastFound } from "../../../engine/ranking.ts";
import type { Refusal } from "../../../engine/refusal.ts";
import { isRefusal, refuse } from "../../../engine/refusal.ts";
import { isDue } from "../../../engine/time.ts";
import type { Language } from "../../../languages/language.ts";
import { hasKey, normalise } from "../../../languages/letters.ts";
import type { Phrase } from "../../../words/files.ts";
import { judge, spinWith } from "../wheel.ts";
import type { Spinner, WheelFact, WheelMatch } from "./state.ts";
import { goOf, isOpen, modeOf } from "./state.ts";
import { decideInTurn, played, turnsStep } from "./turns.ts";

/** Turns needs the `step` that a move answers. */
const step = z.optional(z.int());

export const wheelMove = z.discriminatedUnion("type", [
  z.object({ type: z.literal("spin"), step }),
  z.object({ type: z.literal("begin-solving"), step }),
  z.object({ type: z.literal("call"), step, letter: z.string().check(z.maxLength(8)) }),
  z.object({ type: z.literal("solve"), step, text: z.string().check(z.maxLength(200)) }),
]);
export type RoomWheelMove = z.infer<typeof wheelMove>;

export function drawPhrase(
  match: WheelMatch,
  { pack, lists, history, random }: GameContext<Phrase>,
): [WheelFact, number] {
  const { categories, language } = match.rules;
  const had = match.phrases.map(({ text }) => text);
  const unused = (pool: readonly Phrase[]): Phrase[] =>
    pool.filter(({ text }) => !had.includes(text));
  const chosen = lists.phrases.filter(({ category }) => categories.includes(category));
  const pool = (pack ? [pack] : [chosen, lists.phrases])
    .map(unused)
    .find(({ length }) => length > 0);
  const found = ({ goes }: Spinner): string[] =>
    goes.flatMap(({ status, number }) => (status === "solved" && had[number]) || []);
  const nameOf = ({ text }: Phrase): string => text;
  const { text, category, hint, meaning } = pool
    ? pickFresh(pool, history, nameOf, random)
    : leastFound(match, match.phrases as readonly Phrase[], nameOf, found);
  const order =
    match.stage === "regular"
      ? []
      : shuffled(positionsOf(normalise(text, language), language), random);
  return [{ type: "phrase-drawn", phrase: { text, category, hint, meaning }, order }, had.length];
}

function positionsOf(text: string, language: Language): number[] {
  return text.split("").flatMap((sign, position) => (hasKey(sign, language) ? [position] : []));
}

export function decideWheel(
  match: WheelMatch,
  player: Spinner,
  move: RoomWheelMove,
  wordNumber: number,
  context: GameContext,
): WheelFact[] | Refusal {
  if (wordNumber !== match.round?.number) return refuse("word-over");
  const go = goOf(match, player);
  if (!go) return refuse("not-playing");
  if (go.status !== "open") return refuse("word-over");
  if (context.now < match.opensAt) return refuse("not-yet");
  if (modeOf(match) === "turns") return decideInTurn(match, player, move, context);
  if (move.type === "begin-solving") return [];

  const { table, rules } = match;
  const { wheel } = go;
  if (!wheel && move.type !== "solve") return refuse("solve-only");
  const spin = (): number => table.segments[wheel?.spins ?? 0] ?? spinWith(context.random);
  const deed = judge(wheel ?? { ...table, language: rules.language }, move, spin);
  if (isRefusal(deed)) return deed;
  return [
    wheel
      ? played(match, player, wheel, deed)
      : { type: "played", seat: player.seat, deed, gain: 0 },
  ];
}

export function wheelStep(
  match: WheelMatch,
  context: GameContext<Phrase>,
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
