import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { type AttemptCommand, isLate } from "../../core/modes/homework/attempt.ts";
import type { Pupil } from "../../core/modes/homework/homework.ts";
import { countDropped, countdownOf, dueOf, pupilOf } from "../../core/modes/homework/homework.ts";
import { markAttempts, viewAttempt } from "../../core/modes/homework/marking.ts";
import { newNickname } from "../../core/room/nicknames.ts";
import { isRude } from "../../core/words/rude.ts";
import type { HomeworkInfo, HomeworkInvitation, PupilView } from "../../protocol/answers.ts";
import type { Failure } from "../../protocol/failure.ts";
import { listsOf } from "../lexicons.ts";
import { secureRandom } from "../secrets.ts";
import { type HomeworkStreams, type Opened, teaches } from "./streams.ts";

/** With a pupil, the date and the countdown are their own. */
export function infoOf(homework: Opened, pupil?: Pupil): HomeworkInfo {
  const { task, closed, corrections } = homework;
  return {
    title: task.shownTitle,
    game: task.game,
    words: (task.rules.words ?? 0) - countDropped(corrections),
    countdownMs: countdownOf(task, pupil),
    due: dueOf(homework, pupil),
    closed,
  };
}

export function invitationTo(homework: Opened, holders: readonly string[]): HomeworkInvitation {
  const pupil = pupilOf(homework, holders);
  return {
    ...infoOf(homework, pupil),
    needsCard: homework.class !== null,
    isTeacher: teaches(homework, holders),
    you: pupil?.name,
  };
}

/** A name that is rude in the language of the words, or in the teacher's own, becomes a nickname. */
async function decentName({ task }: Opened, name: string): Promise<string> {
  for (const language of [task.settings.language, task.rules.language]) {
    const lists = await listsOf(language);
    if (isRude(name, language, lists))
      return newNickname(() => false, { lists, random: secureRandom });
  }
  return name;
}

export async function joinHomework(
  streams: HomeworkStreams,
  opened: Opened,
  holder: string,
  typed: string,
): Promise<PupilView | Failure> {
  const name = await decentName(opened, typed);
  const homework = await streams.submit(opened.code, { type: "join", name, holder });
  return isRefusal(homework)
    ? homework
    : playHomework(streams, homework, [holder], { type: "open" });
}

/** A closed homework takes no move, but still shows a pupil their result. */
export async function playHomework(
  streams: HomeworkStreams,
  homework: Opened,
  holders: readonly string[],
  command: AttemptCommand,
): Promise<PupilView | Failure> {
  const { closed, task } = homework;
  const pupil = pupilOf(homework, holders);
  if (!pupil) return refuse("no-such-pupil");
  if (closed && command.type !== "open") return refuse("homework-closed");
  const sent = closed ? ({ type: "look" } as const) : command;
  const { state, failure } = await streams.play(homework, pupil, sent, holders);
  if (failure) return failure;
  const words = await streams.wordsOf(homework);
  const merged = await streams.mergedInto(homework, pupil);
  return {
    ...infoOf(homework, pupil),
    ...viewAttempt(words, [state, ...merged], streams.now(), { closed, rules: pupil.rules }),
    ...(task.rules.study && !state.run && !closed && { study: words.prepared }),
    ...(task.match && { words: markAttempts(words, [state]).length, isLesson: true }),
    pupil: pupil.id,
    name: pupil.name,
    language: task.rules.language,
    rules: { ...task.rules, ...pupil.rules },
    late: isLate(state, dueOf(homework, pupil).at),
    inClass: homework.class !== null,
  };
}
