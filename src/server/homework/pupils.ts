import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { type AttemptCommand, isLate, viewAttempt } from "../../core/modes/homework/attempt.ts";
import { classOf, pupilOf } from "../../core/modes/homework/homework.ts";
import type { HomeworkInfo, HomeworkInvitation, PupilView } from "../../protocol/answers.ts";
import type { Failure } from "../../protocol/failure.ts";
import type { HomeworkStreams, Opened } from "./streams.ts";

export function infoOf({ task, due, closed }: Opened): HomeworkInfo {
  const { words, countdownMs } = task.rules;
  return { title: task.shownTitle, game: task.game, words: words ?? 0, countdownMs, due, closed };
}

export function invitationTo(homework: Opened, holders: readonly string[]): HomeworkInvitation {
  const free = homework.closed
    ? []
    : classOf(homework).filter(({ tokenHash }) => tokenHash === null);
  const you = pupilOf(homework, holders)?.name;
  return { ...infoOf(homework), names: free.map(({ name }) => name), you };
}

export async function joinHomework(
  streams: HomeworkStreams,
  code: string,
  tokenHash: string,
  name: string,
  mayBeNew = true,
): Promise<PupilView | Failure> {
  const homework = await streams.submit(code, { type: "join", name, tokenHash, mayBeNew });
  return isRefusal(homework)
    ? homework
    : playHomework(streams, homework, [tokenHash], { type: "open" });
}

/** A closed homework takes no move, but still shows a pupil their result. */
export async function playHomework(
  streams: HomeworkStreams,
  homework: Opened,
  holders: readonly string[],
  command: AttemptCommand,
): Promise<PupilView | Failure> {
  const { closed, game, due, task } = homework;
  const pupil = pupilOf(homework, holders);
  if (!pupil) return refuse("no-such-pupil");
  if (closed && command.type !== "open") return refuse("homework-closed");
  const { state, failure } = await streams.play(
    homework,
    pupil,
    closed ? { type: "look" } : command,
  );
  if (failure) return failure;
  const studies = task.rules.study && !state.run && !closed;
  const words = studies && (await streams.wordsOf(homework)).prepared;
  return {
    ...infoOf(homework),
    ...viewAttempt(game, state, streams.now(), { closed, rules: pupil.rules }),
    ...(words && { study: words }),
    pupil: pupil.id,
    name: pupil.name,
    language: task.rules.language,
    rules: { ...task.rules, ...pupil.rules },
    late: isLate(state, due.at),
  };
}
