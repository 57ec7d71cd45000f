import { extend } from "./extend.ts";
import type { Game } from "./game.ts";
import type { Contestant, Match, MatchEvent, MatchFact, MatchRules, Round, Seat } from "./match.ts";
import { changePlayer, playerAt } from "./match.ts";
import { renumber } from "./ranking.ts";
import { defaultsOf } from "./rules.ts";
import type { Timed } from "./time.ts";
import { remainingMs } from "./time.ts";

const MOVES_KEPT = 20;

/** Who plays, and for which team if there are teams. */
export interface Entrant {
  readonly seat: Seat;
  readonly team?: number;
  readonly helped?: boolean;
}

function enter(game: Game, { seat, team, helped = false }: Entrant): Contestant {
  return game.enter({
    seat,
    side: team ?? seat,
    present: true,
    left: false,
    points: 0,
    helped,
    moves: [],
  });
}

/** A match with no word yet; the first tick draws one. A rule that is newer than it has its default. */
export function startMatch(game: Game, stored: MatchRules, entrants: readonly Entrant[]): Match {
  const rules = extend(defaultsOf(game.rules), stored);
  return game.start({
    game: game.id,
    rules,
    stage: "regular",
    opensAt: rules.countInMs,
    endsAt: rules.countdownMs === null ? null : rules.countInMs + rules.countdownMs,
    players: entrants.map((entrant) => enter(game, entrant)),
    removed: [],
    held: null,
    round: null,
    lastRound: null,
    suddenDeathWords: 0,
    ranking: [],
  });
}

export function evolveMatch(game: Game, match: Match, event: MatchEvent): Match {
  const { seat, id } = event;
  const next =
    seat === undefined || id === undefined
      ? evolveShared(game, match, event as Timed<MatchFact>)
      : changePlayer(match, seat, ({ moves }) => ({ moves: [id, ...moves.slice(0, MOVES_KEPT)] }));
  return game.evolve(next, event);
}

function evolveShared(game: Game, match: Match, event: Timed<MatchFact>): Match {
  switch (event.type) {
    case "player-entered": {
      const { seat } = event;
      const earlier = match.removed.find((player) => player.seat === seat);
      const players = playerAt(match, seat)
        ? match.players
        : [...match.players, earlier ?? enter(game, event)];
      const removed = match.removed.filter((player) => player !== earlier);
      return changePlayer({ ...match, players, removed }, seat, () => ({
        present: true,
        left: false,
      }));
    }
    case "player-helped":
      return changePlayer(match, event.seat, () => ({ helped: event.helped }));
    case "held":
      return { ...match, endsAt: null, held: { leftMs: remainingMs(match.endsAt, event.at) } };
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
      return remove(match, event.seat);
    case "round-opened": {
      const { number, opensAt, closesAt, quota, ties } = event;
      const suddenDeathWords = match.suddenDeathWords + Number(ties.length > 0);
      const round = { number, closesAt, quota, ties, solvers: [] };
      return { ...match, opensAt, round, suddenDeathWords, held: null };
    }
    case "round-closed":
      return { ...match, round: null, lastRound: match.round ?? match.lastRound };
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

function remove(match: Match, seat: Seat): Match {
  const players = match.players.filter((player) => player.seat !== seat);
  const sides = new Set(players.map(({ side }) => side));
  const without = (round: Round | null): Round | null =>
    round && {
      ...round,
      ties: round.ties.map((tie) => tie.filter((side) => sides.has(side))),
      solvers: round.solvers.filter((other) => other !== seat),
    };
  const ranking = renumber(match.ranking.filter(({ side }) => sides.has(side)));
  return {
    ...match,
    players,
    removed: [...match.removed, ...match.players.filter((player) => player.seat === seat)],
    ranking,
    round: without(match.round),
    lastRound: without(match.lastRound),
  };
}
