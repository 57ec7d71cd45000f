import { seededRandom, shuffled } from "../engine/random.ts";
import { isRefusal } from "../engine/refusal.ts";
import { decide, evolve, startWheel, type WheelSetup } from "../games/wheel/wheel.ts";
import type { Language } from "../languages/language.ts";
import { hasKey } from "../languages/letters.ts";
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

/** The first day's puzzles are number 1. */
export function puzzleNumber(date: CalendarDate): number {
  return daysBetween(FIRST_DAY, date) + 1;
}

/** The first season also runs backwards, so a device with a slow clock still has a puzzle. */
function seasonOn(seasons: readonly Season[], date: CalendarDate): Season {
  const season = seasons.findLast(({ start }) => start <= date) ?? seasons[0];
  if (!season?.days.length) throw new RangeError(`The schedule has nothing for ${date}.`);
  return season;
}

export function lineFor(seasons: readonly Season[], date: CalendarDate): string {
  const { start, days } = seasonOn(seasons, date);
  return days.at(daysBetween(start, date) % days.length) as string;
}

/** Two boards, four boards, and one to spare in case the day's own word is among them. */
const HAND = 7;

/** Several boards get their words from the same season, shuffled anew each time it is used up. */
export async function loadDailyWords(
  read: ReadWordFile,
  language: Language,
  date: CalendarDate,
  boards = 1,
): Promise<string[]> {
  const seasons = parseSeasons(await read(schedulePath(language, "words")));
  const single = lineFor(seasons, date);
  if (boards === 1) return [single];
  const { start, days } = seasonOn(seasons, date);
  const [day, hands] = [daysBetween(start, date), Math.floor(days.length / HAND)];
  const round = Math.floor(day / hands);
  const random = seededRandom(`boards:${language}:${start}:${round}`);
  const hand = shuffled(days, random).splice((day - round * hands) * HAND, HAND);
  return hand.filter((word) => word !== single).splice(boards === 2 ? 0 : 2, boards);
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
