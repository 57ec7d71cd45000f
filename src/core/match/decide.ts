import { extend } from "../base/extend.ts";
import type { Refusal } from "../base/refusal.ts";
import { isRefusal, refuse } from "../base/refusal.ts";
import { stamp, withConsequences } from "../base/time.ts";
import type { Entrant } from "./evolve.ts";
import { evolveMatch } from "./evolve.ts";
import { endRegularPlay, endSuddenDeathWord, matchDeadline, nextStep } from "./flow.ts";
import type { MatchContext, MatchForm } from "./form.ts";
import { returnToRanking } from "./kicks.ts";
import type { Fact, Match, MatchEvent, MatchFact, Seat } from "./match.ts";
import { isHeld, playerAt } from "./match.ts";
import { rankBySolving, rankConceded } from "./ranking.ts";

/** With its id and its word's number, a retry neither counts twice nor lands on the next word. */
interface MoveCommand {
  readonly type: "move";
  readonly id: string;
  readonly wordNumber: number;
  readonly move: unknown;
}

export type MatchCommand =
  | (MoveCommand & { readonly seat: Seat })
  | { readonly type: "tick" | "end-word" | "veto" | "end-match" | "show-missed" | "next" }
  | ({ readonly type: "enter" } & Entrant)
  | { readonly type: "help"; readonly seat: Seat; readonly helped: boolean }
  | { readonly type: "leave" | "drop" | "remove"; readonly seat: Seat }
  | { readonly type: "add-time"; readonly ms: number }
  /** Ends the match at once, with no sudden death. Whoever `concedes` comes last, whatever the points. */
  | { readonly type: "call-off"; readonly concedes?: Seat };

/** The caller first settles each deadline that is due, with a tick at its scheduled time. */
export function decideMatch(
  game: MatchForm,
  match: Match,
  command: MatchCommand,
  context: MatchContext,
): MatchEvent[] | Refusal {
  const facts =
    command.type === "move"
      ? move(game, match, command, context)
      : control(game, match, command, context.now);
  if (isRefusal(facts)) return facts;
  return withConsequences(
    match,
    stamp<Fact>(facts, context.now),
    (state, event) => evolveMatch(game, state, event),
    (state) => stamp(nextStep(game, state, context), context.now),
  );
}

function move(
  game: MatchForm,
  match: Match,
  { seat, id, wordNumber, move }: MoveCommand & { readonly seat: Seat },
  context: MatchContext,
): Fact[] | Refusal {
  const player = playerAt(match, seat);
  if (player?.moves.includes(id)) return [];
  if (!player?.present) return refuse("not-playing");
  const { data } = game.moves.safeParse(move);
  if (!data) return refuse("bad-request");
  const facts = game.decide(match, player, data, wordNumber, context);
  if (isRefusal(facts)) return facts;
  return facts.map((fact, index) => (index === 0 ? extend(fact, { seat, id }) : fact));
}

function control(
  game: MatchForm,
  match: Match,
  command: Exclude<MatchCommand, { type: "move" }>,
  now: number,
): (MatchFact | Fact)[] | Refusal {
  if (command.type === "show-missed") return [{ type: "missed-shown" }];
  if (match.stage === "over") return refuse("game-over");
  switch (command.type) {
    case "tick":
      return [];
    case "enter": {
      const { seat, team, bot, keeper } = command;
      const inTime = match.stage === "regular" && match.round && now < match.opensAt;
      return [
        { type: "player-entered", seat, team, keeper, ...(bot && { bot }) },
        ...(inTime ? [{ type: "dealt-in", seat }] : []),
        ...returnToRanking(match, seat),
      ];
    }
    case "help":
      return [{ type: "player-helped", seat: command.seat, helped: command.helped }];
    case "next":
      return isHeld(match) ? [{ type: "released" }] : [];
    case "leave":
      return [{ type: "player-left", seat: command.seat }];
    case "drop":
      return [{ type: "player-dropped", seat: command.seat }];
    case "remove":
      return [{ type: "player-removed", seat: command.seat }];
    case "add-time": {
      const added = { type: "time-added", ms: command.ms } as const;
      const after = evolveMatch(game, match, { ...added, at: now });
      // A pause between words, or a spin, has a deadline too, but none that can be put off.
      const hasClock =
        (match.endsAt ?? match.round?.closesAt ?? null) !== null ||
        matchDeadline(game, after) !== matchDeadline(game, match);
      return hasClock ? [added] : refuse("no-clock");
    }
    case "end-word":
      if (!match.round) return game.endWord?.(match) ?? [];
      return match.stage === "regular"
        ? [...(game.settleWord?.(match) ?? []), { type: "round-closed" }]
        : endSuddenDeathWord(game, match, match.round);
    case "veto":
      return game.veto?.(match) ?? [];
    case "end-match":
      return endMatch(game, match);
    case "call-off":
      return [
        { type: "round-closed", cut: true },
        { type: "ranked", ranking: rankConceded(match, command.concedes) },
        { type: "finished" },
      ];
  }
}

/** Ends regular play as the countdown would. During sudden death, the ties that are left stand. */
function endMatch(game: MatchForm, match: Match): MatchFact[] {
  if (match.stage === "regular" || !match.round) return endRegularPlay(game, match);
  const ranking = rankBySolving(match, match.round);
  return [{ type: "round-closed" }, { type: "ranked", ranking }, { type: "finished" }];
}
