import { type Game, gameOf, type PlayedWord } from "../../core/engine/game.ts";
import { refuse } from "../../core/engine/refusal.ts";
import {
  type Attempt,
  type AttemptCommand,
  type AttemptEvent,
  decideAttempt,
  evolveAttempt,
  isDone,
  NOT_BEGUN,
} from "../../core/homework/attempt.ts";
import {
  decideHomework,
  evolveHomework,
  type Homework,
  type HomeworkCommand,
  type HomeworkEvent,
  NO_HOMEWORK,
  type Pupil,
  type Task,
} from "../../core/homework/homework.ts";
import type { Pack } from "../../core/words/pack.ts";
import type { Failure } from "../../protocol/api.ts";
import { listsOf } from "../lexicons.ts";
import { secureRandom } from "../secrets.ts";
import type { Services } from "../services.ts";
import { Recent } from "../streams/recent.ts";
import { SharedStreams, stepOf } from "../streams/shared.ts";

const KEPT = { homework: 500, attempts: 5000, words: 200 };

/** A homework that exists, as of a moment ago. */
export interface Opened extends Homework {
  readonly code: string;
  readonly task: Task;
  readonly game: Game;
}

export interface Words {
  readonly pack: Pack;
  readonly prepared: readonly unknown[];
  /** In the order of the report. */
  readonly played: readonly PlayedWord[];
}

export const homeworkKey = (code: string): string => `h:${code}`;
export const teacherKey = (hash: string): string => `k:${hash}`;

export function attemptKey(code: string, { id, attempt }: Pick<Pupil, "id" | "attempt">): string {
  return `a:${code}:${id}:${attempt}`;
}

/** Of every attempt that a pupil has had. */
export function attemptKeys(code: string, { id, attempt }: Pupil): string[] {
  return Array.from({ length: attempt + 1 }, (_, each) => attemptKey(code, { id, attempt: each }));
}

/** Where homework is kept: a stream for each, with its words as a record, and one for each attempt. */
export class HomeworkShelf {
  readonly services: Services;
  readonly now: () => number;
  readonly attempts: SharedStreams<Attempt, AttemptEvent>;
  readonly #homework: SharedStreams<Homework, HomeworkEvent>;
  readonly #words = new Recent<Promise<Words>>(KEPT.words);

  constructor(services: Services, now: () => number = Date.now) {
    this.services = services;
    this.now = now;
    this.#homework = new SharedStreams(NO_HOMEWORK, evolveHomework, KEPT.homework, services);
    const evolve = (attempt: Attempt, event: AttemptEvent): Attempt =>
      evolveAttempt(services.games, attempt, event);
    this.attempts = new SharedStreams(NOT_BEGUN, evolve, KEPT.attempts, services);
  }

  /** Without a command it only reads. A deleted homework comes back too, for as long as it is stored. */
  async tell(code: string, command?: HomeworkCommand): Promise<Opened | Failure> {
    const { state, failure } = await this.#homework.submit(homeworkKey(code), (homework) =>
      stepOf(command ? decideHomework(homework, command) : []),
    );
    const { task } = state;
    if (!task) this.#homework.forget(homeworkKey(code));
    if (failure || !task) return failure ?? refuse("no-such-homework");
    return { ...state, code, task, game: gameOf(this.services.games, task.game) };
  }

  wordsOf({ code, game, task }: Opened): Promise<Words> {
    return this.#words.use(code, async () => {
      const pack = await this.services.store
        .getRecord<Pack>(homeworkKey(code), wordsRecord(task))
        .catch(() => null);
      if (!pack) {
        this.#words.forget(code);
        throw new Error("The words of a homework cannot be read.");
      }
      const prepared = game.prepare(pack);
      return { pack, prepared, played: prepared.map(game.homework.describe) };
    });
  }

  async play(
    homework: Opened,
    pupil: Pupil,
    command: AttemptCommand,
  ): Promise<{ state: Attempt; failure: Failure | null }> {
    const { code, task } = homework;
    const [{ prepared }, lists] = await Promise.all([
      this.wordsOf(homework),
      listsOf(task.rules.language),
    ]);
    const played = await this.attempts.submit(attemptKey(code, pupil), (attempt) => {
      const context = { now: this.now(), random: secureRandom, lists, pack: prepared, history: [] };
      const { events, refusal } = decideAttempt(
        this.services.games,
        task,
        attempt,
        command,
        context,
      );
      return { events, failure: refusal as Failure | null };
    });
    // The teacher's list counts these notes. One that is lost is made at the next visit, or by the report.
    if (isDone(played.state) && !pupil.done)
      await this.tell(code, { type: "note-done", pupil: pupil.id, attempt: pupil.attempt });
    return played;
  }

  /** In an order that can be run again after a crash. Only the mark of its deletion stays. */
  async wipe({ code, task, pupils }: Opened): Promise<void> {
    const { store } = this.services;
    await store.wipe(pupils.flatMap((pupil) => attemptKeys(code, pupil)));
    await store.wipe([homeworkKey(code)], true);
    await store.deleteRecord(teacherKey(task.teacherHash), code);
    this.#words.forget(code);
  }
}

/** Two teachers could draw one code at the same moment, and must not overwrite each other's words. */
export function wordsRecord({ teacherHash, createdAt }: Task): string {
  return `words/${teacherHash.slice(0, 8)}${createdAt}`;
}
