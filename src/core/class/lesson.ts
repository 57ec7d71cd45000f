// In a lesson's room, a seat belongs to a place in a class and not to a person. A pupil therefore has
// the same seat on every device, and loses it with their card.

import { groupBy } from "../base/group.ts";
import { pupilOf } from "../modes/homework/homework.ts";
import { type ClassPupil, isThere, registerOf, type SchoolClass, teacherOf } from "./class.ts";

type Attending = SchoolClass & { readonly code: string };

/** All who teach the lesson's classes share the host's seat. */
export const TEACHERS_SEAT = "teachers";

function isOpen(group: SchoolClass): boolean {
  return isThere(group) && !group.closed;
}

export function seatOfPupil(classCode: string, pupil: number): string {
  return `${classCode}:${pupil}`;
}

/** The seat that a person may take, under the key by which the room knows it. */
export function seatInLesson(
  classes: readonly Attending[],
  holders: readonly string[],
): { readonly key: string; readonly name: string } | null {
  const open = classes.filter(isOpen);
  const teachers = classes.map((group) => teacherOf(group, holders));
  if (teachers[0] && teachers.every(Boolean)) return { key: TEACHERS_SEAT, name: teachers[0].name };
  const picked = open.flatMap((group) => {
    const pick = group.lesson?.picks.find(({ holder }) => holders.includes(holder));
    const pupil = registerOf(group).find(({ id }) => id === pick?.pupil);
    return pupil ? { key: seatOfPupil(group.code, pupil.id), name: pupil.name } : [];
  });
  const carded = open.flatMap((group) => {
    const pupil = pupilOf(group, holders);
    return pupil ? { key: seatOfPupil(group.code, pupil.id), name: pupil.name } : [];
  });
  return [...picked, ...carded][0] ?? null;
}

export interface Absentee {
  readonly class: string;
  readonly pupil: number;
  readonly name: string;
}

/** Gives the seats that a pupil may be in: their own first, and then theirs in another of the lesson's classes. */
export function seatsAmong(
  classes: readonly Attending[],
): (classCode: string, pupil: ClassPupil) => string[] {
  const places = classes.flatMap((group) =>
    registerOf(group).flatMap(({ id, holders }) =>
      holders.map((holder) => ({ holder, code: group.code, id })),
    ),
  );
  const byHolder = groupBy(places, ({ holder }) => holder);
  return (classCode, pupil) => {
    const elsewhere = pupil.holders
      .flatMap((holder) => byHolder.get(holder) ?? [])
      .filter(({ code }) => code !== classCode);
    return [
      seatOfPupil(classCode, pupil.id),
      ...elsewhere.map(({ code, id }) => seatOfPupil(code, id)),
    ];
  };
}

export function absentFrom(classes: readonly Attending[], present: readonly string[]): Absentee[] {
  const [taken, seatsOf] = [new Set(present), seatsAmong(classes)];
  return classes.filter(isOpen).flatMap((group) =>
    registerOf(group)
      .filter((pupil) => !seatsOf(group.code, pupil).some((seat) => taken.has(seat)))
      .map(({ id, name }) => ({ class: group.code, pupil: id, name })),
  );
}

export function doorMsOf(classes: readonly SchoolClass[], now: number): number {
  return Math.max(
    0,
    ...classes.map(({ lesson, closed }) => (lesson && !closed ? lesson.doorUntil - now : 0)),
  );
}
