import { program } from "commander";
import { loadLists } from "../src/cli/solve-lists.ts";
import type { Summary } from "../src/cli/solve-report.ts";
import { createDictionary } from "../src/solver/dictionary.ts";
import { buildTable } from "../src/solver/table.ts";
import {
  type CommandRun,
  findCommandLine,
  median,
  type Timing,
  time,
  timeCommand,
} from "./solver-measure.ts";
import { fillPlainTable } from "./solver-plain.ts";
import { benchReview } from "./solver-review.ts";

const REPEATS = 5;

program
  .name("npm run bench:solver --")
  .description("time the pattern table and `doedle solve` against a plain scorer")
  .argument("[answers]", "a list of answers (default: the built-in English one)")
  .argument("[guesses]", "a list of accepted guesses")
  .option("--opener <word>", "the first guess (default: SALET if the lists have it)")
  .option("--review", "time the review of a board instead, for every language and length")
  .parse();
const flags = program.opts<{ opener?: string; review?: boolean }>();
if (flags.review) await benchReview();
else await benchSolve(program.args[0], program.args[1]);

async function benchSolve(answersFile?: string, guessesFile?: string): Promise<void> {
  const lists = await loadLists({ answers: answersFile, guesses: guessesFile });
  if (typeof lists === "string") return program.error(lists);
  const [list, ...otherLengths] = lists.byLength;
  if (!list || otherLengths.length > 0) return program.error("Give answers of one length.");
  const { answers } = list;
  const guesses = [...new Set([...list.guesses, ...answers])];
  const opener = flags.opener ?? guesses.find((word) => word === "SALET");
  const solve = [findCommandLine(), "solve", "--json"];
  if (answersFile) solve.push("--answers", answersFile);
  if (guessesFile) solve.push("--guesses", guessesFile);
  const opening = opener ? ["--opener", opener] : [];

  // The sides take turns, so that other load on the machine falls on all of them alike.
  const runs = Array.from({ length: REPEATS }, (): Record<string, Timing | CommandRun> => {
    const { result: expected, ...plain } = time(() => fillPlainTable(guesses, answers));
    const { result: built, ...table } = time(() => buildTable(createDictionary(guesses), answers));
    const agrees = expected.every((pattern, cell) => {
      const answer = Math.floor(cell / guesses.length);
      return built.cells[answer * built.stride + (cell % guesses.length)] === pattern;
    });
    if (!agrees) throw new Error("The two tables differ.");
    return {
      "plain scorer": plain,
      "pattern table": table,
      [`solve ${opening.join(" ")}`]: timeCommand([...solve, ...opening]),
      solve: timeCommand(solve),
      [`solve --hard ${opening.join(" ")}`]: timeCommand([...solve, "--hard", ...opening]),
    };
  });

  const middle = (name: string, clock: keyof Timing): number =>
    median(runs.map((run) => run[name]?.[clock] ?? Number.NaN));
  const rowFor = (name: string): object => {
    const commands = runs
      .map((run) => run[name])
      .filter((run) => run !== undefined && "stdout" in run);
    const summary: Summary | null = JSON.parse(commands[0]?.stdout ?? "null");
    const ratio = (clock: keyof Timing): number =>
      Number((middle("plain scorer", clock) / middle(name, clock)).toFixed(1));
    return {
      ms: Math.round(middle(name, "wallMs")),
      "times faster": ratio("wallMs"),
      "CPU ms": Math.round(middle(name, "cpuMs")),
      "by CPU": ratio("cpuMs"),
      ...(summary && {
        "peak MB": Math.round(Math.max(...commands.map((run) => run.peakMb))),
        guesses: summary.total,
      }),
    };
  };
  console.log(`${guesses.length} guesses × ${answers.length} answers, medians of ${REPEATS} runs`);
  console.table(Object.fromEntries(Object.keys(runs[0] ?? {}).map((name) => [name, rowFor(name)])));
}
