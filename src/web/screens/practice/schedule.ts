import { createEmptyCard, fsrs, type Grade, Rating, State } from "ts-fsrs";
import { localDate } from "../../../core/daily/dates.ts";
import type { WordCard } from "../../kit/practice/decks.ts";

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
  const remembered = before && { ...before, state: State.Review, last_review: before.reviewedAt };
  const { card } = scheduler.next({ ...createEmptyCard(now), ...remembered }, now, gradeOf(rows));
  const { stability, difficulty, reps, lapses } = card;
  const first = before?.first ?? localDate(now);
  return {
    text,
    first,
    due: localDate(card.due.getTime()),
    reviewedAt: now,
    stability,
    difficulty,
    reps,
    lapses,
    missed: rows === null,
  };
}
