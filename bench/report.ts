/** The report for 1,000 pupils against that for 100, and how long it holds the server's other work. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { GAMES } from "../src/core/games/list.ts";
import {
  type AttemptCommand,
  decideAttempt,
  evolveAttempt,
  NOT_BEGUN,
} from "../src/core/homework/attempt.ts";
import { Reports } from "../src/server/homework/reports.ts";
import { attemptKey, HomeworkShelf, type Opened } from "../src/server/homework/shelf.ts";
import { setHomework } from "../src/server/homework/teachers.ts";
import { listsOf } from "../src/server/lexicons.ts";
import { createLog } from "../src/server/log.ts";
import { openStore } from "../src/server/store/store.ts";
import { must } from "./must.ts";
import { median } from "./solver-measure.ts";

const WORDS = 50;
const RUNS = 3;
const data = mkdtempSync(join(tmpdir(), "doedle-report-"));
const log = createLog("silent");
const store = await openStore({ data }, log);
const shelf = new HomeworkShelf({ games: GAMES, store, log, metrics: null });
const lists = await listsOf("en");
const guesses = [...(lists.lexicons.get(5)?.guesses ?? [])];

/** Each pupil makes a wrong guess at each word, and then finds it or skips it. */
async function finishedHomework(pupils: number): Promise<Opened> {
  const names = Array.from({ length: pupils }, (_, id) => `Pupil ${id}`);
  const due = { date: "2030-01-01", at: Date.now() };
  const made = await setHomework(shelf, "key", {
    title: "",
    game: "doedle",
    settings: { words: WORDS },
    pack: null,
    due,
    names,
  });
  const homework = must(await shelf.tell(must(made).code));
  const { code, task, game } = homework;
  const context = {
    now: Date.now(),
    random: Math.random,
    lists,
    pack: (await shelf.wordsOf(homework)).prepared,
    history: [],
  };
  const work = async (id: number): Promise<void> => {
    let [attempt, sequence] = [NOT_BEGUN, 0];
    const send = async (command: AttemptCommand): Promise<void> => {
      const { events } = decideAttempt(GAMES, task, attempt, command, context);
      attempt = events.reduce((state, event) => evolveAttempt(GAMES, state, event), attempt);
      if (events.length > 0)
        await store.append(attemptKey(code, { id, attempt: 0 }), sequence++, events);
    };
    await send({ type: "open" });
    for (let wordNumber = 0; wordNumber < WORDS && attempt.match; wordNumber++) {
      const wrong = { type: "guess", guess: guesses[Math.floor(Math.random() * guesses.length)] };
      const last =
        Math.random() < 0.7
          ? { type: "guess", guess: game.wordsOf(attempt.match)[wordNumber] }
          : { type: "skip" };
      for (const [row, move] of [wrong, last].entries())
        await send({ type: "move", id: `${wordNumber}.${row}`, wordNumber, move });
      await send({ type: "next", wordNumber });
    }
    await shelf.tell(code, { type: "note-done", pupil: id, attempt: 0 });
  };
  await Promise.all(names.map((_, id) => work(id)));
  return (await shelf.tell(code)) as Opened;
}

async function measure(
  homework: Opened,
): Promise<{ firstMs: number; againMs: number; longestHoldMs: number }> {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  const runs: number[][] = [];
  delay.enable();
  while (runs.length < RUNS) {
    const reports = new Reports(shelf);
    const time = async (): Promise<number> => {
      const start = performance.now();
      JSON.stringify(await reports.report(homework));
      return performance.now() - start;
    };
    runs.push([await time(), await time()]);
  }
  delay.disable();
  const medianMs = (at: number): number => Math.round(median(runs.map((run) => run[at] ?? 0)));
  return { firstMs: medianMs(0), againMs: medianMs(1), longestHoldMs: Math.round(delay.max / 1e6) };
}

const [school, year] = [await finishedHomework(1000), await finishedHomework(100)];
const [large, small] = [await measure(school), await measure(year)];
console.table({ "100 pupils": small, "1,000 pupils": large });
console.log(
  `Ten times the pupils: ${(large.firstMs / small.firstMs).toFixed(1)} times as long at first, ${(large.againMs / small.againMs).toFixed(1)} again.`,
);
await store.close();
rmSync(data, { recursive: true });
