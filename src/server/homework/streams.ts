import { LRUCache } from "lru-cache";
import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { type SchoolClass, teacherOf } from "../../core/class/class.ts";
import { withClass } from "../../core/class/homework.ts";
import type { Game } from "../../core/game/game.ts";
import { gameOf } from "../../core/game/game.ts";
import type { PlayedWord } from "../../core/game/result.ts";
import { GAMES } from "../../core/games/list.ts";
import type { Attempt, AttemptCommand, AttemptEvent } from "../../core/modes/homework/attempt.ts";
import { decideAttempt, evolveAttempt, NOT_BEGUN } from "../../core/modes/homework/attempt.ts";
import { decideHomework, type HomeworkCommand } from "../../core/modes/homework/decide.ts";
import type { Homework, HomeworkEvent, Pupil, Task } from "../../core/modes/homework/homework.ts";
import {
  countdownOf,
  evolveHomework,
  keepsAttempt,
  NO_HOMEWORK,
  pupilOf,
} from "../../core/modes/homework/homework.ts";
import type { MarkScheme } from "../../core/modes/homework/marking.ts";
import { isDone, withCorrections, withCurrentWords } from "../../core/modes/homework/marking.ts";
import { upgradeAttemptEvent, upgradeHomeworkEvent } from "../../core/upgrade/version-2.ts";
import { idOf, type Pack } from "../../core/words/pack.ts";
import type { Failure } from "../../protocol/failure.ts";
import { isPassing } from "../../protocol/failure.ts";
import { BYTES_PER_CHARACTER, Cache } from "../cache.ts";
import { ClassStreams, classKey } from "../classes/streams.ts";
import { listsOf } from "../lexicons.ts";
import { CACHE_BYTES } from "../limits.ts";
import { preparePack } from "../prepare.ts";
import { secureRandom } from "../secrets.ts";
import type { Services } from "../services.ts";
import type { Head } from "../streams/commit-loop.ts";
import { SharedStreams, stepOf } from "../streams/shared.ts";
import { unlessUnchanged } from "../streams/unchanged.ts";
import { orSweep } from "../sweep.ts";

/** What a word takes once it is prepared, beside the texts that it shares with its pack. */
const WORD_BYTES = 1000;
/** Each takes up to 200 kB with its class. */
const HOMEWORK_IN_PLAY = 50;

interface InClass extends Homework {
  /** Its class, as of the same moment. */
  readonly group: SchoolClass | null;
}

/** A homework that exists, as of a moment ago. */
export interface Opened extends InClass {
  readonly code: string;
  readonly task: Task;
  readonly game: Game;
  /** The number that its next commit takes. */
  readonly sequence: number;
}

/** As they are after the teacher's corrections. */
export interface Words extends MarkScheme {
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
  readonly classes: ClassStreams;
  /** A removal may have been cut short, by a failure or by the end of the last run. */
  needsSweep = true;
  readonly #words = new Cache<Words>(CACHE_BYTES.homeworkWords);
  /** Each move asks for it several times, and a class may have a thousand pupils. */
  readonly #lastInClass = new LRUCache<Homework, InClass>({ max: HOMEWORK_IN_PLAY });

  constructor(services: Services, now: () => number = Date.now) {
    this.services = services;
    this.now = now;
    this.classes = new ClassStreams(services, now);
    const evolveStored = (homework: Homework, event: HomeworkEvent): Homework =>
      upgradeHomeworkEvent(event).reduce(evolveHomework, homework);
    this.homework = new SharedStreams(NO_HOMEWORK, evolveStored, CACHE_BYTES.homework, services, {
      kind: "homework",
      isThere: ({ task, deleted }) => task !== null && !deleted,
    });
    const evolve = (attempt: Attempt, event: AttemptEvent): Attempt =>
      upgradeAttemptEvent(event).reduce(evolveAttempt, attempt);
    this.attempts = new SharedStreams(NOT_BEGUN, evolve, CACHE_BYTES.attempts, services);
  }

  /** With the pupils of its class, if it has one. */
  async inClass(homework: Homework): Promise<InClass> {
    if (!homework.class) return { ...homework, group: null };
    const group = await this.classes.streams.current(classKey(homework.class));
    const last = this.#lastInClass.get(homework);
    if (last?.group === group) return last;
    const joined = { ...withClass(homework, group), group };
    this.#lastInClass.set(homework, joined);
    return joined;
  }

  async #opened(code: string, { state, sequence }: Head<Homework>): Promise<Opened | Failure> {
    const { task } = state;
    if (!task) return refuse("no-such-homework");
    return { ...(await this.inClass(state)), code, task, sequence, game: gameOf(GAMES, task.game) };
  }

  /** A deleted homework comes back too, for as long as it is stored. */
  async open(code: string): Promise<Opened | Failure> {
    return this.#opened(code, await this.homework.headOf(homeworkKey(code)));
  }

  /** With `by`, the command is taken only if that person is its teacher as it is decided. */
  async submit(
    code: string,
    command: HomeworkCommand,
    by?: readonly string[],
  ): Promise<Opened | Failure> {
    const { failure, ...head } = await this.homework.submit(homeworkKey(code), async (stored) => {
      // A whole class may finish in one commit, and that note needs nothing of the class.
      if (command.type === "note-done") return stepOf(decideHomework(stored, command));
      const homework = await this.inClass(stored);
      const isBarred = by && homework.task && !teaches(homework, by);
      if (isBarred) return stepOf(refuse("not-teacher"));
      return stepOf(unlessUnchanged(stored, evolveHomework, decideHomework(homework, command)));
    });
    return failure ?? this.#opened(code, head);
  }

  wordsOf(homework: Opened): Promise<Words> {
    const { code, game, task, corrections, revision } = homework;
    return this.#words.get(`${code}:${revision}`, async () => {
      const set = await this.services.store.getRecord<Pack>(homeworkKey(code), wordsRecord(task));
      if (!set) throw new Error("The words of a homework cannot be read.");
      const pack = { ...set, entries: withCorrections(set.entries, homework) };
      const prepared = (await preparePack([game], pack)).words[game.id] ?? [];
      const played = prepared.map(game.describe);
      const byId = new Map(played.map((word, number) => [idOf(word), prepared[number]]));
      return {
        game,
        rules: task.rules,
        corrected: new Map([...corrections.keys()].map((id) => [id, byId.get(id) ?? null])),
        pack,
        prepared,
        played,
        bytes: BYTES_PER_CHARACTER * JSON.stringify(pack).length + WORD_BYTES * played.length,
      };
    });
  }

  /** The attempts of the other entries that were merged into a pupil's. */
  mergedInto({ code, pupils }: Opened, { merged = [] }: Pupil): Promise<Attempt[]> {
    return Promise.all(
      merged.map((id) => this.attempts.read(attemptKey(code, pupils[id] as Pupil))),
    );
  }

  /** The homework as it is now, or why the pupil's attempt is no longer part of it. */
  async #recheck({ code }: Opened, pupil: Pupil): Promise<Opened | Failure> {
    const homework = await this.open(code);
    if (isRefusal(homework) || keepsAttempt(homework, pupil)) return homework;
    if (homework.deleted) return refuse("no-such-homework");
    return refuse(homework.pupils[pupil.id]?.removed ? "no-such-pupil" : "work-reset");
  }

  /** `opened` may be minutes old, if a move's body was slow, so it is checked again in the commit. */
  async play(
    opened: Opened,
    pupil: Pupil,
    command: AttemptCommand,
    by?: readonly string[],
  ): Promise<{ state: Attempt; failure: Failure | null }> {
    const { code, task } = opened;
    const { store } = this.services;
    const key = attemptKey(code, pupil);
    let [homework, hasWritten] = [opened, false];
    const played = await this.attempts.submit(key, async (attempt) => {
      const current = await this.#recheck(homework, pupil);
      if (isRefusal(current)) return stepOf(current);
      homework = current;
      if (by && pupilOf(current, by)?.id !== pupil.id) return stepOf(refuse("no-such-pupil"));
      if (current.closed && command.type !== "look") return stepOf(refuse("homework-closed"));
      const [scheme, lists] = [await this.wordsOf(current), await listsOf(task.rules.language)];
      const source = current.game.source(task.rules, lists, scheme.prepared, secureRandom);
      const words = withCurrentWords(source, scheme);
      const context = { now: this.now(), random: secureRandom, words };
      const own = { ...task, rules: { ...task.rules, countdownMs: countdownOf(task, pupil) } };
      const { events, refusal } = decideAttempt(own, attempt, command, context);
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
    if (!pupil.done && played.state.run && isDone(await this.wordsOf(homework), played.state))
      await this.submit(code, { type: "note-done", pupil: pupil.id, attempt: pupil.attempt });
    return played;
  }
}

/** Homework for a class belongs to whoever teaches that class now. */
export function teaches({ task, group }: InClass, holders: readonly string[]): boolean {
  return group ? !!teacherOf(group, holders) : holders.includes(task?.teacherHash ?? "");
}

/** Two teachers could draw one code at the same moment, and must not overwrite each other's words. */
export function wordsRecord({ teacherHash, createdAt }: Task): string {
  return `words/${teacherHash.slice(0, 8)}${createdAt}`;
}
