import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Argument, program } from "commander";
import { addDays, type CalendarDate, isCalendarDate } from "../../src/core/base/dates.ts";
import { pickFresh, seededRandom } from "../../src/core/base/random.ts";
import { DAILY_LENGTH } from "../../src/core/games/doedle/daily.ts";
import type { WordLanguage } from "../../src/core/languages/language.ts";
import { LANGUAGES } from "../../src/core/languages/language.ts";
import { normalise } from "../../src/core/languages/letters.ts";
import { parsePhrases } from "../../src/core/words/phrases.ts";
import {
  parseSeasons,
  SCHEDULES,
  type Schedule,
  schedulePath,
} from "../../src/core/words/schedule.ts";
import { CONTENT_FOLDER, readContent } from "./inputs.ts";

const SEASON_DAYS = 366;
/** Time for a release to reach the apps that are installed, so that all agree on the day. */
const NOTICE_DAYS = 30;

function candidates(language: WordLanguage, schedule: Schedule): string[] {
  if (schedule === "words")
    return readContent(`${language}/answers-${DAILY_LENGTH}.txt`).map((word) =>
      normalise(word, language),
    );
  const phrases = parsePhrases(readContent(`${language}/phrases.txt`).join("\n"));
  return phrases.map(({ category, text }) => `${category}\t${text}`);
}

/** Shuffles the candidates, with those first that earlier seasons have had least often. */
function draft(pool: readonly string[], earlier: readonly string[], seed: string): string[] {
  const random = seededRandom(seed);
  const days: string[] = [];
  while (days.length < Math.min(SEASON_DAYS, pool.length)) {
    const left = pool.filter((line) => !days.includes(line));
    days.push(pickFresh(left, earlier, String, random));
  }
  return days;
}

function addSeason(language: WordLanguage, schedule: Schedule, start: CalendarDate): void {
  const path = join(CONTENT_FOLDER, schedulePath(language, schedule));
  const seasons = existsSync(path) ? parseSeasons(readFileSync(path, "utf8")) : [];
  if (!isCalendarDate(start)) program.error(`${start} is not a date such as 2027-10-01.`);
  const last = seasons.at(-1)?.start;
  const soonest = addDays(new Date().toISOString().slice(0, 10), NOTICE_DAYS);
  if (last && (start <= last || start < soonest)) {
    program.error(`A new season must start after ${last}, and on ${soonest} at the earliest.`);
  }
  const earlier = seasons.flatMap(({ days }) => days);
  const days = draft(candidates(language, schedule), earlier, `${language}:${schedule}:${start}`);
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, `[${start}]\n${days.join("\n")}\n`);
  console.log(`Added ${days.length} days to ${path}. Read them, then pin them in daily.test.ts.`);
}

program
  .name("draft-season")
  .description("Adds a season of daily puzzles to a schedule, for you to read and edit.")
  .addArgument(new Argument("<language>").choices(LANGUAGES))
  .addArgument(new Argument("<schedule>").choices(SCHEDULES))
  .argument("<start>", "its first date, as YYYY-MM-DD")
  .action(addSeason)
  .parse();
