import { setImmediate } from "node:timers/promises";
import type { Column, HardWord, Markbook, MarkbookRow } from "../../core/class/markbook.ts";
import {
  assignmentOf,
  hardestOf,
  marksOf,
  noteHardWords,
  rowOf,
} from "../../core/class/markbook.ts";
import { dueOf, pupilsOf } from "../../core/modes/homework/homework.ts";
import type { Reports } from "../homework/reports.ts";
import type { HomeworkStreams } from "../homework/streams.ts";
import type { FoundClass } from "./streams.ts";
import { openAll } from "./work.ts";

/** It is made of the assignments' reports, which read only the attempts that have moved on. */
export async function markbookOf(
  streams: HomeworkStreams,
  reports: Reports,
  group: FoundClass,
  only?: number,
): Promise<Markbook> {
  const [columns, hard, now] = [[] as Column[], new Map<string, HardWord>(), streams.now()];
  const assignments: Markbook["assignments"][number][] = [];
  for (const homework of await openAll(streams, group.work)) {
    const { code, task, due, closed, closedWithClassAt, pupils } = homework;
    // Work that was not yet due when its class was closed is never missing.
    const overAt = closedWithClassAt ?? (closed ? Infinity : now);
    const [report, isLesson] = [await reports.report(homework), task.match !== undefined];
    const marks = marksOf(report.pupils, (id) => dueOf(homework, pupils[id]).at < overAt);
    const assignment = { code, title: task.title, game: task.game, date: due.date, isLesson };
    const column = { assignment, marks };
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
