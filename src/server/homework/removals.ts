import { isRefusal } from "../../core/engine/refusal.ts";
import { classOf, type Homework, keepsAttempt } from "../../core/homework/homework.ts";
import { forEachCode, orSweep } from "../sweep.ts";
import { attemptKey, type HomeworkShelf, homeworkKey, teacherKey } from "./shelf.ts";

/**
 * Deletes whatever the homework's own stream says is gone. It can be run again at any point.
 * `attempts` are keys that were in the store before the homework was read.
 */
async function wipeRemoved(
  shelf: HomeworkShelf,
  code: string,
  homework: Homework,
  attempts: readonly string[],
): Promise<void> {
  const { store } = shelf.services;
  const unwanted = attempts.filter((key) => {
    const [id = 0, attempt = 0] = key.split(":").slice(2).map(Number);
    return !keepsAttempt(homework, { id, attempt });
  });
  await store.wipe(unwanted);
  const { deleted, task, pupils } = homework;
  if (!deleted || (!task && pupils.length === 0)) return;
  if (task) await store.deleteRecord(teacherKey(task.teacherHash), code);
  await shelf.homework.wipe(homeworkKey(code), { type: "deleted" });
}

/** Call it once a deletion, a removal or a reset is stored. */
export function finishRemovals(
  shelf: HomeworkShelf,
  homework: Homework & { code: string },
): Promise<void> {
  const { code, pupils } = homework;
  // An attempt before the last two was dealt with when it was reset.
  const attempts = pupils.flatMap(({ id, attempt }) =>
    [attempt - 1, attempt].map((each) => attemptKey(code, { id, attempt: each })),
  );
  return orSweep(shelf, async () => {
    const stored = await shelf.services.store.latest(attempts, "sequence");
    await wipeRemoved(shelf, code, homework, [...stored.keys()]);
  });
}

/** Finishes every removal that was cut short. */
export function sweepHomework(shelf: HomeworkShelf): Promise<void> {
  return forEachCode(shelf.services.store, { owner: "h", parts: "a" }, async (code, attempts) =>
    wipeRemoved(shelf, code, await shelf.homework.read(homeworkKey(code)), attempts),
  );
}

/** Deletes the homework whose due date and last move both lie before a time, and returns how many. */
export async function purgeHomework(shelf: HomeworkShelf, before: number): Promise<number> {
  const { store } = shelf.services;
  let purged = 0;
  for (const key of await store.begunBefore(before, "h")) {
    const homework = await shelf.tell(key.slice(2));
    if (isRefusal(homework) || homework.due.at >= before) continue;
    const attempts = classOf(homework).map((pupil) => attemptKey(homework.code, pupil));
    const used = await store.latest(attempts, "saved_at");
    if ([...used.values()].some((at) => at >= before)) continue;
    const deleted = await shelf.tell(homework.code, { type: "delete" });
    if (isRefusal(deleted)) continue;
    await finishRemovals(shelf, deleted);
    purged++;
  }
  return purged;
}
