import { withPlaces } from "../base/places.ts";
import type { BotLevel } from "../match/form.ts";
import { BOT_LEVELS } from "../match/form.ts";
import type { Career, Rivalry } from "./career.ts";
import { isProvisional, shownRating } from "./career.ts";

export const LEADERS = 50;

/** A line of the ladder as it is stored. */
export interface Rung {
  readonly holder: string;
  readonly name: string;
  readonly rating: number;
  readonly matches: number;
}

export interface Leader extends Omit<Rung, "holder"> {
  readonly place: number;
  readonly provisional: boolean;
  readonly isYou: boolean;
}

export interface RivalView extends Pick<Rivalry, "wins" | "draws" | "losses"> {
  /** Empty for a bot, and for someone who has been deleted. */
  readonly name: string;
  readonly bot: BotLevel | null;
}

export interface OwnCareer extends Pick<Career, "name" | "isListed" | "matches" | "history"> {
  readonly rating: number;
  readonly provisional: boolean;
  /** For someone who is not on the ladder, the place that they would have. Null before a first match. */
  readonly place: number | null;
  readonly isShown: boolean;
  readonly rivals: readonly RivalView[];
}

export interface LadderView {
  readonly leaders: readonly Leader[];
  /** How many are on the ladder. */
  readonly size: number;
  readonly you: OwnCareer;
  /** The room of the viewer's match, if one is under way. */
  readonly room: string | null;
}

export function viewLeaders(rungs: readonly Rung[], viewer: string): Leader[] {
  return withPlaces(rungs, (a, b) => b.rating - a.rating).map(
    ({ holder, name, rating, matches, place }) => ({
      name,
      rating,
      matches,
      place,
      provisional: isProvisional({ matches }),
      isYou: holder === viewer,
    }),
  );
}

export function viewCareer(
  career: Career,
  standing: Pick<OwnCareer, "place" | "isShown">,
  names: ReadonlyMap<string, string>,
): OwnCareer {
  const { name, isListed, matches, history } = career;
  return {
    name,
    isListed,
    matches,
    history,
    rating: shownRating(career),
    provisional: isProvisional(career),
    ...standing,
    rivals: career.rivals.map(({ rival, wins, draws, losses }) => ({
      name: names.get(rival) ?? "",
      bot: BOT_LEVELS.find((level) => level === rival) ?? null,
      wins,
      draws,
      losses,
    })),
  };
}
