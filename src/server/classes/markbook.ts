import { setImmediate } from "node:timers/promises";
import { isRefusal } from "../../core/base/refusal.ts";
import type { Column, HardWord, Markbook, MarkbookRow } from "../../core/class/markbook.ts";
import {
  assignmentOf,
  hardestOf,
  markOf,
  noteHardWords,
  rowOf,
} from "../../core/class/markbook.ts";
import type { OwnWork } from "../../core/class/view.ts";
import { dueOf, pupilsOf } from "../../core/modes/homework/homework.ts";
import type { Reports } from "../homework/reports.ts";
import type { HomeworkStreams, Opened } from "../homework/streams.ts";
import type { FoundClass } from "./streams.ts";

/** By due date, the oldest first. The rooms of this process get their turn after each. */
async function workOf(streams: HomeworkStreams, { work }: FoundClass): Promise<Opened[]> {
  const all: Opened[] = [];
  for (const code of work) {
    const homework = await streams.open(code);
    if (!isRefusal(homework) && !homework.deleted) all.push(homework);
    await setImmediate();
  }
  return all.sort((one, other) => one.due.at - other.due.at);
}

/** It is made of the assignments' reports, which read only the attempts that have moved on. */
export async function markbookOf(
  streams: HomeworkStreams,
  reports: Reports,
  group: FoundClass,
  only?: number,
): Promise<Markbook> {
  const [columns, hard, now] = [[] as Column[], new Map<string, HardWord>(), streams.now()];
  const assignments: Markbook["assignments"][number][] = [];
  for (const homework of await workOf(streams, group)) {
    const { code, task, due, closed, closedWithClassAt, pupils } = homework;
    // Work that was not yet due when its class was closed is never missing.
    const overAt = closedWithClassAt ?? (closed ? Infinity : now);
    const [report, isLesson] = [await reports.report(homework), task.match !== undefined];
    const marks = report.pupils.map((row) => {
      const isOver = dueOf(homework, pupils[row.id]).at < overAt;
      return [row.id, markOf(row, isOver)] as const;
    });
    const assignment = { code, title: task.title, game: task.game, date: due.date, isLesson };
    const column = { assignment, marks: new Map(marks) };
    columns.push(column);
    assignments.push(assignmentOf(column));
    noteHardWords(hard, report, { pupil: only, isOpen: due.at >= overAt });
    await setImmediate();
  }
  const rows: MarkbookRow[] = [];
  for (const { id, name, movedAt } of pupilsOf(group)) {
    if ((only ?? id) !== id) continue;
    rows.push(rowOf({ id, name, hasMoved: movedAt !== null }, columns, assignments));
    await setImmediate();
  }
  return { assignments, rows, hardWords: hardestOf(hard) };
}

export async function workOfPupil(
  streams: HomeworkStreams,
  group: FoundClass,
  id: number,
): Promise<OwnWork[]> {
  return (await workOf(streams, group)).flatMap((homework): OwnWork | [] => {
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
