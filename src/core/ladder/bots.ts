import { BOT_LEVELS, type BotLevel } from "../match/form.ts";

/** As `npm run bench:bots` measures them in rated matches, with the medium bot set at a newcomer's rating. */
export const BOT_RATINGS: Record<BotLevel, number> = {
  beginner: 770,
  easy: 1010,
  casual: 1250,
  medium: 1500,
  keen: 1730,
  hard: 1970,
  expert: 2260,
  master: 2620,
  champion: 3000,
};

/** A bot's rating is measured over thousands of matches, so it is as good as certain. */
export const BOT_DEVIATION = 30;

export function nearestBot(rating: number): BotLevel {
  const gapTo = (level: BotLevel): number => Math.abs(BOT_RATINGS[level] - rating);
  return BOT_LEVELS.reduce((best, level) => (gapTo(level) < gapTo(best) ? level : best));
}
