import { loadDailyWords } from "../../../src/core/games/doedle/daily.ts";
import { readWordFile } from "../../../src/server/word-files.ts";
import { guess, MISSES } from "./solo.ts";

/** A date's English words, or else today's by the page's own calendar. */
export async function dailyWords(page, boards = 1, date = "") {
  const day = date || (await page.evaluate(() => new Date().toLocaleDateString("sv")));
  return loadDailyWords(readWordFile, "en", day, boards);
}

/** Wins the daily that is on the page, after some wrong guesses. */
export async function winDaily(page, misses = 0, boards = 1, date = "") {
  await page.getByTestId("board").first().waitFor();
  for (const word of [...MISSES.slice(0, misses), ...(await dailyWords(page, boards, date))])
    await guess(page, word);
}
