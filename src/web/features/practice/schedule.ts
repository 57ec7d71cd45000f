import { createEmptyCard, fsrs, type Grade, Rating, State } from "ts-fsrs";
import { localDate } from "../../../core/base/dates.ts";
import type { WordCard } from "../../../core/modes/practice.ts";

/** Words come back by the day, never within a sitting. */
const scheduler = fsrs({ enable_short_term: false });

/** `rows` is null for a miss. */
function gradeOf(rows: number | null): Grade {
  if (rows === null) return Rating.Again;
  return rows === 1 ? Rating.Easy : rows === 2 ? Rating.Good : Rating.Hard;
}

export function review(
  text: string,
  before: WordCard | undefined,
  rows: number | null,
  now: number,
): WordCard {
  // The scheduler counts days in UTC, so it is given the player's own dates, as midnights of UTC.
  const today = Date.parse(localDate(now));
  const remembered = before && {
    ...before,
    state: State.Review,
    // A journey west can put the last review on a later date than today.
    last_review: Math.min(today, Date.parse(localDate(before.reviewedAt))),
  };
  const { card } = scheduler.next(
    { ...createEmptyCard(today), ...remembered },
    today,
    gradeOf(rows),
  );
  const { stability, difficulty, reps, lapses } = card;
  const first = before?.first ?? localDate(now);
  return {
    text,
    first,
    due: card.due.toISOString().slice(0, 10),
    reviewedAt: now,
    stability,
    difficulty,
    reps,
    lapses,
    missed: rows === null,
  };
}
