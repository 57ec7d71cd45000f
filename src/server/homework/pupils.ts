import { isRefusal, refuse } from "../../core/engine/refusal.ts";
import { type AttemptCommand, isLate, viewAttempt } from "../../core/homework/attempt.ts";
import { classOf, pupilWithToken } from "../../core/homework/homework.ts";
import type { Failure } from "../../protocol/api.ts";
import type { HomeworkInfo, Invitation, PupilView } from "../../protocol/homework.ts";
import type { HomeworkShelf, Opened } from "./shelf.ts";

export function infoOf({ task, due, closed }: Opened): HomeworkInfo {
  const { words, countdownMs } = task.rules;
  return { title: task.shownTitle, game: task.game, words: words ?? 0, countdownMs, due, closed };
}

export function invitationTo(homework: Opened): Invitation {
  const free = homework.closed
    ? []
    : classOf(homework).filter(({ tokenHash }) => tokenHash === null);
  return { ...infoOf(homework), names: free.map(({ name }) => name) };
}

export async function joinHomework(
  shelf: HomeworkShelf,
  code: string,
  tokenHash: string,
  name: string,
  mayBeNew = true,
): Promise<PupilView | Failure> {
  const homework = await shelf.tell(code, { type: "join", name, tokenHash, mayBeNew });
  return isRefusal(homework)
    ? homework
    : playHomework(shelf, homework, tokenHash, { type: "open" });
}

/** A closed homework takes no move, but still shows a pupil their result. */
export async function playHomework(
  shelf: HomeworkShelf,
  homework: Opened,
  tokenHash: string,
  command: AttemptCommand,
): Promise<PupilView | Failure> {
  const { closed, game, due, task } = homework;
  const pupil = pupilWithToken(homework, tokenHash);
  if (!pupil) return refuse("no-such-pupil");
  if (closed && command.type !== "open") return refuse("homework-closed");
  const { state, failure } = await shelf.play(homework, pupil, closed ? { type: "look" } : command);
  return (
    failure ?? {
      ...infoOf(homework),
      ...viewAttempt(game, state, shelf.now(), closed),
      pupil: pupil.id,
      name: pupil.name,
      language: task.rules.language,
      late: isLate(state, due.at),
    }
  );
}
