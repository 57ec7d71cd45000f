import { mean } from "../../../../core/engine/sums.ts";
import { boardsOf } from "../../../kit/records/game-records.ts";
import { isRecord, isString } from "../../../storage/envelope.ts";
import { openShelf } from "../../../storage/shelf.ts";
import type { DoedleGame } from "./boards.ts";
import { runReview } from "./run-review.ts";
import { chancesOf, summarise } from "./wording.ts";

/** What the reviews of a game's boards come to. It holds no word but the player's own openers. */
export interface Rating {
  readonly id: string;
  readonly skill: number;
  /** 50 is average. Null if luck played no part. */
  readonly luck: number | null;
  /** `rows` is null for a word that was not found. */
  readonly openings: readonly {
    readonly word: string;
    readonly skill: number;
    readonly rows: number | null;
  }[];
}

/** A review takes a moment, so each game's is worked out once. */
const ratings = openShelf(
  "ratings",
  (value): value is Rating =>
    isRecord(value) && isString(value.id) && Array.isArray(value.openings),
);

/** For a finished game. Null if none of its boards can be reviewed. */
export async function ratingOf(game: DoedleGame): Promise<Rating | null> {
  const known = await ratings.get(game.id);
  if (known) return known;
  const reviews = [];
  for (const board of boardsOf(game)) {
    const turns = board.rows.length > 0 && (await runReview(game, board, false))?.turns;
    if (turns) reviews.push({ board, turns });
  }
  const turns = reviews.flatMap((review) => review.turns);
  if (turns.length === 0) return null;
  const chances = chancesOf(turns);
  const rating = {
    id: game.id,
    skill: summarise(turns).skill,
    luck: chances.length > 0 ? Math.round(mean(chances)) : null,
    openings: reviews.flatMap(({ board, turns: [first] }) =>
      first
        ? {
            word: first.guess,
            skill: first.skill,
            rows: board.status === "solved" ? board.rows.length : null,
          }
        : [],
    ),
  };
  await ratings.put(rating);
  return rating;
}
