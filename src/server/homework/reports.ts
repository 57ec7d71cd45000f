import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { sum } from "../../core/base/sums.ts";
import { earliest, isDue } from "../../core/base/time.ts";
import type { WordResult } from "../../core/game/result.ts";
import type { Attempt } from "../../core/modes/homework/attempt.ts";
import { attemptDeadline, isLate, NOT_BEGUN } from "../../core/modes/homework/attempt.ts";
import { dueOf, type Pupil, pupilsOf } from "../../core/modes/homework/homework.ts";
import { isDone, markAttempts } from "../../core/modes/homework/marking.ts";
import {
  lineOf,
  type ReportLine,
  type ReportPupil,
  type ReportWord,
  sumUpWord,
  tallyOf,
} from "../../core/report/report.ts";
import { idOf } from "../../core/words/pack.ts";
import type { HomeworkReport } from "../../protocol/answers.ts";
import { Cache } from "../cache.ts";
import { CACHE_BYTES } from "../limits.ts";
import { attemptKey, type HomeworkStreams, type Opened, type Words } from "./streams.ts";
import { summaryOf } from "./teachers.ts";

/** A cell and a text in their lists, and that text's header. */
const CELL_BYTES = 40;

/** What the report needs of an attempt, as of a commit. */
interface Digest extends ReportLine, Pick<Attempt, "begunAt" | "movedAt"> {
  readonly sequence: number | undefined;
  /** How many other entries were merged into it. */
  readonly merges: number;
  readonly deadline: number | null;
  readonly done: boolean;
  readonly bytes: number;
}

interface Built {
  readonly report: HomeworkReport;
  readonly revision: number;
  /** By the keys of their attempts, in the order of the pupils. */
  readonly digests: ReadonlyMap<string, Digest>;
  /** When the first countdown runs out, which changes the report without a commit. */
  readonly deadline: number | null;
  readonly bytes: number;
}

/** Each pupil gets the words in an order of their own. These are numbered as in the report. */
function inListOrder(words: Words, attempts: readonly Attempt[]): WordResult[] {
  const numbers = new Map(words.played.map((word, number) => [idOf(word), number]));
  return markAttempts(words, attempts).map(({ word, ...result }) => ({
    ...result,
    number: numbers.get(idOf(word)) ?? -1,
  }));
}

function rowOf(pupil: Pupil, digest: Digest, homework: Opened): ReportPupil {
  const [{ id, name, rules = {} }, { task }, due] = [pupil, homework, dueOf(homework, pupil)];
  if (task.match) {
    const outOf = tallyOf(digest.cells).reached;
    const took = outOf > 0 && ({ state: "done", finishedAt: task.createdAt } as const);
    return { id, name, state: "absent", outOf, cells: digest.cells, ...took };
  }
  const state = digest.done ? "done" : digest.movedAt === null ? "not-begun" : "begun";
  const late = digest.sequence === undefined ? undefined : isLate(digest, due.at);
  const finishedAt = digest.done ? digest.begunAt + (digest.movedAt ?? 0) : undefined;
  const isAdapted = Object.entries(rules).some(([rule, value]) => task.settings[rule] !== value);
  return { id, name, state, late, finishedAt, isAdapted, cells: digest.cells };
}

/** Only a word on which some pupil's line has changed is summed up again. */
async function sumUpWords(
  { played }: Words,
  digests: Built["digests"],
  before?: Built,
): Promise<ReportWord[]> {
  const changed = [...new Set([...digests.keys(), ...(before?.digests.keys() ?? [])])]
    .map((key) => [digests.get(key), before?.digests.get(key)])
    .filter(([now, then]) => now !== then);
  const lines = [...digests.values()];
  const words: ReportWord[] = [];
  for (const [number, word] of played.entries()) {
    const isSame = changed.every(
      ([now, then]) =>
        now?.cells[number] === then?.cells[number] && now?.tries[number] === then?.tries[number],
    );
    const kept = isSame && before?.report.words[number];
    words.push(kept || { ...word, ...sumUpWord(number, lines) });
    if (!kept) await setImmediate();
  }
  return words;
}

/** An open report asks again every few seconds, so only the attempts that have moved on are read. */
export class Reports {
  readonly #streams: HomeworkStreams;
  readonly #built = new Cache<Built>(CACHE_BYTES.reports);
  readonly #building = new Map<string, Promise<unknown>>();

  constructor(streams: HomeworkStreams) {
    this.#streams = streams;
  }

  /** Those who ask at the same time wait for each other, and so share the work. */
  async report(homework: Opened): Promise<HomeworkReport> {
    const { code } = homework;
    while (this.#building.has(code)) await this.#building.get(code)?.catch(() => {});
    const building = this.#bringUpToDate(homework).finally(() => this.#building.delete(code));
    this.#building.set(code, building);
    return (await building).report;
  }

  async #bringUpToDate(homework: Opened): Promise<Built> {
    const { code, game, task, group, revision } = homework;
    const pupils = pupilsOf(homework);
    const keys = pupils.map((pupil) => attemptKey(code, pupil));
    const sequences = await this.#streams.services.store.latest(keys, "sequence");
    const built = this.#built.find(code);
    // After a correction, every answer is marked again.
    const before = built?.revision === homework.revision ? built : undefined;
    const now = this.#streams.now();
    const hasRunOut = isDue(before?.deadline ?? null, now);
    const version = createHash("sha256")
      .update([homework.sequence, group?.version, hasRunOut].join())
      .update(["", ...keys.map((key) => sequences.get(key))].join())
      .digest("base64url");
    if (before?.report.version === version && !hasRunOut) return before;

    const words = await this.#streams.wordsOf(homework);
    const digests = new Map<string, Digest>();
    const rows: ReportPupil[] = [];
    for (const pupil of pupils) {
      const key = attemptKey(code, pupil);
      const kept = before?.digests.get(key);
      if (pupil.isExcused && !pupil.done) continue;
      const holds =
        kept &&
        kept.sequence === sequences.get(key) &&
        kept.merges === (pupil.merged?.length ?? 0) &&
        !isDue(kept.deadline, now);
      const digest = holds ? kept : await this.#digest(homework, words, pupil, sequences.get(key));
      digests.set(key, digest);
      rows.push(rowOf(pupil, digest, homework));
    }
    const report = {
      game: game.id,
      language: task.rules.language,
      effort: game.effort,
      words: await sumUpWords(words, digests, before),
      pupils: rows,
      summary: {
        ...summaryOf(homework),
        pupils: rows.length,
        done: rows.filter(({ state }) => state === "done").length,
      },
      settings: task.settings,
      adapted: Object.fromEntries(pupils.flatMap(({ id, rules }) => (rules ? [[id, rules]] : []))),
      dueDates: Object.fromEntries(pupils.map((pupil) => [pupil.id, dueOf(homework, pupil).date])),
      attempts: homework.pupils.map(({ attempt }) => attempt),
      version,
    };
    const all = [...digests.values()];
    const deadline = earliest(all.map((digest) => digest.deadline));
    const bytes = words.bytes + sum(all.map((digest) => digest.bytes));
    return this.#built.keep(code, { report, revision, digests, deadline, bytes });
  }

  async #digest(homework: Opened, words: Words, pupil: Pupil, sequence?: number): Promise<Digest> {
    const streams = this.#streams;
    // The rooms of this process need the event loop too.
    await setImmediate();
    let attempt =
      sequence === undefined
        ? NOT_BEGUN
        : await streams.attempts.read(attemptKey(homework.code, pupil), sequence);
    if (
      isDue(attemptDeadline(attempt), streams.now()) ||
      (attempt.run && !pupil.done && isDone(words, attempt))
    )
      attempt = (await streams.play(homework, pupil, { type: "look" })).state;
    const { begunAt, movedAt } = attempt;
    const merged = await streams.mergedInto(homework, pupil);
    const line = lineOf(words.played.length, inListOrder(words, [attempt, ...merged]));
    return {
      ...line,
      sequence,
      merges: merged.length,
      begunAt,
      movedAt,
      deadline: attemptDeadline(attempt),
      done: isDone(words, attempt),
      bytes: sum(line.tries.map(({ length }) => CELL_BYTES + 2 * length)),
    };
  }

  async results(homework: Opened, pupil: Pupil): Promise<WordResult[]> {
    const streams = this.#streams;
    const attempt = await streams.attempts.read(attemptKey(homework.code, pupil));
    const merged = await streams.mergedInto(homework, pupil);
    return inListOrder(await streams.wordsOf(homework), [attempt, ...merged]);
  }
}
