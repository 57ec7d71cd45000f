import type { Settings } from "../game/rules.ts";
import { pupilOf } from "../modes/homework/homework.ts";
import { MAX_PUPIL_DEVICES } from "./limits.ts";

export interface ClassPupil {
  readonly id: number;
  /** Exactly as the teacher has typed it. Two pupils may have the same. */
  readonly name: string;
  /** The code on their card. It is kept as it is, so that the card can be printed again. */
  readonly card: string;
  /** The people who have given that code, the latest first. */
  readonly holders: readonly string[];
  readonly since: number;
  /** Names them in each class that they move to, so that they find their line again if they come back. */
  readonly origin?: string;
  /** The times, from and until, that they have spent in another class before they came back. */
  readonly away?: readonly (readonly [number, number])[];
  /** When they went to another class. Their marks stay here, and their card goes along. */
  readonly movedAt: number | null;
  readonly moreTime: boolean;
  /** How they are asked for words, in each homework whose game has such a rule. */
  readonly rules: Partial<Settings>;
  readonly removed: boolean;
}

export interface Teacher {
  readonly holder: string;
  readonly name: string;
}

interface ClassLesson {
  readonly room: string;
  readonly openedAt: number;
  /** The number of its last match that is in the markbook. */
  readonly filed: number;
  readonly doorUntil: number;
  /** Who has picked which name at the door. That is a seat in this lesson, and opens nothing else. */
  readonly picks: readonly { readonly holder: string; readonly pupil: number }[];
}

export interface SchoolClass {
  readonly name: string;
  /** The first owns it. Empty until it is made. */
  readonly teachers: readonly Teacher[];
  /** Makes a teacher of the first who gives it. */
  readonly invite: { readonly code: string; readonly until: number } | null;
  /** By id. */
  readonly pupils: readonly ClassPupil[];
  /** The codes of its homework and of its lessons' records. */
  readonly work: readonly string[];
  /** The latest. It is open for as long as its room is there. */
  readonly lesson: ClassLesson | null;
  readonly closed: boolean;
  readonly closedAt?: number;
  readonly deleted: boolean;
  readonly usedAt: number;
  /** The homework of version 2 whose class list it was. */
  readonly madeFrom?: string;
  /** How many events have made it so. */
  readonly version: number;
}

export const NO_CLASS: SchoolClass = {
  name: "",
  teachers: [],
  invite: null,
  pupils: [],
  work: [],
  lesson: null,
  closed: false,
  deleted: false,
  usedAt: 0,
  version: 0,
};

type Changes = Partial<Omit<SchoolClass, "pupils" | "work" | "version">>;

export type ClassEvent =
  | { readonly type: "changed"; readonly changes: Changes }
  | { readonly type: "pupil-changed"; readonly id: number; readonly changes: Partial<ClassPupil> }
  | { readonly type: "card-used" | "name-picked"; readonly pupil: number; readonly holder: string }
  | { readonly type: "lesson-changed"; readonly changes: Partial<ClassLesson> }
  | { readonly type: "work-added" | "work-removed"; readonly code: string };

export function changed(changes: Changes): ClassEvent {
  return { type: "changed", changes };
}

export function pupilChanged(id: number, changes: Partial<ClassPupil>): ClassEvent {
  return { type: "pupil-changed", id, changes };
}

/** Takes back the names that were picked at the door for these pupils, or by this person. */
export function unpick(
  { lesson }: SchoolClass,
  pupils: readonly number[],
  holders: readonly string[] = [],
): ClassEvent[] {
  const all = lesson?.picks ?? [];
  const picks = all.filter(
    ({ pupil, holder }) => !pupils.includes(pupil) && !holders.includes(holder),
  );
  return picks.length < all.length ? [{ type: "lesson-changed", changes: { picks } }] : [];
}

export function isThere({ teachers, deleted }: SchoolClass): boolean {
  return teachers.length > 0 && !deleted;
}

/** Without those who were removed or have moved. */
export function registerOf({ pupils }: SchoolClass): ClassPupil[] {
  return pupils.filter(({ removed, movedAt }) => !removed && movedAt === null);
}

export function teacherOf(group: SchoolClass, holders: readonly string[]): Teacher | undefined {
  return group.teachers.find(({ holder }) => holders.includes(holder));
}

export function belongsTo(group: SchoolClass, holders: readonly string[]): boolean {
  return isThere(group) && (teacherOf(group, holders) ?? pupilOf(group, holders)) !== undefined;
}

/** Whom a card or a teacher's invitation stands for, if it still holds. */
export function passOf(
  group: SchoolClass,
  code: string,
  now: number,
): { readonly pupil: ClassPupil | null } | null {
  if (!isThere(group)) return null;
  if (group.invite?.code === code && now < group.invite.until) return { pupil: null };
  const pupil = registerOf(group).find(({ card }) => card === code);
  return pupil ? { pupil } : null;
}

function blankPupil(id: number): ClassPupil {
  const help = { moreTime: false, rules: {} };
  return { id, name: "", card: "", holders: [], since: 0, movedAt: null, ...help, removed: false };
}

export function evolveClass(before: SchoolClass, event: ClassEvent): SchoolClass {
  const group = { ...before, version: before.version + 1 };
  const { lesson, work } = group;
  switch (event.type) {
    case "changed":
      return { ...group, ...event.changes };
    case "pupil-changed": {
      const pupils = group.pupils.slice();
      pupils[event.id] = { ...(pupils[event.id] ?? blankPupil(event.id)), ...event.changes };
      return { ...group, pupils };
    }
    case "card-used": {
      const pupil = group.pupils[event.pupil] as ClassPupil;
      const holders = [event.holder, ...pupil.holders].slice(0, MAX_PUPIL_DEVICES);
      return { ...group, pupils: group.pupils.with(pupil.id, { ...pupil, holders }) };
    }
    case "name-picked": {
      const { pupil, holder } = event;
      const others = lesson?.picks.filter((pick) => pick.pupil !== pupil && pick.holder !== holder);
      const picks = [...(others ?? []), { pupil, holder }];
      return { ...group, lesson: lesson && { ...lesson, picks } };
    }
    case "lesson-changed":
      return { ...group, lesson: lesson && { ...lesson, ...event.changes } };
    case "work-added":
      return { ...group, work: [...work, event.code] };
    case "work-removed":
      return { ...group, work: work.filter((code) => code !== event.code) };
  }
}
