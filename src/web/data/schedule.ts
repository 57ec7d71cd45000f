import { createEmptyCard, fsrs, type Grade, Rating, State } from "ts-fsrs";
import { localDate } from "../../core/base/dates.ts";
import type { Memory, WordCard } from "../../core/modes/practice.ts";

type Review = NonNullable<WordCard["reviews"]>[number];

/** Words come back by the day, never within a sitting. */
const scheduler = fsrs({ enable_short_term: false });

/** `rows` is null for a miss. */
function gradeOf(rows: number | null): Grade {
  if (rows === null) return Rating.Again;
  return rows === 1 ? Rating.Easy : rows === 2 ? Rating.Good : Rating.Hard;
}

function remember(text: string, before: Memory | undefined, [now, rows]: Review): Memory {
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

const startOf = (card?: WordCard): Memory | undefined => (card?.reviews ? card.start : card);

export function review(
  text: string,
  before: WordCard | undefined,
  rows: number | null,
  now: number,
): WordCard {
  const reviews = [...(before?.reviews ?? []), [now, rows] as const];
  return { ...remember(text, before, [now, rows]), start: startOf(before), reviews };
}

/** The card that the reviews of both come to. It is `ours` itself if theirs brings nothing new. */
export function mergeCards(ours: WordCard, theirs: WordCard): WordCard {
  const all = [...(ours.reviews ?? []), ...(theirs.reviews ?? [])];
  const reviews = [...new Map(all.map((each) => [String(each), each])).values()].sort(
    ([at, rows], [otherAt, otherRows]) => at - otherAt || Number(rows) - Number(otherRows),
  );
  const beganAt = (card: WordCard): number => startOf(card)?.reviewedAt ?? -1;
  const later = beganAt(theirs) > beganAt(ours) ? theirs : ours;
  const whole = [ours, theirs].find(
    (card) => (card.reviews?.length ?? 0) >= reviews.length && beganAt(card) === beganAt(later),
  );
  if (whole) return whole;
  const start = startOf(later);
  const memory = reviews
    .filter(([at]) => at > beganAt(later))
    .reduce((before, each) => remember(ours.text, before, each), start) as Memory;
  return { ...memory, start, reviews };
}
