import { withPlaces } from "../../../../core/base/places.ts";
import type { MatchRules, Seat, Side } from "../../../../core/match/match.ts";
import type { Placing } from "../../../../core/match/ranking.ts";
import { countAt, isEarned, winnersOf } from "../../../../core/match/ranking.ts";
import type { Finisher } from "../../../../core/room/replay.ts";
import { isInMatch } from "../../../../core/room/survey.ts";
import { isolate } from "../../../locales/format.ts";
import { matchText, replayText, teamsText } from "../../../locales/room.ts";
import type { MatchProps } from "../../../match/room/live-room.ts";
import type { Named } from "../../../match/room/Name.tsx";
import { nameSide } from "../../../match/room/order.ts";
import type { RoomGame } from "../../../match/room/room-game.ts";
export type Ranked = Named & Pick<Finisher, "seat" | "side" | "points" | "counted">;

/** A finished match as its podium and its ranking need it, whether it is live or from a replay. */
export interface Outcome {
  readonly game: RoomGame;
  readonly rules: MatchRules;
  readonly ranking: readonly Placing[];
  readonly players: readonly Ranked[];
  readonly viewer: Seat | null;
  /** In a hall, `ranking` and `players` may leave most out. */
  readonly isPart?: boolean;
}

export function liveOutcome({ room, match: { rules, ranking } }: MatchProps): Outcome {
  const players = room.standings.value
    .filter((member) => !rules.teams || isInMatch(member))
    .map((member) => (rules.teams ? member : { ...member, side: member.seat }));
  return {
    game: room.game.value,
    rules,
    ranking,
    players,
    viewer: room.seat.value?.seat ?? null,
    isPart: !room.overview.value.isWhole,
  };
}

/** The players of a side, best first, each with their place within it. */
export function membersOf<Player extends Ranked>(
  players: readonly Player[],
  side: Side,
): (Player & { place: number })[] {
  const members = players.filter((player) => player.side === side);
  return withPlaces(members, (a, b) => b.points - a.points);
}

/** The headline of a result for one viewer, and whether it calls for confetti. */
export function verdictOf({ rules, ranking, players, viewer }: Outcome): {
  text: string;
  won: boolean;
} {
  const [text, teams] = [matchText(), teamsText()];
  if (winnersOf(ranking).length === 0) return { text: text.nobodyWon, won: false };
  if (rules.teams === 1) {
    const won = (ranking[0]?.points ?? 0) > (rules.toBeat ?? 0);
    return { text: rules.toBeat ? (won ? teams.newBest : teams.noBest) : teams.firstBest, won };
  }
  const side = players.find(({ seat }) => seat === viewer)?.side;
  const own = ranking.find((placing) => placing.side === side);
  if (!own) {
    const [[winner = 0], winners] = [winnersOf(ranking), countAt(ranking, 1)];
    const wins = replayText().wins(isolate(nameSide(players, rules, winner).name));
    return { text: winners > 1 ? replayText().shareWin(winners) : wins, won: true };
  }
  const about = rules.teams ? teams : text;
  const won = isEarned(own) && own.place <= Math.max(1, Math.min(3, ranking.length - 1));
  return { text: own.place === 1 ? about.youWon : about.youPlaced(own.place), won };
}
