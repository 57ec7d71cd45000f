import { isRefusal, refuse } from "../../base/refusal.ts";
import { isDue } from "../../base/time.ts";
import { gameOf } from "../../game/game.ts";
import type { MatchForms } from "../../match/form.ts";
import type { Match } from "../../match/match.ts";
import { commandMatch } from "../command-match.ts";
import type { Decision } from "../commands.ts";
import { MAX_NIGHT_PLAYERS } from "../limits.ts";
import type { Room, RoomContext, RoomFact } from "../state.ts";
import { isPresent, runningMatch } from "../state.ts";
import { handOutAwards } from "./awards.ts";
import { BREAK, type NightLength, PLAY_OFFS, ROUNDS, type RoundId } from "./programme.ts";
import { lineUp, matchOf, nextRound } from "./rounds.ts";
import { isUnderWay, type Night, plannedNight } from "./state.ts";
import { afterPlayOff, afterRound } from "./table.ts";

/** A night plays built-in words, so that nobody knows them, and needs sides that play against each other. */
export function planNight(room: Room, minutes: NightLength): Decision {
  if (room.lesson) return refuse("bad-request");
  const facts: RoomFact[] = [{ type: "night-planned", minutes }];
  if (room.pack) facts.push({ type: "pack-changed", pack: null });
  if (room.teams.length === 1) facts.push({ type: "teams-formed", count: 0 });
  return facts;
}

export function beginNight(room: Room, { minutes }: Night, { games }: RoomContext): Decision {
  const players = room.members.filter((member) => member.playing && isPresent(member));
  if (players.length > MAX_NIGHT_PLAYERS) return refuse("night-full");
  const canPlay = nextRound(games, room, plannedNight(minutes)) !== null;
  return canPlay ? [{ type: "night-begun" }] : refuse("too-few-players");
}

/** When the night takes its next step. A break lasts for as long as no player is connected. */
export function nightDeadline(games: MatchForms, room: Room): number | null {
  const { night, match, members, matchOrigin, pausedAt } = room;
  if (!night || !isUnderWay(night) || pausedAt !== null || runningMatch(room)) return null;
  if (night.stage === "round" && match) {
    // A match that rests after each word has shown its last one long enough.
    const hasRested = !match.suddenDeathWords && gameOf(games, match.game).restMs?.(match);
    return matchOrigin + (match.endsAt ?? 0) + (hasRested ? 0 : BREAK.lingerMs);
  }
  const people = lineUp(room, night).filter(({ bot }) => !bot);
  // Bots play on for someone who watches.
  const awaited = people.length > 0 ? people : members.filter(({ bot }) => !bot);
  const there = awaited.filter(
    ({ presence, atScreen }) => presence === "online" || (!people[0] && atScreen),
  );
  if (there.length === 0) return null;
  const since = Math.min(...there.map(({ presenceSince }) => presenceSince));
  return Math.max(night.dueAt, since + BREAK.regroupMs);
}

/** Scores the round that is over, announces the next, or starts the one that was announced. */
export function nightStep(room: Room, { games, now }: RoomContext): RoomFact[] {
  const { night, match } = room;
  if (night?.stage === "between") return [moveOn(games, room, night, now)];
  if (!night || !isDue(nightDeadline(games, room), now)) return [];
  const id = night.rounds.at(-1) as RoundId;
  if (night.stage === "round" && match) return [scoreOf(room, night, match)];
  return [matchOf(games, room, night, id) ?? { type: "round-withdrawn" }];
}

function scoreOf(room: Room, { rounds, table }: Night, match: Match): RoomFact {
  const id = rounds.at(-1) as RoundId;
  return {
    type: "round-scored",
    table: PLAY_OFFS.includes(id)
      ? afterPlayOff(table, match)
      : afterRound(room, table, match, ROUNDS[id].times ?? 1),
  };
}

function moveOn(games: MatchForms, room: Room, night: Night, now: number): RoomFact {
  const round = night.isCalledOff ? null : nextRound(games, room, night);
  const dueAt = now + BREAK.introMs + (night.showsTable ? BREAK.tableMs : 0);
  if (round) return { type: "round-announced", round, dueAt };
  const staying = night.seats.filter((seat) => room.members[seat]?.presence !== "kicked");
  return { type: "night-ended", awards: handOutAwards(night.feats, staying) };
}

/** For the host. A round that is cut short gives no points, but one that has been played to its end does. */
export function cutShort(
  room: Room,
  order: "skip-round" | "go-to-final" | "end-night",
  context: RoomContext,
): Decision {
  const { night, match, pausedAt } = room;
  if (!night || !isUnderWay(night)) return [];
  const isPlayedOut = night.stage === "round" && match?.stage === "over";
  const ended = runningMatch(room) ? commandMatch(room, { type: "end-match" }, context) : [];
  if (isRefusal(ended)) return ended;
  const facts: RoomFact[] = pausedAt === null ? [...ended] : [{ type: "resumed" }, ...ended];
  facts.push(isPlayedOut ? scoreOf(room, night, match) : { type: "round-skipped" });
  if (order === "skip-round") return facts;
  return [...facts, { type: order === "end-night" ? "night-called-off" : "final-called" }];
}
