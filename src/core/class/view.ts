import type { Due } from "../modes/homework/commands.ts";
import { pupilsOf } from "../modes/homework/homework.ts";
import { type ClassPupil, type SchoolClass, teacherOf } from "./class.ts";
import { teacherId } from "./orders.ts";

interface Named {
  readonly code: string;
  readonly name: string;
  readonly closed: boolean;
  /** The room of the lesson that is open. */
  readonly lesson: string | null;
}

/** A line of a teacher's list. */
export interface ClassSummary extends Named {
  readonly pupils: number;
  readonly assignments: number;
  readonly teachers: number;
}

export interface ListedPupil extends Pick<ClassPupil, "id" | "name" | "moreTime" | "rules"> {
  /** Null once they have moved to another class. */
  readonly card: string | null;
  readonly hasUsedCard: boolean;
}

export interface TeacherView extends Named {
  readonly pupils: readonly ListedPupil[];
  /** The first owns the class. */
  readonly teachers: readonly { id: string; name: string; isYou: boolean }[];
  /** Only its owner gets it. */
  readonly invite: string | null;
}

export interface OwnWork {
  readonly code: string;
  readonly title: string;
  readonly game: string;
  readonly due: Due;
  readonly state: "open" | "done" | "closed";
  readonly isLesson: boolean;
}

/** All that a pupil learns of their class. */
export interface OwnClass extends Named {
  readonly you: string;
  /** By due date. */
  readonly work: readonly OwnWork[];
}

export function viewForTeacher(
  group: SchoolClass & { readonly code: string },
  holders: readonly string[],
  { lesson, now }: { lesson: string | null; now: number },
): TeacherView {
  const { code, name, closed, invite, teachers } = group;
  const self = teacherOf(group, holders);
  return {
    code,
    name,
    closed,
    lesson,
    pupils: pupilsOf(group).map((pupil) => ({
      id: pupil.id,
      name: pupil.name,
      moreTime: pupil.moreTime,
      rules: pupil.rules,
      card: pupil.movedAt === null ? pupil.card : null,
      hasUsedCard: pupil.holders.length > 0,
    })),
    teachers: teachers.map((each) => ({
      id: teacherId(each),
      name: each.name,
      isYou: each === self,
    })),
    invite: invite && self === teachers[0] && now < invite.until ? invite.code : null,
  };
}
