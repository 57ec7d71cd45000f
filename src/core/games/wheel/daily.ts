import type { CalendarDate } from "../../base/dates.ts";
import { isRefusal } from "../../base/refusal.ts";
import type { DailyForm } from "../../game/forms.ts";
import type { Mark } from "../../game/marks.ts";
import type { Language } from "../../languages/language.ts";
import type { ReadWordFile } from "../../words/files.ts";
import { lineFor, parseSeasons, schedulePath } from "../../words/schedule.ts";
import type { WheelBoard } from "./play.ts";
import { onePhraseIn } from "./play.ts";
import type { WheelMove, WheelPhrase, WheelRunRules } from "./schemas.ts";
import type { Wheel } from "./wheel.ts";
import {
  evolveOwnWheel,
  judge,
  lettersOf,
  STARTING_LIVES,
  spinOfSeed,
  startWheel,
} from "./wheel.ts";

const MOST_POINTS = 6;

export async function loadDailyPhrase(
  read: ReadWordFile,
  language: Language,
  date: CalendarDate,
): Promise<WheelPhrase> {
  const line = lineFor(parseSeasons(await read(schedulePath(language, "phrases"))), date);
  const [category = "", text = ""] = line.split("\t");
  // Now and then the spins alone would take every life, and with it everybody's streak.
  for (let attempt = 0; ; attempt++) {
    const seed = `daily:${language}:${date}:${attempt}`;
    if (canBeWon(startWheel(text, language, STARTING_LIVES), seed)) return { text, category, seed };
  }
}

function moveFor({ stake, tried }: Wheel, letters: readonly string[]): WheelMove {
  return stake === null ? { type: "spin" } : { type: "call", letter: letters[tried.length] ?? "" };
}

function canBeWon(start: Wheel, seed: string): boolean {
  const letters = [...new Set(lettersOf(start.text, start.language))];
  let wheel = start;
  while (wheel.status === "open") {
    const action = judge(wheel, moveFor(wheel, letters), () => spinOfSeed(seed, wheel));
    if (isRefusal(action)) break;
    wheel = evolveOwnWheel(wheel, action);
  }
  return wheel.status !== "missed";
}

export const wheelDaily: DailyForm<WheelRunRules, WheelPhrase, WheelBoard, WheelMove> = {
  boards: [1],
  set: async (read, { language, date }) => ({
    rules: { ...onePhraseIn(language), solving: false },
    words: [await loadDailyPhrase(read, language, date)],
  }),
  mayHaveSet: ({ words: [phrase] }) => phrase?.seed?.startsWith("daily:") ?? false,
  nextMove: ({ boards }, tries) => moveFor(boards[0] as WheelBoard, tries),
  mark({ boards }) {
    const { tried, text, lives } = boards[0] as WheelBoard;
    const row = tried.map((letter): Mark => (text.includes(letter) ? "correct" : "absent"));
    return { tries: tried, marks: [[row]], points: Math.min(MOST_POINTS, 1 + lives) };
  },
};
