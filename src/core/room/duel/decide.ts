import { isRefusal } from "../../base/refusal.ts";
import { stamp } from "../../base/time.ts";
import type { WordLanguage } from "../../languages/language.ts";
import type { MatchCommand } from "../../match/decide.ts";
import type { BotLevel } from "../../match/form.ts";
import type { Match } from "../../match/match.ts";
import { commandMatch } from "../command-match.ts";
import type { Decision } from "../commands.ts";
import { evolverOf } from "../evolve.ts";
import { startNextMatch } from "../host.ts";
import { addBot } from "../members.ts";
import { distinctName } from "../names.ts";
import type { Room, RoomContext, RoomEvent, RoomFact } from "../state.ts";
import { EMPTY_ROOM, isPresent, runningMatch, settingsOf } from "../state.ts";
import type { Duel, DuelOutcome, Pairing } from "./state.ts";

export type Rival = { readonly name: string; readonly tokenHash: string } | { bot: BotLevel };

function orNothing(decision: Decision): RoomFact[] {
  return isRefusal(decision) ? [] : decision;
}

/** The first events of a rated match's room. Its clock starts when one of the two comes in. */
export function openDuel(
  pairing: Pairing,
  language: WordLanguage,
  rivals: readonly Rival[],
  context: RoomContext,
): RoomEvent[] {
  const game = context.games.find(({ rated }) => rated) ?? context.games[0];
  const settings = { ...settingsOf(game, EMPTY_ROOM), ...game.rated, language };
  const facts: RoomFact[] = [
    { type: "duel-paired", pairing },
    { type: "configured", game: game.id, settings },
  ];
  for (const [seat, rival] of rivals.entries()) {
    const room = stamp(facts, 0).reduce(evolverOf(context.games), EMPTY_ROOM);
    if ("bot" in rival) facts.push(...orNothing(addBot(room, rival.bot, context)));
    else {
      const name = distinctName(
        rival.name,
        room.members.map((member) => member.name),
      );
      facts.push({ type: "joined", seat, ...rival, name, bot: null, playing: true });
    }
  }
  return stamp(facts, 0);
}

function outcomeOf({ members }: Room, { cutOff }: Duel, match: Match | null): DuelOutcome | null {
  if (cutOff.some((seat) => members[seat]?.presence === "gone")) return { by: "break", absent: [] };
  if (!match) {
    const isOff = members.some((member) => !isPresent(member) || !member.playing);
    const absent = members.filter(({ presence, playing }) => presence !== "online" || !playing);
    return isOff ? { by: "no-show", absent: absent.map(({ seat }) => seat) } : null;
  }
  const { players, stage, ranking } = match;
  if (stage !== "over") return null;
  const leaver = ranking.find(({ reason }) => reason.by === "left")?.side;
  // It has ended before someone is back from a break, and counts only if they come. That excuses no rival who gives up.
  if (leaver === undefined && cutOff.length > 0) return null;
  const idle = players.filter(({ moveCount }) => moveCount === 0).map(({ seat }) => seat);
  // The rival of someone who goes without a guess may have had no time for one.
  if (leaver !== undefined && idle.includes(leaver)) return { by: "no-guess", absent: [leaver] };
  if (idle.length > 0) return { by: "no-guess", absent: idle };
  if (leaver !== undefined) return { by: "leaving", winner: 1 - leaver };
  const [first, second] = ranking;
  return { by: "play", winner: first && first.place !== second?.place ? first.side : null };
}

/** Whoever goes out of a duel concedes it. */
export function inDuels({ duel }: Room, change: MatchCommand): MatchCommand {
  const goes = change.type === "leave" || change.type === "drop";
  return duel && goes ? { type: "call-off", concedes: change.seat } : change;
}

/** Starts the match once both are there, and ends the duel once it is decided or void. */
export function duelStep(room: Room, context: RoomContext): RoomFact[] {
  const { duel, match, members } = room;
  if (!duel || duel.outcome) return [];
  const outcome = outcomeOf(room, duel, match);
  if (!outcome) {
    const canStart = !match && members.every(({ presence }) => presence === "online");
    return canStart ? orNothing(startNextMatch(room, context)) : [];
  }
  const calledOff = runningMatch(room)
    ? orNothing(commandMatch(room, { type: "call-off" }, context))
    : [];
  return [...calledOff, { type: "duel-ended", outcome }];
}
