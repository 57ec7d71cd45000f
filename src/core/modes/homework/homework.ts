import { type Refusal, refuse } from "../../base/refusal.ts";
import { gameOf } from "../../game/game.ts";
import { followsBook, type Settings } from "../../game/rules.ts";
import type { RunRules } from "../../game/run.ts";
import { GAMES } from "../../games/list.ts";
import {
  cleanName,
  distinctName,
  findNameFault,
  MAX_NAME_LENGTH,
  numberRepeats,
} from "../../room/names.ts";
import type { Due, TeacherOrder } from "./commands.ts";

export const MAX_PUPILS = 1000;
export const MAX_HOMEWORK_WORDS = 500;
/** Removed pupils count too. */
const MAX_PLACES = 2 * MAX_PUPILS;

/** What the teacher has set. The words are stored apart. */
export interface Task {
  readonly teacherHash: string;
  readonly title: string;
  /** Empty if the title would give a word away. */
  readonly shownTitle: string;
  readonly game: string;
  readonly settings: Settings;
  readonly rules: RunRules;
  readonly createdAt: number;
}

export interface Pupil {
  readonly id: number;
  readonly name: string;
  /** Null for a name on the class list that nobody has picked. */
  readonly tokenHash: string | null;
  /** Counts from 0. Each reset begins another. */
  readonly attempt: number;
  /** What the teacher has set for this pupil alone. */
  readonly rules?: Partial<Settings>;
  readonly done: boolean;
  readonly removed: boolean;
}

export interface Homework {
  /** Null until it is set. */
  readonly task: Task | null;
  readonly due: Due;
  readonly closed: boolean;
  readonly deleted: boolean;
  /** By id. */
  readonly pupils: readonly Pupil[];
}

export const NO_HOMEWORK: Homework = {
  task: null,
  due: { date: "", at: 0 },
  closed: false,
  deleted: false,
  pupils: [],
};

export type HomeworkEvent =
  | {
      readonly type: "set";
      readonly task: Task;
      readonly due: Due;
      readonly names: readonly string[];
    }
  | { readonly type: "due-moved"; readonly due: Due }
  | { readonly type: "closed"; readonly closed: boolean }
  | { readonly type: "deleted" }
  | { readonly type: "pupil-changed"; readonly id: number; readonly changes: Partial<Pupil> };

interface Join {
  readonly type: "join";
  readonly name: string;
  readonly tokenHash: string;
  /** Without it, only a name on the class list can be taken. */
  readonly mayBeNew: boolean;
}

export type HomeworkCommand =
  | TeacherOrder
  | Extract<HomeworkEvent, { type: "set" }>
  | Join
  | { readonly type: "note-done"; readonly pupil: number; readonly attempt: number };

export type HomeworkRefusal = Refusal<
  | "bad-request"
  | "no-such-homework"
  | "homework-closed"
  | "homework-full"
  | "too-many-joins"
  | "no-such-pupil"
  | "work-reset"
  | "not-teacher"
  | "too-many-words"
  | "code-taken"
  | "bad-name"
  | "name-too-long"
>;

export function classOf({ pupils }: Homework): Pupil[] {
  return pupils.filter(({ removed }) => !removed);
}

/** `holders` are the hashes that one person holds. Where two of them have begun, the first counts. */
export function pupilOf(homework: Homework, holders: readonly string[]): Pupil | undefined {
  const own = classOf(homework).filter(({ tokenHash }) => tokenHash && holders.includes(tokenHash));
  return holders.flatMap((hash) => own.filter(({ tokenHash }) => tokenHash === hash))[0];
}

/** The name on the class list that nobody has picked yet. */
export function listedAs(homework: Homework, typed: string): Pupil | undefined {
  const name = cleanName(typed).toLowerCase();
  return classOf(homework).find(
    (pupil) => pupil.tokenHash === null && pupil.name.toLowerCase() === name,
  );
}

/** False once the homework is deleted, or the pupil is removed or reset. */
export function keepsAttempt(
  { deleted, pupils }: Homework,
  { id, attempt }: Pick<Pupil, "id" | "attempt">,
): boolean {
  return !deleted && pupils[id]?.removed === false && pupils[id].attempt === attempt;
}

export function decideHomework(
  homework: Homework,
  command: HomeworkCommand,
): HomeworkEvent[] | HomeworkRefusal {
  if (command.type === "set") {
    if (homework.task || homework.deleted) return refuse("code-taken");
    if (command.names.length > MAX_PUPILS) return refuse("homework-full");
    // A long name on a list is cut short, since refusing it would hold up the whole class.
    const names = command.names.map((name) =>
      cleanName([...cleanName(name)].slice(0, MAX_NAME_LENGTH).join("")),
    );
    return [{ ...command, names: numberRepeats(names.filter(Boolean)) }];
  }
  // A removal may be repeated, in case its answer was lost.
  if (homework.deleted && command.type === "delete") return [];
  if (!homework.task || homework.deleted) return refuse("no-such-homework");
  if (command.type === "join") return join(homework, command);
  if (command.type === "move-due") return [{ type: "due-moved", due: command.due }];
  if (command.type === "close") return [{ type: "closed", closed: command.closed }];
  if (command.type === "delete") return [{ type: "deleted" }];

  const pupil = homework.pupils[command.pupil];
  if (pupil?.removed && command.type === "remove") return [];
  if (!pupil || pupil.removed) return refuse("no-such-pupil");
  const change = (changes: Partial<Pupil>): HomeworkEvent[] => [
    { type: "pupil-changed", id: pupil.id, changes },
  ];
  switch (command.type) {
    case "rename": {
      const name = cleanName(command.name);
      const others = classOf(homework).filter((other) => other !== pupil);
      return (
        findNameFault(name) ??
        change({
          name: distinctName(
            name,
            others.map((other) => other.name),
          ),
        })
      );
    }
    case "remove":
      return change({ removed: true });
    case "reset":
      return command.attempt === pupil.attempt
        ? change({ attempt: pupil.attempt + 1, done: false })
        : [];
    case "adapt": {
      const { rules, forOnePupil = [] } = gameOf(GAMES, homework.task.game).homework;
      const isAllowed = Object.keys(command.rules).every((name) => forOnePupil.includes(name));
      return isAllowed && followsBook(rules, command.rules)
        ? change({ rules: { ...pupil.rules, ...command.rules } })
        : refuse("bad-request");
    }
    case "release":
      return change({ tokenHash: null });
    case "note-done":
      return command.attempt === pupil.attempt && !pupil.done ? change({ done: true }) : [];
  }
}

/** A name on the class list goes to the first who gives it. Any other makes a new pupil. */
function join(
  homework: Homework,
  { name: typed, tokenHash, mayBeNew }: Join,
): HomeworkEvent[] | HomeworkRefusal {
  const name = cleanName(typed);
  if (pupilOf(homework, [tokenHash])) return [];
  if (homework.closed) return refuse("homework-closed");
  const fault = findNameFault(name);
  if (fault) return fault;
  const pupils = classOf(homework);
  const listed = listedAs(homework, name);
  if (listed) return [{ type: "pupil-changed", id: listed.id, changes: { tokenHash } }];
  if (!mayBeNew) return refuse("too-many-joins");
  if (pupils.length >= MAX_PUPILS || homework.pupils.length >= MAX_PLACES)
    return refuse("homework-full");
  const changes = {
    name: distinctName(
      name,
      pupils.map((pupil) => pupil.name),
    ),
    tokenHash,
  };
  return [{ type: "pupil-changed", id: homework.pupils.length, changes }];
}

function newPupil(name: string, id: number): Pupil {
  return { id, name, tokenHash: null, attempt: 0, done: false, removed: false };
}

export function evolveHomework(homework: Homework, event: HomeworkEvent): Homework {
  switch (event.type) {
    case "set":
      return { ...homework, task: event.task, due: event.due, pupils: event.names.map(newPupil) };
    case "due-moved":
      return { ...homework, due: event.due };
    case "closed":
      return { ...homework, closed: event.closed };
    case "deleted":
      return { ...homework, deleted: true };
    case "pupil-changed": {
      const pupils = [...homework.pupils];
      pupils[event.id] = { ...(pupils[event.id] ?? newPupil("", event.id)), ...event.changes };
      return { ...homework, pupils };
    }
  }
}
