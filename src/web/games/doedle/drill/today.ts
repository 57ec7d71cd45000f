import type { CalendarDate } from "../../../../core/base/dates.ts";
import { isFinished } from "../../../../core/game/played.ts";
import { doedlePlay } from "../../../../core/games/doedle/play.ts";
import { allPlayed } from "../../../data/history.ts";
import { local } from "../../../data/local.ts";
import { ratingOf } from "../review/rating.ts";
import type { DoedlePlayed } from "../scoring.ts";
import { carriedOver, type DrillDay, inOrderOfNeed, POSITIONS_A_DAY, type Slip } from "./choose.ts";
import { loadPosition } from "./load-position.ts";

/** The latest games, which the solver may have to review first. */
const GAMES_SEARCHED = 20;

const stored = local("drill");

async function slipsOfLate(): Promise<Slip[]> {
  const games = (await allPlayed()).filter(
    (played) => played.game === doedlePlay.id && !played.rules.boards && isFinished(played),
  );
  const slips: Slip[] = [];
  for (const game of games.slice(-GAMES_SEARCHED)) {
    // Without a network, a game whose words are not here is passed over.
    const rating = await ratingOf(game as DoedlePlayed).catch(() => null);
    slips.push(...(rating?.slips ?? []).map((slip) => ({ ...slip, game: game.id })));
  }
  return slips;
}

/** Once a position has been tried, the day's drill stays as it is. */
export async function drillOf(date: CalendarDate): Promise<DrillDay> {
  const last = stored.get();
  if (last?.date === date) return last;
  const day = carriedOver(last, date);
  const slips: Slip[] = [];
  for (const slip of inOrderOfNeed(await slipsOfLate(), day)) {
    if (slips.length === POSITIONS_A_DAY) break;
    // A later position of the same word would show what was played in the earlier one.
    const isOfNewWord = !slips.some(({ game, word }) => game === slip.game && word === slip.word);
    if (isOfNewWord && (await loadPosition(slip))) slips.push(slip);
  }
  return { ...day, slips };
}

export function saveDrill(day: DrillDay): void {
  stored.put(day);
}
