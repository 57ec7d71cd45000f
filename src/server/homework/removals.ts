import { isRefusal } from "../../core/base/refusal.ts";
import type { HomeworkEvent } from "../../core/modes/homework/homework.ts";
import { type Homework, keepsAttempt, pupilsOf } from "../../core/modes/homework/homework.ts";
import { eraseFrom } from "../streams/erase.ts";
import { forEachCode, orSweep } from "../sweep.ts";
import { attemptKey, type HomeworkStreams, homeworkKey, teacherKey } from "./streams.ts";

/**
 * Deletes whatever the homework's own stream or its class says is gone. It can be run again at any point.
 * `attempts` are keys that were in the store before the homework was read.
 */
async function wipeRemoved(
  streams: HomeworkStreams,
  code: string,
  homework: Homework,
  attempts: readonly string[],
): Promise<void> {
  const { store } = streams.services;
  const unwanted = attempts.filter((key) => {
    const [id = 0, attempt = 0] = key.split(":").slice(2).map(Number);
    return !keepsAttempt(homework, { id, attempt });
  });
  await store.wipe(unwanted);
  const { deleted, task, pupils } = homework;
  if (!deleted && !homework.class && pupils.some(({ removed }) => removed)) {
    await eraseFrom<HomeworkEvent>(store, homeworkKey(code), (event) =>
      event.type === "pupil-changed" && pupils[event.id]?.removed && event.changes.name
        ? { ...event, changes: { ...event.changes, name: "" } }
        : event,
    );
  }
  if (!deleted || (!task && pupils.length === 0)) return;
  if (task) await store.deleteRecord(teacherKey(task.teacherHash), code);
  if (homework.class) {
    const unlisted = await streams.classes.submit(homework.class, ({ work }) =>
      work.includes(code) ? [{ type: "work-removed", code }] : [],
    );
    if (isRefusal(unlisted)) throw new Error("Homework cannot be taken out of its class.");
  }
  await streams.homework.wipe(homeworkKey(code), { type: "deleted" });
}

/** Call it once a deletion, a removal or a reset is stored. */
export function finishRemovals(
  streams: HomeworkStreams,
  homework: Homework & { code: string },
): Promise<void> {
  const { code, pupils } = homework;
  // An attempt before the last two was dealt with when it was reset.
  const attempts = pupils.flatMap(({ id, attempt }) =>
    [attempt - 1, attempt]
      .filter((each) => each >= 0 && !keepsAttempt(homework, { id, attempt: each }))
      .map((each) => attemptKey(code, { id, attempt: each })),
  );
  return orSweep(streams, async () => {
    const stored = await streams.services.store.latest(attempts, "sequence");
    await wipeRemoved(streams, code, homework, [...stored.keys()]);
  });
}

/** Finishes every removal that was cut short. */
export function sweepHomework(streams: HomeworkStreams): Promise<void> {
  return forEachCode(streams.services.store, { owner: "h", parts: "a" }, async (code, attempts) => {
    const homework = await streams.inClass(await streams.homework.read(homeworkKey(code)));
    await wipeRemoved(streams, code, homework, attempts);
  });
}

/** Deletes the homework whose due date and last move both lie before a time. */
export async function purgeHomework(streams: HomeworkStreams, before: number): Promise<void> {
  const { store } = streams.services;
  for (const key of await store.inventory.keys({ prefix: "h" }, before)) {
    const homework = await streams.open(key.slice(2));
    if (isRefusal(homework) || homework.due.at >= before) continue;
    // What is in a markbook lasts as long as its class.
    if (homework.group?.work.includes(homework.code)) continue;
    const attempts = pupilsOf(homework).map((pupil) => attemptKey(homework.code, pupil));
    const used = await store.latest(attempts, "saved_at");
    if ([...used.values()].some((at) => at >= before)) continue;
    const deleted = await streams.submit(homework.code, { type: "delete" });
    if (isRefusal(deleted)) continue;
    await finishRemovals(streams, deleted);
  }
}
