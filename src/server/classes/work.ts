import { setImmediate } from "node:timers/promises";
import { DAY_MS } from "../../core/base/dates.ts";
import { isRefusal } from "../../core/base/refusal.ts";
import { OVERDUE_DAYS } from "../../core/class/limits.ts";
import type { OwnWork } from "../../core/class/view.ts";
import { dueOf } from "../../core/modes/homework/homework.ts";
import { MORE_TIME } from "../../core/modes/homework/limits.ts";
import { Cache } from "../cache.ts";
import { type HomeworkStreams, homeworkKey, type Opened } from "../homework/streams.ts";
import { CACHE_BYTES } from "../limits.ts";
import type { FoundClass } from "./streams.ts";

const DATE_BYTES = 150;

/** By due date, the oldest first. The rooms of this process get their turn after each. */
export async function openAll(
  streams: HomeworkStreams,
  work: readonly string[],
): Promise<Opened[]> {
  const all: Opened[] = [];
  for (const code of work) {
    const homework = await streams.open(code);
    if (!isRefusal(homework) && !homework.deleted) all.push(homework);
    await setImmediate();
  }
  return all.sort((one, other) => one.due.at - other.due.at);
}

export async function workOfPupil(
  streams: HomeworkStreams,
  work: readonly string[],
  id: number,
): Promise<OwnWork[]> {
  return (await openAll(streams, work)).flatMap((homework): OwnWork | [] => {
    const { code, task, closed, pupils } = homework;
    const [pupil, isLesson] = [pupils[id], task.match !== undefined];
    if (!pupil || (!pupil.done && (pupil.isExcused || isLesson))) return [];
    const state = pupil.done ? "done" : closed ? "closed" : "open";
    return {
      code,
      title: task.shownTitle,
      game: task.game,
      due: dueOf(homework, pupil),
      state,
      isLesson,
    };
  });
}

interface Dates {
  /** By code, as of a commit: the latest date that any pupil has, or 0 once it is closed. */
  readonly due: ReadonlyMap<string, { readonly sequence?: number; readonly at: number }>;
  readonly bytes: number;
}

/** Each pupil's home page asks again and again, and must not open a whole year's work to answer. */
export class CurrentWork {
  readonly #streams: HomeworkStreams;
  readonly #dates = new Cache<Dates>(CACHE_BYTES.dueDates);

  constructor(streams: HomeworkStreams) {
    this.#streams = streams;
  }

  /** The codes of the homework that can still be on a home page. */
  async of({ code: classCode, work }: FoundClass): Promise<string[]> {
    const { services, homework, now } = this.#streams;
    const sequences = await services.store.latest(work.map(homeworkKey), "sequence");
    const due = new Map<string, { sequence?: number; at: number }>();
    const known = this.#dates.find(classCode)?.due;
    for (const code of work) {
      const [sequence, kept] = [sequences.get(homeworkKey(code)), known?.get(code)];
      if (kept && kept.sequence === sequence) due.set(code, kept);
      else {
        const { closed, pupils, due: common } = await homework.current(homeworkKey(code));
        const latest = Math.max(common.at, ...pupils.flatMap((pupil) => pupil.due?.at ?? []));
        due.set(code, { sequence, at: closed ? 0 : latest });
        await setImmediate();
      }
    }
    this.#dates.keep(classCode, { due, bytes: DATE_BYTES * due.size });
    const since = now() - (OVERDUE_DAYS + MORE_TIME.days) * DAY_MS;
    return work.filter((code) => (due.get(code)?.at ?? 0) >= since);
  }
}
