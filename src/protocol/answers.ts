import type { CalendarDate } from "../core/base/dates.ts";
import type { Settings } from "../core/game/rules.ts";
import type { RunRules } from "../core/game/run.ts";
import type { Charter } from "../core/league/league.ts";
import type { AttemptView } from "../core/modes/homework/attempt.ts";
import type { Due } from "../core/modes/homework/commands.ts";
import type { Report } from "../core/report/report.ts";

export interface ServerInfo {
  /** False if the server listens on loopback only. */
  readonly open: boolean;
  /** Where other devices reach it, such as http://192.168.1.20:3000, best first. */
  readonly origins: readonly string[];
  readonly keepDays?: { readonly rooms: number; readonly homework: number };
}

export interface RoomInfo {
  readonly locked: boolean;
  readonly nicknames: boolean;
  /** The name on the asker's seat, if they have one. */
  readonly you?: string;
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
  /** The names on the class list that nobody has picked. */
  readonly names: readonly string[];
  /** The name under which the asker has begun it. */
  readonly you?: string;
}

export interface PupilView extends HomeworkInfo, AttemptView {
  readonly pupil: number;
  readonly name: string;
  readonly language: string;
  /** As they are for this pupil. */
  readonly rules: RunRules;
  readonly late: boolean;
  /** The words, until the attempt begins, in a homework that shows them first. */
  readonly study?: readonly object[];
}

/** A line of the teacher's list. */
export interface HomeworkSummary extends HomeworkInfo {
  readonly code: string;
  readonly createdAt: number;
  readonly pupils: number;
  readonly done: number;
}

export interface HomeworkReport extends Report {
  readonly summary: HomeworkSummary;
  readonly settings: Settings;
  /** By pupil id: the rules that the teacher has set for them alone. */
  readonly adapted: Readonly<Record<number, Partial<Settings>>>;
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

/** Among those who have played that puzzle on that day. */
export interface DayPlace {
  readonly place: number;
  readonly of: number;
}
