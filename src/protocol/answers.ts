import type { CalendarDate } from "../core/base/dates.ts";
import type { Absentee } from "../core/class/lesson.ts";
import type { Settings } from "../core/game/rules.ts";
import type { RunRules } from "../core/game/run.ts";
import type { Charter } from "../core/league/league.ts";
import type { Due } from "../core/modes/homework/commands.ts";
import type { AttemptView } from "../core/modes/homework/marking.ts";
import type { Report } from "../core/report/report.ts";

export interface ServerInfo {
  /** False if the server listens on loopback only. */
  readonly open: boolean;
  /** Where other devices reach it, such as http://192.168.1.20:3000, best first. */
  readonly origins: readonly string[];
  /** How to reach whoever runs it. */
  readonly contact?: string;
  readonly keepDays?: { readonly rooms: number; readonly homework: number };
}

export interface RoomInfo {
  readonly locked: boolean;
  readonly nicknames: boolean;
  /** A rated match, which nobody can join as someone else. */
  readonly isDuel?: true;
  /** The name on the asker's seat, if they have one. In a lesson, their class gives them one. */
  readonly you?: string;
  /** For a lesson: the names that can be picked, which are none unless its door is open. */
  readonly door?: readonly Absentee[];
}

/** What the teachers of a lesson know of who has come. */
export interface Attendance {
  readonly classes: readonly { readonly code: string; readonly name: string }[];
  readonly missing: readonly string[];
  /** For how much longer the door is open. */
  readonly doorMs: number;
}

/** What a pupil's card or a teacher's invitation stands for. */
export interface PassPreview {
  readonly className: string;
  /** Null for an invitation. */
  readonly pupil: string | null;
  /** The asker has that place already, or another in the same class. */
  readonly asker: "holder" | "member" | "stranger";
}

/** What anyone who has the code may know. */
export interface HomeworkInfo {
  readonly title: string;
  readonly game: string;
  readonly words: number;
  readonly countdownMs: number | null;
  readonly due: Due;
  readonly closed: boolean;
}

export interface HomeworkInvitation extends HomeworkInfo {
  /** It is for a class, and so admits nobody without a card. */
  readonly needsCard: boolean;
  readonly isTeacher: boolean;
  /** The name under which the asker has a place in it. */
  readonly you?: string;
}

export interface PupilView extends HomeworkInfo, AttemptView {
  readonly pupil: number;
  readonly name: string;
  readonly language: string;
  /** As they are for this pupil. */
  readonly rules: RunRules;
  readonly late: boolean;
  readonly inClass: boolean;
  readonly isLesson?: boolean;
  /** The words, until the attempt begins, in a homework that shows them first. */
  readonly study?: readonly object[];
}

/** A line of the teacher's list. */
export interface HomeworkSummary extends HomeworkInfo {
  readonly code: string;
  readonly createdAt: number;
  readonly pupils: number;
  readonly done: number;
  readonly class: { readonly code: string; readonly name: string } | null;
  readonly isLesson: boolean;
}

export interface HomeworkReport extends Report {
  readonly summary: HomeworkSummary;
  readonly settings: Settings;
  /** By pupil id: the rules that the teacher has set for them alone. */
  readonly adapted: Readonly<Record<number, Partial<Settings>>>;
  /** By pupil id: their own due date, where they have one. */
  readonly dueDates: Readonly<Record<number, CalendarDate>>;
  /** By pupil id: the attempt that a reset would wipe. */
  readonly attempts: readonly number[];
  /** It differs whenever the report does. */
  readonly version: string;
}

/** A line of a member's list. */
export interface Membership extends Charter {
  readonly code: string;
  readonly since: CalendarDate;
  readonly members: number;
  readonly isFounder: boolean;
}

/** All that someone with a valid invite learns before joining. */
export interface LeagueInvitation extends Charter {
  readonly invited: true;
  readonly members: number;
}

/** Who is in rated play just now. */
export interface Crowd {
  readonly waiting: number;
  readonly playing: number;
  /** Under a key: the name of someone else who waits there. */
  readonly rival: string | null;
}

/** The room of the asker's match. Null if they have to ask again. */
export interface Sought {
  readonly room: string | null;
}

/** Among those who have played that puzzle on that day. */
export interface DayPlace {
  readonly place: number;
  readonly of: number;
}
