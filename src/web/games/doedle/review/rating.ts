import { mean } from "../../../../core/base/sums.ts";
import type { ValueOf } from "../../../data/collections.ts";
import { database } from "../../../data/database.ts";
import type { DoedlePlayed } from "../scoring.ts";
import { boardsOf } from "../scoring.ts";
import { runReview } from "./run-review.ts";
import { chancesOf, GREAT_SKILL, summarise } from "./wording.ts";

/** What the reviews of a game's boards come to. It holds no word but the player's own guesses. */
export type Rating = ValueOf<"ratings">;

/** A review takes a moment, so each game's is worked out once. */
const ratings = database("ratings");

/** For a finished game. Null if none of its boards can be reviewed. */
export async function ratingOf(game: DoedlePlayed): Promise<Rating | null> {
  const known = await ratings.get(game.id);
  if (known?.slips) return known;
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
    // An opener is the same position in every game.
    slips: reviews.flatMap(({ board, turns }) =>
      turns.flatMap(({ guess, skill }, row) =>
        row > 0 && skill < GREAT_SKILL ? { word: board.number, row, guess, skill } : [],
      ),
    ),
  };
  await ratings.put(rating);
  return rating;
}
