import { isRefusal } from "../../core/base/refusal.ts";
import { type ClassEvent, changed, isThere, teacherOf } from "../../core/class/class.ts";
import { LESSON_HOURS } from "../../core/class/limits.ts";
import { finishRemovals as finishInHomework } from "../homework/removals.ts";
import { forEachCode, orSweep } from "../sweep.ts";
import { openLessonOf } from "./lessons.ts";
import { retirePasses } from "./passes.ts";
import type { LessonEnder, School } from "./school.ts";
import { type ClassStreams, classKey, type FoundClass } from "./streams.ts";

async function mustEndLesson(school: School<LessonEnder>, group: FoundClass): Promise<void> {
  const room = await openLessonOf(school.homework.classes, group);
  if (room && isRefusal(await school.directory.endLesson(room)))
    throw new Error("A lesson cannot be ended.");
}

/** Takes the names and cards of those who were removed out of the class's events. */
async function eraseRemoved(classes: ClassStreams, { code, pupils }: FoundClass): Promise<void> {
  const { store } = classes.services;
  const tells = (event: ClassEvent): event is Extract<ClassEvent, { type: "pupil-changed" }> =>
    event.type === "pupil-changed" &&
    pupils[event.id]?.removed === true &&
    !!(event.changes.name || event.changes.card);
  const erase = (event: ClassEvent): ClassEvent =>
    tells(event) ? { ...event, changes: { ...event.changes, name: "", card: "" } } : event;
  if (!pupils.some(({ removed }) => removed)) return;
  for (const { sequence, events } of await store.read(classKey(code), 0)) {
    const telling = (events as ClassEvent[]).filter(tells);
    if (telling.length === 0) continue;
    await retirePasses(
      classes,
      telling.flatMap(({ changes }) => changes.card || []),
    );
    await store.rewrite<ClassEvent>(classKey(code), sequence, (all) => all.map(erase), true);
  }
}

/** Each homework deletes what its class says is gone. One that fails is left to the homework's own sweep. */
async function wipeWork(
  { homework: streams }: School<LessonEnder>,
  { work }: FoundClass,
): Promise<void> {
  for (const code of work) {
    const homework = await streams.open(code);
    if (!isRefusal(homework)) await finishInHomework(streams, homework);
  }
}

/** Deletes whatever the class's own stream says is gone. It can be run again at any point. */
async function wipeRemoved(school: School<LessonEnder>, group: FoundClass): Promise<void> {
  const { classes } = school.homework;
  const { code, deleted, teachers, pupils, invite } = group;
  if (!deleted) return eraseRemoved(classes, group);
  if (teachers.length === 0) return;
  await mustEndLesson(school, group);
  await wipeWork(school, group);
  await retirePasses(classes, [...pupils.map(({ card }) => card), invite?.code ?? ""]);
  const members = [
    ...teachers.map(({ holder }) => holder),
    ...pupils.flatMap(({ holders }) => holders),
  ];
  for (const holder of members) await classes.unlistFor(holder, code);
  await classes.streams.wipe(classKey(code), changed({ deleted: true }));
}

/** Call it once a deletion or a removal is stored. */
export async function finishRemovals(
  school: School<LessonEnder>,
  group: FoundClass,
): Promise<void> {
  if (!group.deleted) await orSweep(school.homework, () => wipeWork(school, group));
  await orSweep(school.homework.classes, () => wipeRemoved(school, group));
}

/** Finishes every removal that was cut short, and ends the lessons that were left open. */
export function sweepClasses(school: School<LessonEnder>): Promise<void> {
  const { classes } = school.homework;
  return forEachCode(classes.services.store, { owner: "g" }, async (code) => {
    const group = { ...(await classes.streams.read(classKey(code))), code };
    await wipeRemoved(school, group);
    const openedAt = group.lesson?.openedAt ?? Infinity;
    if (classes.now() - openedAt > LESSON_HOURS * 3600_000) await mustEndLesson(school, group);
  });
}

/** Deletes the classes that nobody has used since a time. */
export async function purgeClasses(school: School<LessonEnder>, before: number): Promise<void> {
  const { classes } = school.homework;
  for (const key of await classes.services.store.inventory.keys({ prefix: "g" }, before)) {
    const { usedAt, deleted } = await classes.streams.read(key);
    if (deleted || usedAt >= before) continue;
    const group = await classes.submit(key.slice(2), (state) =>
      state.usedAt < before ? [changed({ deleted: true })] : [],
    );
    if (isRefusal(group) || !group.deleted) continue;
    await finishRemovals(school, group);
  }
}

/** For a person who is deleted. Their class goes to its next teacher, or with them if it has none. */
export async function leaveAllClasses(
  school: School<LessonEnder>,
  holders: readonly string[],
): Promise<void> {
  const { classes } = school.homework;
  for (const { code } of await classes.classesOf(holders)) {
    const group = await classes.submit(code, (state) => {
      if (!isThere(state) || !teacherOf(state, holders)) return [];
      const teachers = state.teachers.filter(({ holder }) => !holders.includes(holder));
      return [changed(teachers.length > 0 ? { teachers, invite: null } : { deleted: true })];
    });
    if (isRefusal(group)) throw new Error("A person cannot be taken out of their class.");
    if (group.deleted) await finishRemovals(school, group);
    for (const holder of holders) await classes.unlistFor(holder, code);
  }
}
