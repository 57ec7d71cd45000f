import { isRefusal } from "../game.ts";
import { hasKey, type Language } from "../letters.ts";
import { decide, evolve, startWheel, type WheelSetup } from "../wheel/wheel.ts";
import type { ReadWordFile } from "../words/files.ts";
import { type CalendarDate, daysBetween } from "./dates.ts";

export const FIRST_DAY: CalendarDate = "2026-10-01";
export const DAILY_LENGTH = 5;

export const SCHEDULES = ["words", "phrases"] as const;
export type Schedule = (typeof SCHEDULES)[number];

/** One line to a day from its start, and round again until a later season starts. */
interface Season {
  readonly start: CalendarDate;
  readonly days: string[];
}

export function schedulePath(language: Language, schedule: Schedule): string {
  return `${language}/daily/${schedule}.txt`;
}

/** Seasons stand in order, each under its `[start date]`. */
export function parseSeasons(text: string): Season[] {
  const seasons: Season[] = [];
  for (const line of text.split("\n").map((line) => line.trim())) {
    if (line.startsWith("[")) seasons.push({ start: line.slice(1, -1), days: [] });
    else if (line && !line.startsWith("#")) seasons.at(-1)?.days.push(line);
  }
  return seasons;
}

/** The first season also runs backwards, so a device with a slow clock still has a puzzle. */
export function lineFor(seasons: readonly Season[], date: CalendarDate): string {
  const season = seasons.findLast(({ start }) => start <= date) ?? seasons[0];
  const line = season?.days.at(daysBetween(season.start, date) % season.days.length);
  if (line === undefined) throw new RangeError(`The schedule has nothing for ${date}.`);
  return line;
}

export async function loadDailyWord(
  read: ReadWordFile,
  language: Language,
  date: CalendarDate,
): Promise<string> {
  return lineFor(parseSeasons(await read(schedulePath(language, "words"))), date);
}

export async function loadDailyWheel(
  read: ReadWordFile,
  language: Language,
  date: CalendarDate,
): Promise<WheelSetup> {
  const line = lineFor(parseSeasons(await read(schedulePath(language, "phrases"))), date);
  const [category = "", text = ""] = line.split("\t");
  // Now and then the spins alone would take every life, and with it everybody's streak.
  for (let attempt = 0; ; attempt++) {
    const seed = `daily:${language}:${date}:${attempt}`;
    const setup = { language, phrase: { text, category }, seed };
    if (canBeWon(setup)) return setup;
  }
}

function canBeWon(setup: WheelSetup): boolean {
  let wheel = startWheel(setup);
  for (;;) {
    const { text, tried, language, stake } = wheel;
    const letter = [...text].find((sign) => hasKey(sign, language) && !tried.includes(sign)) ?? "";
    const moves = decide(wheel, stake === null ? { type: "spin" } : { type: "call", letter }, {
      now: 0,
      solving: false,
    });
    if (isRefusal(moves)) return wheel.status !== "lost";
    wheel = moves.reduce(evolve, wheel);
  }
}
