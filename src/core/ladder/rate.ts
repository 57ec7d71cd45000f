import glicko2 from "glicko2";
import { DAY_MS } from "../base/dates.ts";
import type { Duellist } from "../room/duel/state.ts";
import type { Career, Rivalry } from "./career.ts";
import { isProvisional, MEETINGS_A_DAY, NEWCOMER, shownRating } from "./career.ts";

const LOWEST_RATING = 100;
/** Without play, a settled rating is as uncertain as a newcomer's after about this long. */
const FORGOTTEN_MS = 3 * 365 * DAY_MS;
/** A provisional rating stays at least this uncertain, so that a run of wins keeps carrying it up. */
const PROVISIONAL_DEVIATION = 220;
const KEPT = { history: 240, rivals: 300, counted: 20 };

export interface Result {
  /** Of the match. */
  readonly id: string;
  readonly rival: string;
  readonly against: Pick<Duellist, "rating" | "deviation">;
  readonly score: number;
  readonly at: number;
}

function deviationAt(career: Career, now: number): number {
  const { history } = career;
  const deviation = Math.max(career.deviation, isProvisional(career) ? PROVISIONAL_DEVIATION : 0);
  const idleMs = Math.max(0, now - (history.at(-1)?.[0] ?? now));
  const grown = Math.hypot(deviation, NEWCOMER.deviation * Math.sqrt(idleMs / FORGOTTEN_MS));
  return Math.min(NEWCOMER.deviation, grown);
}

/** A full history loses every other point of its older half, so it always reaches back to the start. */
function thinned(history: Career["history"]): Career["history"] {
  if (history.length <= KEPT.history) return history;
  return history.filter((_, index) => index % 2 === 0 || index >= KEPT.history / 2);
}

function withMeeting(rivals: readonly Rivalry[], { rival, score, at }: Result): Rivalry[] {
  const known = rivals.find((each) => each.rival === rival);
  const { wins = 0, draws = 0, losses = 0, met = [] } = known ?? {};
  const rivalry = {
    rival,
    wins: wins + Number(score === 1),
    draws: draws + Number(score === 0.5),
    losses: losses + Number(score === 0),
    met: [...met, at].slice(-MEETINGS_A_DAY),
  };
  return [rivalry, ...rivals.filter((each) => each !== known)].slice(0, KEPT.rivals);
}

/** Glicko-2, with each match as a period of its own. A result that was counted before changes nothing. */
export function withResult(career: Career, result: Result): Career {
  const { id, against, score, at } = result;
  if (career.counted.some((match) => match.id === id)) return career;
  const period = new glicko2.Glicko2();
  const own = period.makePlayer(career.rating, deviationAt(career, at), career.volatility);
  period.updateRatings([[own, period.makePlayer(against.rating, against.deviation), score]]);
  const rating = Math.max(LOWEST_RATING, own.getRating());
  const [before, after] = [shownRating(career), shownRating({ rating })];
  return {
    ...career,
    rating,
    deviation: own.getRd(),
    volatility: own.getVol(),
    matches: career.matches + 1,
    history: thinned([...career.history, [at, after]]),
    rivals: withMeeting(career.rivals, result),
    counted: [...career.counted, { id, before, after }].slice(-KEPT.counted),
  };
}
