// A match of a lesson goes into the markbook as homework that is closed, with each pupil's results in
// the place of an attempt. So it has the same report, outlasts its room, and is deleted in the same way.

import { seededRandom } from "../../core/base/random.ts";
import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { type ClassEvent, isThere, registerOf } from "../../core/class/class.ts";
import { seatsAmong } from "../../core/class/lesson.ts";
import { gameOf } from "../../core/game/game.ts";
import { settingsFrom } from "../../core/game/rules.ts";
import { codeOf } from "../../core/languages/language.ts";
import { type Match, playerAt } from "../../core/match/match.ts";
import type { AttemptEvent } from "../../core/modes/homework/attempt.ts";
import { MAX_HOMEWORK_WORDS } from "../../core/modes/homework/limits.ts";
import { countWords } from "../../core/room/report.ts";
import { type Lesson, memberWithToken, type Room, runningMatch } from "../../core/room/state.ts";
import type { Answer, Failure } from "../../protocol/failure.ts";
import { claimFreeCode } from "../free-code.ts";
import { finishRemovals } from "../homework/removals.ts";
import { attemptKey, type HomeworkStreams } from "../homework/streams.ts";
import { planHomework, storeWords } from "../homework/teachers.ts";
import type { RoomRunner } from "../rooms/runner.ts";
import { paidBy } from "../storage/payer.ts";
import type { FoundClass } from "./streams.ts";

interface Played {
  readonly room: Room;
  readonly lesson: Lesson;
  readonly match: Match;
  readonly id: string;
}

/** Gives its code, unless nobody of the class answered a word. Each step can be repeated. */
async function record(
  streams: HomeworkStreams,
  group: FoundClass,
  { room, lesson, match, id }: Played,
): Answer<{ code?: string }> {
  const { games, store } = streams.services;
  const game = gameOf(games, match.game);
  const entries = game
    .playedWords(match)
    .slice(0, Math.min(MAX_HOMEWORK_WORDS, countWords(games, match)));
  const seatsOf = seatsAmong(
    await Promise.all(lesson.classes.map((code) => streams.classes.current(code))),
  );
  const lines = registerOf(group).flatMap((pupil) => {
    const [player] = seatsOf(group.code, pupil).flatMap(
      (key) => playerAt(match, memberWithToken(room, key)?.seat ?? -1) ?? [],
    );
    const results = (player ? game.results(match, player) : []).flatMap((result) => {
      const word = entries[result.number];
      return word ? { ...result, word } : [];
    });
    return results.length > 0 ? { pupil: pupil.id, results } : [];
  });
  if (lines.length === 0) return {};
  const now = streams.now();
  const plan = await planHomework(streams, group.teachers[0]?.holder ?? "", {
    title: (room.fromPack && room.pack?.name) || "",
    game: game.id,
    settings: settingsFrom(game.alone.homework.rules, match.rules),
    pack: { language: codeOf(match.rules.language), entries },
    due: { date: lesson.date, at: now },
  });
  if (isRefusal(plan)) return plan;
  let task = { ...plan.task, match: id };
  const claim = async (code: string): Promise<object> => {
    const earlier = await streams.open(code);
    if (isRefusal(earlier) || earlier.task.match !== id)
      return streams.submit(code, {
        type: "set",
        task,
        due: { ...plan.due, at: task.createdAt },
        class: group.code,
      });
    task = { ...earlier.task, match: id };
    return earlier;
  };
  // A second try draws the same code, and so finds what the first has left.
  const made = await claimFreeCode("h", claim, seededRandom(id));
  if (isRefusal(made)) return made;
  const saved = await Promise.all([
    storeWords(streams, made.code, { ...plan, task }),
    ...lines.map(async ({ pupil, results }) => {
      const event: AttemptEvent = { type: "recorded", wallAt: task.createdAt, results };
      return (
        (await store.append(attemptKey(made.code, { id: pupil, attempt: 0 }), 0, [event])) !==
        "failed"
      );
    }),
    ...lines.map(async ({ pupil }) => {
      const noted = await streams.submit(made.code, { type: "note-done", pupil, attempt: 0 });
      return !isRefusal(noted);
    }),
  ]);
  // A pupil may have been removed meanwhile.
  const homework = await streams.open(made.code);
  if (!isRefusal(homework)) await finishRemovals(streams, homework);
  return saved.includes(false) ? refuse("not-saved") : made;
}

/** Files the room's matches up to one, which may still be running. False if that has to be tried again. */
async function fileLesson(
  streams: HomeworkStreams,
  code: string,
  { room, archive }: RoomRunner,
  last: number,
): Promise<boolean> {
  const { classes } = streams;
  const { lesson } = room;
  for (const classCode of lesson?.classes ?? []) {
    const group = await classes.current(classCode);
    if (!lesson || !isThere(group) || group.lesson?.room !== code) continue;
    for (let number = group.lesson.filed + 1; number <= last; number++) {
      const match =
        (number === room.matchNumber && room.match) || (await archive.finished(number))?.match;
      const id = [classCode, code, lesson.openedAt, number].join("/");
      const made: { code?: string } | Failure = match
        ? await record(streams, group, { room, lesson, match, id })
        : {};
      if (isRefusal(made)) return false;
      const filed = await classes.submit(classCode, (state): ClassEvent[] => {
        if (state.lesson?.room !== code || state.lesson.filed >= number) return [];
        const added = made.code ? [{ type: "work-added", code: made.code } as const] : [];
        return [...added, { type: "lesson-changed", changes: { filed: number } }];
      });
      if (isRefusal(filed)) return false;
    }
  }
  return true;
}

/** Keeps the markbooks up to date with one lesson's room. */
export class LessonRecord {
  readonly #runner: RoomRunner;
  readonly #file: (last: number) => Promise<boolean>;
  #filed = 0;
  #filing: Promise<unknown> | null = null;

  constructor(streams: HomeworkStreams, code: string, runner: RoomRunner) {
    this.#runner = runner;
    this.#file = (last) =>
      paidBy(runner.payer, () => fileLesson(streams, code, runner, last)).catch((error) => {
        runner.services.log.warn({ err: error }, "a lesson cannot be filed yet");
        return false;
      });
  }

  /** Call it after each commit. What fails is tried again after the next, and when the lesson ends. */
  update(): void {
    const { room } = this.#runner;
    const last = room.matchNumber - (runningMatch(room) ? 1 : 0);
    if (this.#filing || last <= this.#filed) return;
    this.#filing = this.#file(last).then((isFiled) => {
      this.#filing = null;
      if (!isFiled) return;
      this.#filed = last;
      this.update();
    });
  }

  /** A match that is still running counts with the words that are over. */
  async finish(): Promise<boolean> {
    while (this.#filing) await this.#filing;
    return this.#file(this.#runner.room.matchNumber);
  }
}
