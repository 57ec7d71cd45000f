import { loadDailyWords } from "../../src/core/daily/schedule.ts";
import { readWordFile } from "../../src/server/word-files.ts";
import { guess, MISSES } from "./solo.ts";

/** Today's English words, by the page's own calendar. */
export async function dailyWords(page, boards = 1) {
  const today = await page.evaluate(() => new Date().toLocaleDateString("sv"));
  return loadDailyWords(readWordFile, "en", today, boards);
}

/** Wins the daily that is on the page, after some wrong guesses. */
export async function winDaily(page, misses = 0, boards = 1) {
  await page.getByTestId("board").first().waitFor();
  for (const word of [...MISSES.slice(0, misses), ...(await dailyWords(page, boards))])
    await guess(page, word);
}
