import { listedUntil, NEWCOMER, shownRating } from "../../core/ladder/career.ts";
import type { LadderView, Leader } from "../../core/ladder/view.ts";
import { LEADERS, viewCareer, viewLeaders } from "../../core/ladder/view.ts";
import type { Store } from "../store/store.ts";
import { careerOf } from "./careers.ts";

/** Places below the leaders come from a count that is at most this old. */
const CENSUS_MS = 30_000;

/** The ratings on a ladder from the highest down, each with how many have it or a higher one. */
type Census = readonly { readonly rating: number; readonly from: number }[];

/** Reads the ladder at a cost that does not grow with it: the leaders from the index, and other places from a census. */
export class LadderPages {
  readonly #store: Store;
  readonly #now: () => number;
  readonly #censuses = new Map<string, { at: number; census: Promise<Census> }>();

  constructor(store: Store, now: () => number) {
    this.#store = store;
    this.#now = now;
  }

  async view(language: string, holders: readonly string[]): Promise<Omit<LadderView, "room">> {
    const { ratings } = this.#store;
    const now = this.#now();
    const { holder = "", career = NEWCOMER } =
      (await careerOf(this.#store, holders, language)) ?? {};
    const leaders = viewLeaders(await ratings.leaders(language, LEADERS, now), holder);
    const census = leaders.length < LEADERS ? [] : await this.#censusOf(language);
    const place = career.matches > 0 ? placeOf(shownRating(career), leaders, census) : null;
    const isShown = listedUntil(career) > now;
    const names = await ratings.names(
      career.rivals.map(({ rival }) => rival),
      language,
    );
    return {
      leaders,
      size: Math.max(leaders.length, census.at(-1)?.from ?? 0, (isShown && place) || 0),
      you: viewCareer(career, { place, isShown }, names),
    };
  }

  #censusOf(language: string): Promise<Census> {
    const [known, at] = [this.#censuses.get(language), this.#now()];
    if (known && Math.abs(at - known.at) < CENSUS_MS) return known.census;
    const census = this.#store.ratings.spread(language, at).then((spread) => {
      let from = 0;
      return spread
        .sort((a, b) => b.rating - a.rating)
        .map(({ rating, count }) => {
          from += count;
          return { rating, from };
        });
    });
    this.#censuses.set(language, { at, census });
    census.catch(() => this.#censuses.delete(language));
    return census;
  }
}

function placeOf(own: number, leaders: readonly Leader[], census: Census): number {
  const above = leaders.filter(({ rating }) => rating > own).length;
  if (above < LEADERS) return above + 1;
  return Math.max(above, census.findLast(({ rating }) => rating > own)?.from ?? 0) + 1;
}
