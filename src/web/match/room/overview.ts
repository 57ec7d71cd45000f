import type { Seat } from "../../../core/match/match.ts";
import type { MatchView } from "../../../core/match/view.ts";
import type { Excerpt, Sight } from "../../../core/room/sight.ts";
import { type Placed, surveyOf } from "../../../core/room/survey.ts";

/** How the room stands, whether this page has worked it out or, in a hall, the server has. */
export interface Overview extends Omit<Excerpt, "seats" | "places"> {
  /** False in a hall, until the page has asked for everyone. */
  readonly isWhole: boolean;
  readonly placed: readonly Placed[];
}

export function overviewOf(
  { standings, excerpt }: Sight,
  match: MatchView | null,
  seat: Seat | undefined,
): Overview {
  if (excerpt) {
    const placed = excerpt.seats.flatMap((each, at) => {
      const standing = standings.find((other) => other.seat === each);
      return standing ? { standing, place: excerpt.places[at] as number } : [];
    });
    return { ...excerpt, isWhole: false, placed };
  }
  const { tieOf, ...survey } = surveyOf(standings, match);
  return {
    ...survey,
    isWhole: true,
    ranked: survey.placed.length,
    tie: tieOf(standings[seat ?? -1]),
  };
}
