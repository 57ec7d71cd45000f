import { isRefusal, refuse } from "../../core/base/refusal.ts";
import type { Game } from "../../core/game/game.ts";
import { gameOf } from "../../core/game/game.ts";
import type { PlayedWord } from "../../core/game/result.ts";
import { GAMES } from "../../core/games/list.ts";
import {
  type Attempt,
  type AttemptCommand,
  type AttemptEvent,
  decideAttempt,
  evolveAttempt,
  isDone,
  NOT_BEGUN,
} from "../../core/modes/homework/attempt.ts";
import {
  decideHomework,
  evolveHomework,
  type Homework,
  type HomeworkCommand,
  type HomeworkEvent,
  keepsAttempt,
  NO_HOMEWORK,
  type Pupil,
  type Task,
} from "../../core/modes/homework/homework.ts";
import { upgradeAttemptEvent } from "../../core/upgrade/version-2.ts";
import type { Pack } from "../../core/words/pack.ts";
import type { Failure } from "../../protocol/failure.ts";
import { isPassing } from "../../protocol/failure.ts";
import { BYTES_PER_CHARACTER, Cache } from "../cache.ts";
import { listsOf } from "../lexicons.ts";
import { CACHE_BYTES } from "../limits.ts";
import { preparePack } from "../prepare.ts";
import { secureRandom } from "../secrets.ts";
import type { Services } from "../services.ts";
import { SharedStreams, stepOf } from "../streams/shared.ts";
import { orSweep } from "../sweep.ts";

/** What a word takes once it is prepared, beside the texts that it shares with its pack. */
const WORD_BYTES = 1000;

/** A homework that exists, as of a moment ago. */
export interface Opened extends Homework {
  readonly code: string;
  readonly task: Task;
  readonly game: Game;
  /** The number that its next commit takes. */
  readonly sequence: number;
}

export interface Words {
  readonly pack: Pack;
  readonly prepared: readonly object[];
  /** In the order of the report. */
  readonly played: readonly PlayedWord[];
  readonly bytes: number;
}

export const homeworkKey = (code: string): string => `h:${code}`;
export const teacherKey = (hash: string): string => `k:${hash}`;

export function attemptKey(code: string, { id, attempt }: Pick<Pupil, "id" | "attempt">): string {
  return `a:${code}:${id}:${attempt}`;
}

/** Where homework is kept: a stream for each, with its words as a record, and one for each attempt. */
export class HomeworkStreams {
  readonly services: Services;
  readonly now: () => number;
  readonly attempts: SharedStreams<Attempt, AttemptEvent>;
  readonly homework: SharedStreams<Homework, HomeworkEvent>;
  /** A removal may have been cut short, by a failure or by the end of the last run. */
  needsSweep = true;
  readonly #words = new Cache<Words>(CACHE_BYTES.homeworkWords);

  constructor(services: Services, now: () => number = Date.now) {
    this.services = services;
    this.now = now;
    this.homework = new SharedStreams(NO_HOMEWORK, evolveHomework, CACHE_BYTES.homework, services);
    const evolve = (attempt: Attempt, event: AttemptEvent): Attempt =>
      upgradeAttemptEvent(event).reduce(evolveAttempt, attempt);
    this.attempts = new SharedStreams(NOT_BEGUN, evolve, CACHE_BYTES.attempts, services);
  }

  /** Without a command it only reads. A deleted homework comes back too, for as long as it is stored. */
  async submit(code: string, command?: HomeworkCommand): Promise<Opened | Failure> {
    const { state, sequence, failure } = await this.homework.submit(homeworkKey(code), (homework) =>
      stepOf(command ? decideHomework(homework, command) : []),
    );
    const { task } = state;
    if (failure || !task) return failure ?? refuse("no-such-homework");
    return { ...state, code, task, sequence, game: gameOf(GAMES, task.game) };
  }

  wordsOf({ code, game, task }: Opened): Promise<Words> {
    return this.#words.get(code, async () => {
      const pack = await this.services.store.getRecord<Pack>(homeworkKey(code), wordsRecord(task));
      if (!pack) throw new Error("The words of a homework cannot be read.");
      const prepared = (await preparePack([game], pack)).words[game.id] ?? [];
      const played = prepared.map(game.describe);
      return {
        pack,
        prepared,
        played,
        bytes: BYTES_PER_CHARACTER * JSON.stringify(pack).length + WORD_BYTES * played.length,
      };
    });
  }

  /** The homework as it is now, or why the pupil's attempt is no longer part of it. */
  async #recheck(before: Opened, pupil: Pupil): Promise<Opened | Failure> {
    const last = await this.services.store.lastSequence(homeworkKey(before.code));
    const homework = last === before.sequence - 1 ? before : await this.submit(before.code);
    if (isRefusal(homework) || keepsAttempt(homework, pupil)) return homework;
    if (homework.deleted) return refuse("no-such-homework");
    return refuse(homework.pupils[pupil.id]?.removed ? "no-such-pupil" : "work-reset");
  }

  /** `opened` may be minutes old, if a move's body was slow, so it is checked again in the commit. */
  async play(
    opened: Opened,
    pupil: Pupil,
    command: AttemptCommand,
  ): Promise<{ state: Attempt; failure: Failure | null }> {
    const { code, task } = opened;
    const { store } = this.services;
    const key = attemptKey(code, pupil);
    let [homework, hasWritten] = [opened, false];
    const played = await this.attempts.submit(key, async (attempt) => {
      const current = await this.#recheck(homework, pupil);
      if (isRefusal(current)) return stepOf(current);
      homework = current;
      if (current.pupils[pupil.id]?.tokenHash !== pupil.tokenHash)
        return stepOf(refuse("no-such-pupil"));
      if (current.closed && command.type !== "look") return stepOf(refuse("homework-closed"));
      const [{ prepared }, lists] = [
        await this.wordsOf(current),
        await listsOf(task.rules.language),
      ];
      const words = current.game.source(task.rules, lists, prepared, secureRandom);
      const context = { now: this.now(), random: secureRandom, words };
      const { events, refusal } = decideAttempt(task, attempt, command, context);
      hasWritten ||= events.length > 0;
      return { events, failure: refusal as Failure | null };
    });
    // A removal may have passed between the decision and its commit, and so have missed the move.
    const after = hasWritten ? await this.#recheck(homework, pupil).catch(() => null) : homework;
    if (!after || (isRefusal(after) && isPassing(after))) this.needsSweep = true;
    else if (isRefusal(after)) {
      await orSweep(this, () => store.wipe([key]));
      return { state: NOT_BEGUN, failure: after };
    }
    // The teacher's list counts these notes. One that is lost is made at the next visit, or by the report.
    if (isDone(played.state) && !pupil.done)
      await this.submit(code, { type: "note-done", pupil: pupil.id, attempt: pupil.attempt });
    return played;
  }
}

/** Two teachers could draw one code at the same moment, and must not overwrite each other's words. */
export function wordsRecord({ teacherHash, createdAt }: Task): string {
  return `words/${teacherHash.slice(0, 8)}${createdAt}`;
}
