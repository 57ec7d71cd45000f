import { type Refusal, refuse } from "../../base/refusal.ts";
import { type Game, gameOf } from "../../game/game.ts";
import { followsBook } from "../../game/rules.ts";
import { GAMES } from "../../games/list.ts";
import { distinctName, findNameFault } from "../../room/names.ts";
import { cleanText } from "../../words/clean.ts";
import type { TeacherOrder } from "./commands.ts";
import type { Homework, HomeworkEvent, Pupil, Task } from "./homework.ts";
import { countDropped, newPupil, pupilOf, pupilsOf } from "./homework.ts";
import { MAX_PLACES, MAX_PUPILS } from "./limits.ts";

type WordChange = Extract<HomeworkEvent, { type: "word-changed" }>;

export type HomeworkCommand =
  | Exclude<TeacherOrder, { type: "correct-word" | "drop-word" }>
  | Extract<HomeworkEvent, { type: "set" | "class-set" }>
  | WordChange
  | { readonly type: "join"; readonly name: string; readonly holder: string }
  | { readonly type: "note-done"; readonly pupil: number; readonly attempt: number };

export type HomeworkRefusal = Refusal<
  | "bad-request"
  | "no-such-homework"
  | "homework-closed"
  | "homework-full"
  | "no-such-pupil"
  | "not-in-class"
  | "work-reset"
  | "not-teacher"
  | "too-many-words"
  | "no-such-word"
  | "word-unsuited"
  | "word-twice"
  | "last-word"
  | "bad-date"
  | "due-too-far"
  | "code-taken"
  | "bad-name"
  | "name-too-long"
>;

type Decided = HomeworkEvent[] | HomeworkRefusal;

/** In a class, these are done to the class itself. */
const WITHOUT_CLASS: readonly HomeworkCommand["type"][] = ["join", "rename", "remove", "merge"];

function changed(id: number, changes: Partial<Pupil>): HomeworkEvent {
  return { type: "pupil-changed", id, changes };
}

export function maySetForOnePupil({ homework }: Game, rules: object): boolean {
  const isAllowed = Object.keys(rules).every((name) => homework.forOnePupil?.includes(name));
  return isAllowed && followsBook(homework.rules, rules);
}

export function decideHomework(homework: Homework, command: HomeworkCommand): Decided {
  const { task, deleted } = homework;
  if (command.type === "set") {
    if (task || deleted) return refuse("code-taken");
    return command.task.match ? [command, { type: "closed", closed: true }] : [command];
  }
  // A removal may be repeated, in case its answer was lost.
  if (deleted && command.type === "delete") return [];
  if (!task || deleted) return refuse("no-such-homework");
  if (homework.class && WITHOUT_CLASS.includes(command.type)) return refuse("not-in-class");
  if (task.match && (command.type === "close" || command.type === "move-due"))
    return refuse("bad-request");
  switch (command.type) {
    case "class-set":
      return homework.class ? [] : [command];
    case "join":
      return join(homework, command.name, command.holder);
    case "close":
      return [{ type: "closed", closed: command.closed }];
    case "delete":
      return [{ type: "deleted" }];
    case "word-changed":
      return changeWord(homework, task, command);
    case "note-done": {
      const { id, attempt, done } = homework.pupils[command.pupil] ?? newPupil(command.pupil);
      return command.attempt === attempt && !done ? [changed(id, { done: true })] : [];
    }
    case "remove":
      return pupilsOf(homework)
        .filter(({ id }) => command.pupils.includes(id))
        .map(({ id }) => changed(id, { removed: true }));
    default:
      if (command.type === "move-due" && command.pupil === undefined)
        return [{ type: "due-moved", due: command.due }];
      return decideForPupil(homework, task, command);
  }
}

function decideForPupil(
  homework: Homework,
  task: Task,
  command: Extract<TeacherOrder, { type: "move-due" } | { pupil: number }>,
): Decided {
  const pupil = homework.pupils[command.pupil ?? -1];
  if (!pupil || pupil.removed) return refuse("no-such-pupil");
  const { id, attempt } = pupil;
  switch (command.type) {
    case "move-due":
      return [changed(id, { due: command.due })];
    case "rename": {
      const name = cleanText(command.name);
      return findNameFault(name) ?? [changed(id, { name: nameAmong(homework, name, pupil) })];
    }
    case "merge":
      return merge(pupil, homework.pupils[command.other]);
    case "reset":
      return command.attempt === attempt
        ? [changed(id, { attempt: attempt + 1, done: false, merged: [] })]
        : [];
    case "adapt":
      return maySetForOnePupil(gameOf(GAMES, task.game), command.rules)
        ? [changed(id, { rules: { ...pupil.rules, ...command.rules } })]
        : refuse("bad-request");
  }
}

/** Only the very same name gets a number: Ella and Elia are two children. */
function nameAmong(homework: Homework, name: string, self?: Pupil): string {
  const others = pupilsOf(homework).flatMap((pupil) => (pupil === self ? [] : pupil.name));
  return distinctName(name, others, (each) => each.toLowerCase());
}

function join(homework: Homework, typed: string, holder: string): Decided {
  const [name, id] = [cleanText(typed), homework.pupils.length];
  if (pupilOf(homework, [holder])) return [];
  if (homework.closed) return refuse("homework-closed");
  if (pupilsOf(homework).length >= MAX_PUPILS || id >= MAX_PLACES) return refuse("homework-full");
  return (
    findNameFault(name) ?? [changed(id, { name: nameAmong(homework, name), holders: [holder] })]
  );
}

/** The name is that of the earlier entry, which has no number behind it. */
function merge(pupil: Pupil, other: Pupil | undefined): Decided {
  const { id, merged = [] } = pupil;
  if (other && merged.includes(other.id)) return [];
  if (!other || other.removed || other === pupil) return refuse("no-such-pupil");
  return [
    changed(other.id, { removed: true }),
    changed(id, {
      name: (id < other.id ? pupil : other).name,
      holders: [...pupil.holders, ...other.holders],
      merged: [...merged, other.id, ...(other.merged ?? [])],
    }),
  ];
}

function changeWord({ corrections }: Homework, { rules }: Task, change: WordChange): Decided {
  if (corrections.get(change.id) === null) return change.entry ? refuse("no-such-word") : [];
  const isLast = countDropped(corrections) + 1 === rules.words;
  return isLast && !change.entry ? refuse("last-word") : [change];
}
