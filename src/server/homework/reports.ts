import { setImmediate } from "node:timers/promises";
import type { WordResult } from "../../core/engine/game.ts";
import { isDue } from "../../core/engine/time.ts";
import {
  type Attempt,
  attemptDeadline,
  isDone,
  isLate,
  resultsOf,
} from "../../core/homework/attempt.ts";
import { classOf, type Pupil } from "../../core/homework/homework.ts";
import { type Outcome, ReportBuilder } from "../../core/report/report.ts";
import type { HomeworkReport } from "../../protocol/homework.ts";
import { Recent } from "../streams/recent.ts";
import { attemptKey, type HomeworkShelf, type Opened, type Words } from "./shelf.ts";
import { summaryOf } from "./teachers.ts";

const REPORTS_KEPT = 50;

/** What the report needs of an attempt, as of a commit. */
interface Digest extends Pick<Attempt, "begunAt" | "movedAt"> {
  readonly sequence: number;
  readonly deadline: number | null;
  readonly done: boolean;
  readonly outcomes: readonly Outcome[];
}

/** Each pupil gets the words in an order of their own. These are numbered as in the report. */
function inListOrder(homework: Opened, { played }: Words, attempt: Attempt): WordResult[] {
  const numbers = new Map(played.map(({ text }, number) => [text, number]));
  return resultsOf(homework.game, attempt).map(({ word, ...result }) => ({
    ...result,
    number: numbers.get(word.text) ?? -1,
  }));
}

/** An open report asks again every few seconds, so only the attempts that have moved on are read. */
export class Reports {
  readonly #shelf: HomeworkShelf;
  readonly #digests = new Recent<Map<string, Digest>>(REPORTS_KEPT);

  constructor(shelf: HomeworkShelf) {
    this.#shelf = shelf;
  }

  async report(homework: Opened): Promise<HomeworkReport> {
    const { code, game, task, due } = homework;
    const words = await this.#shelf.wordsOf(homework);
    const pupils = classOf(homework);
    const sequences = await this.#shelf.services.store.latest(
      pupils.map((pupil) => attemptKey(code, pupil)),
      "sequence",
    );
    const digests = this.#digests.use(code, () => new Map());
    const builder = new ReportBuilder(words.played);
    let done = 0;
    for (const pupil of pupils) {
      const key = attemptKey(code, pupil);
      const sequence = sequences.get(key);
      let digest = digests.get(key);
      if (
        sequence !== undefined &&
        (digest?.sequence !== sequence || isDue(digest.deadline, this.#shelf.now()))
      ) {
        digest = await this.#digest(homework, words, pupil, sequence);
        digests.set(key, digest);
      }
      const state = digest?.done
        ? "done"
        : (digest?.movedAt ?? null) === null
          ? "not-begun"
          : "begun";
      builder.add(
        { id: pupil.id, name: pupil.name, state, late: digest && isLate(digest, due.at) },
        digest?.outcomes ?? [],
      );
      done += Number(state === "done");
      // The rooms of this process need the event loop too.
      await setImmediate();
    }
    return {
      ...builder.finish(game, task.rules.language),
      summary: { ...summaryOf(homework), done },
      settings: task.settings,
      attempts: homework.pupils.map(({ attempt }) => attempt),
    };
  }

  async #digest(homework: Opened, words: Words, pupil: Pupil, sequence: number): Promise<Digest> {
    let attempt = await this.#shelf.attempts.fold(attemptKey(homework.code, pupil));
    if (
      isDue(attemptDeadline(homework.game, attempt), this.#shelf.now()) ||
      (isDone(attempt) && !pupil.done)
    ) {
      attempt = (await this.#shelf.play(homework, pupil, { type: "look" })).state;
    }
    const { begunAt, movedAt } = attempt;
    const outcomes = inListOrder(homework, words, attempt).map(
      ({ rows: _, ...outcome }) => outcome,
    );
    return {
      sequence,
      begunAt,
      movedAt,
      deadline: attemptDeadline(homework.game, attempt),
      done: isDone(attempt),
      outcomes,
    };
  }

  async boards(homework: Opened, pupil: Pupil): Promise<WordResult[]> {
    const attempt = await this.#shelf.attempts.fold(attemptKey(homework.code, pupil));
    return inListOrder(homework, await this.#shelf.wordsOf(homework), attempt);
  }
}
