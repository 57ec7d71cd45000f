import { gameOf } from "../game/game.ts";
import { GAMES } from "../games/list.ts";
import { type Homework, newPupil, type Pupil } from "../modes/homework/homework.ts";
import type { SchoolClass } from "./class.ts";

/** A homework as its class makes it. It has only what each pupil did in it; who they are is the class's. */
export function withClass(homework: Homework, group: SchoolClass): Homework {
  const { task, due } = homework;
  if (!task) return homework;
  const { forOnePupil = [] } = gameOf(GAMES, task.game).homework;
  const pupils = group.pupils.map((member): Pupil => {
    const { id, name, holders, removed, moreTime, since, movedAt, away = [] } = member;
    const own = homework.pupils[id] ?? newPupil(id);
    const standing = Object.entries(member.rules).filter(([rule]) => forOnePupil.includes(rule));
    const rules = task.match ? {} : { ...Object.fromEntries(standing), ...own.rules };
    const isExcused =
      since > Math.max(due.at, task.createdAt) ||
      (movedAt ?? Infinity) < due.at ||
      away.some(([from, until]) => from < due.at && Math.max(due.at, task.createdAt) < until);
    const { attempt, done, due: ownDue } = own;
    return { id, name, holders, removed, moreTime, rules, isExcused, attempt, done, due: ownDue };
  });
  return {
    ...homework,
    pupils,
    closed: homework.closed || group.closed,
    closedWithClassAt: group.closed && !homework.closed ? group.closedAt : undefined,
    deleted: homework.deleted || group.deleted,
  };
}
