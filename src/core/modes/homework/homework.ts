import { addDays, DAY_MS } from "../../base/dates.ts";
import type { Settings } from "../../game/rules.ts";
import type { RunRules } from "../../game/run.ts";
import type { Entry } from "../../words/pack.ts";
import type { Due } from "./commands.ts";
import { MORE_TIME } from "./limits.ts";

/** What the teacher has set. The words are stored apart. */
export interface Task {
  readonly teacherHash: string;
  readonly title: string;
  /** Empty if the title would give a word away. */
  readonly shownTitle: string;
  readonly game: string;
  readonly settings: Settings;
  readonly rules: RunRules;
  readonly createdAt: number;
  /** For the record of a lesson's match, which is kept as homework that is closed: the match's id. */
  readonly match?: string;
}

export interface Pupil {
  readonly id: number;
  readonly name: string;
  /** The hashes of the people who may act as this pupil. */
  readonly holders: readonly string[];
  /** Counts from 0. Each reset begins another. */
  readonly attempt: number;
  /** What the teacher has set for this pupil alone. */
  readonly rules?: Partial<Settings>;
  readonly due?: Due;
  /** Other entries of the same child. They are removed, but their answers count here. */
  readonly merged?: readonly number[];
  readonly done: boolean;
  readonly removed: boolean;
  /** From their class: they have more time; they were not in it when this was to be done. */
  readonly moreTime?: boolean;
  readonly isExcused?: boolean;
}

export interface Homework {
  /** Null until it is set. */
  readonly task: Task | null;
  readonly due: Due;
  readonly closed: boolean;
  /** When its class was closed, if it is closed only for that reason. */
  readonly closedWithClassAt?: number;
  readonly deleted: boolean;
  /** The code of its class, which then has the pupils' names and holders (`class/homework.ts`). */
  readonly class: string | null;
  /** By a word's id: the entry as the teacher has corrected it, or null if she has dropped it. */
  readonly corrections: ReadonlyMap<string, Entry | null>;
  /** How often she has done either. */
  readonly revision: number;
  /** By id. In a class it has gaps. */
  readonly pupils: readonly Pupil[];
}

export const NO_HOMEWORK: Homework = {
  task: null,
  due: { date: "", at: 0 },
  closed: false,
  deleted: false,
  class: null,
  corrections: new Map(),
  revision: 0,
  pupils: [],
};

export type HomeworkEvent =
  | { readonly type: "set"; readonly task: Task; readonly due: Due; readonly class?: string }
  | { readonly type: "class-set"; readonly class: string }
  | { readonly type: "due-moved"; readonly due: Due }
  | { readonly type: "closed"; readonly closed: boolean }
  | { readonly type: "deleted" }
  | { readonly type: "word-changed"; readonly id: string; readonly entry: Entry | null }
  | { readonly type: "pupil-changed"; readonly id: number; readonly changes: Partial<Pupil> };

export function pupilsOf<Each extends { readonly removed: boolean }>(of: {
  readonly pupils: readonly Each[];
}): Each[] {
  return of.pupils.filter(({ removed }) => !removed);
}

/** `holders` are the hashes that one person holds. Where two of them have a place, the first counts. */
export function pupilOf<Each extends Pick<Pupil, "holders" | "removed">>(
  of: { readonly pupils: readonly Each[] },
  holders: readonly string[],
): Each | undefined {
  const held = new Set(holders);
  const own = pupilsOf(of).filter((pupil) => pupil.holders.some((hash) => held.has(hash)));
  return holders.flatMap((hash) => own.filter((pupil) => pupil.holders.includes(hash)))[0];
}

/** False once the homework is deleted, or the pupil is removed or reset. */
export function keepsAttempt(
  homework: Homework,
  { id, attempt }: Pick<Pupil, "id" | "attempt">,
): boolean {
  const pupil = homework.pupils[id];
  if (homework.deleted || pupil?.attempt !== attempt) return false;
  return !pupil.removed || pupilsOf(homework).some(({ merged }) => merged?.includes(id));
}

export function countDropped(corrections: ReadonlyMap<string, object | null>): number {
  return [...corrections.values()].filter((word) => word === null).length;
}

/** A pupil's own date never comes before that of the others. */
export function dueOf({ due }: Homework, { due: own, moreTime }: Partial<Pupil> = {}): Due {
  if (own) return own.at > due.at ? own : due;
  const { days } = MORE_TIME;
  return moreTime ? { date: addDays(due.date, days), at: due.at + days * DAY_MS } : due;
}

export function countdownOf({ rules }: Task, { moreTime }: Partial<Pupil> = {}): number | null {
  return rules.countdownMs && rules.countdownMs * (moreTime ? MORE_TIME.countdown : 1);
}

export function newPupil(id: number): Pupil {
  return { id, name: "", holders: [], attempt: 0, done: false, removed: false };
}

export function evolveHomework(homework: Homework, event: HomeworkEvent): Homework {
  switch (event.type) {
    case "set":
      return { ...homework, task: event.task, due: event.due, class: event.class ?? null };
    case "class-set":
      return { ...homework, class: event.class };
    case "due-moved":
      return { ...homework, due: event.due };
    case "closed":
      return { ...homework, closed: event.closed };
    case "deleted":
      return { ...homework, deleted: true };
    case "word-changed": {
      const corrections = new Map(homework.corrections).set(event.id, event.entry);
      return { ...homework, corrections, revision: homework.revision + 1 };
    }
    case "pupil-changed": {
      const pupils = homework.pupils.slice();
      pupils[event.id] = { ...(pupils[event.id] ?? newPupil(event.id)), ...event.changes };
      return { ...homework, pupils };
    }
  }
}
