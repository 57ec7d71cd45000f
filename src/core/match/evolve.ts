import { extend } from "../base/extend.ts";
import type { Timed } from "../base/time.ts";
import { remainingMs } from "../base/time.ts";
import { defaultsOf } from "../game/rules.ts";
import type { MatchForm } from "./form.ts";
import { keptPlayer, rejoinTie, removePlayer, withoutKicked } from "./kicks.ts";
import type { Contestant, Match, MatchEvent, MatchFact, MatchRules, Seat } from "./match.ts";
import { changePlayer, playerAt } from "./match.ts";
import { rankByPoints } from "./ranking.ts";
import { countInWord, settleParts } from "./team-score.ts";

const MOVES_KEPT = 20;

/** Who plays, and for which team if there are teams. */
export interface Entrant {
  readonly seat: Seat;
  readonly team?: number;
  readonly helped?: boolean;
  readonly bot?: string | null;
  readonly keeper?: Seat;
}

function enter(game: MatchForm, { seat, team, helped = false, bot, keeper }: Entrant): Contestant {
  return game.enter({
    seat,
    side: team ?? seat,
    present: true,
    left: false,
    points: 0,
    helped,
    ...(bot && { bot: true }),
    ...(keeper !== undefined && { keeper }),
    moves: [],
    moveCount: 0,
  });
}

/** A match with no word yet; the first tick draws one. A rule that is newer than it has its default. */
export function startMatch(
  game: MatchForm,
  stored: MatchRules,
  entrants: readonly Entrant[],
): Match {
  const rules = extend(defaultsOf(game.rules), stored);
  const players = entrants.map((entrant) => enter(game, entrant));
  const sides = new Set(players.map(({ side }) => side));
  return game.start({
    game: game.id,
    rules,
    stage: rules.playOff ? "sudden-death" : "regular",
    opensAt: rules.countInMs,
    endsAt: rules.countdownMs === null ? null : rules.countInMs + rules.countdownMs,
    players,
    removed: [],
    held: null,
    round: null,
    lastRound: null,
    suddenDeathWords: 0,
    moveCount: 0,
    ranking: rules.playOff ? rankByPoints([...sides].map((side) => ({ side, points: 0 }))) : [],
  });
}

export function evolveMatch(game: MatchForm, match: Match, event: MatchEvent): Match {
  const { seat, id } = event;
  const next =
    seat === undefined || id === undefined
      ? evolveShared(game, match, event as Timed<MatchFact>)
      : changePlayer(
          { ...match, moveCount: match.moveCount + 1 },
          seat,
          ({ moves, moveCount }) => ({
            moves: [id, ...moves.slice(0, MOVES_KEPT)],
            moveCount: moveCount + 1,
          }),
        );
  return game.evolve(next, event);
}

function evolveShared(game: MatchForm, match: Match, event: Timed<MatchFact>): Match {
  switch (event.type) {
    case "player-entered": {
      const { seat } = event;
      const players = playerAt(match, seat)
        ? match.players
        : [...match.players, keptPlayer(match, seat) ?? enter(game, event)];
      const removed = match.removed.filter((player) => player.seat !== seat);
      return changePlayer({ ...match, players, removed }, seat, () => ({
        present: true,
        left: false,
      }));
    }
    case "player-helped":
      return changePlayer(match, event.seat, () => ({ helped: event.helped }));
    case "held": {
      const leftMs = remainingMs(match.endsAt, event.at);
      const { until } = event;
      return { ...match, endsAt: null, held: { leftMs, ...(until && { until }) } };
    }
    case "last-call": {
      const called = { closesAt: event.at + event.ms, calledMs: event.ms };
      return { ...match, round: match.round && { ...match.round, ...called } };
    }
    case "released": {
      const leftMs = typeof match.held === "object" ? (match.held?.leftMs ?? null) : null;
      return { ...match, held: "released", endsAt: leftMs === null ? null : event.at + leftMs };
    }
    case "player-left":
    case "player-dropped": {
      const left = event.type === "player-left";
      return changePlayer(match, event.seat, () => ({ present: false, left }));
    }
    case "player-removed":
      return removePlayer(match, event.seat);
    case "round-opened": {
      const { number, opensAt, closesAt, quota, ties } = event;
      const suddenDeathWords = match.suddenDeathWords + Number(ties.length > 0);
      const round = { number, closesAt, quota, ties, solvers: [] };
      const opened = { ...match, opensAt, round, suddenDeathWords, held: null };
      return countInWord(opened, event.seats, number);
    }
    case "dealt-in":
      if (!match.round) return match;
      return match.stage === "regular"
        ? countInWord(match, [event.seat], match.round.number)
        : rejoinTie(match, match.round, event.seat);
    case "round-closed": {
      const lastRound = withoutKicked(match.round, match.removed) ?? match.lastRound;
      return { ...settleParts(match), round: null, lastRound };
    }
    case "time-added": {
      const later = (time: number | null): number | null =>
        time === null ? null : time + event.ms;
      const round = match.round && { ...match.round, closesAt: later(match.round.closesAt) };
      return { ...match, round, endsAt: later(match.endsAt) };
    }
    case "ranked":
      return { ...match, stage: "sudden-death", endsAt: null, held: null, ranking: event.ranking };
    case "finished":
      return { ...match, stage: "over", endsAt: event.at };
    case "missed-shown":
      return { ...match, rules: { ...match.rules, showMissed: true } };
    default:
      return match;
  }
}
