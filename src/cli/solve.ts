import { Command, Option } from "commander";
import { MAX_LENGTH } from "../core/games/doedle/pattern.ts";
import { LANGUAGES } from "../core/languages/language.ts";
import { normalise } from "../core/languages/letters.ts";
import { prove } from "../solver/proof.ts";
import { costOf, type Games } from "../solver/puzzle.ts";
import { solve } from "../solver/solve.ts";
import { wholeNumber } from "./flags.ts";
import { count } from "./pack-messages.ts";
import { type ListFlags, type ListOfLength, loadLists } from "./solve-lists.ts";
import {
  describeVerdict,
  missedAnswers,
  progressBar,
  summarise,
  toReport,
  verdictOf,
} from "./solve-report.ts";

const MAX_ROWS = 100;
const PROOF_SECONDS = 600;
const NAMED_MISSES = 5;

interface Flags extends ListFlags {
  readonly opener?: string;
  readonly rows: number;
  readonly hard?: boolean;
  readonly json?: boolean;
  readonly prove?: number;
}

export function solveCommand(): Command {
  return new Command("solve")
    .description("play every answer of a word list in as few guesses as possible")
    .option("--answers <file>", "a word list or pack (default: the built-in answers)")
    .option("--guesses <file>", "the accepted guesses (default: the built-in ones)")
    .addOption(
      new Option("--language <code>", "language of the words (default: detected, or en)").choices(
        LANGUAGES,
      ),
    )
    .option(
      "--length <letters>",
      "word length (default: 5, or all in --answers)",
      wholeNumber(1, MAX_LENGTH),
    )
    .option("--opener <word>", "the first guess (default: picked by the solver)")
    .option("--rows <count>", "guesses allowed in a game", wholeNumber(1, MAX_ROWS), 6)
    .option("--hard", "every guess must use the letters revealed so far")
    .addOption(
      new Option("--prove [seconds]", "search every strategy, for at most this long")
        .preset(String(PROOF_SECONDS))
        .argParser(wholeNumber(1, 10_000_000)),
    )
    .option("--json", "print every game as JSON")
    .action(run);
}

async function run(flags: Flags, command: Command): Promise<void> {
  const lists = await loadLists(flags);
  if (typeof lists === "string") command.error(`error: ${lists}`);
  const opener = flags.opener === undefined ? undefined : normalise(flags.opener, lists.language);
  const fault = opener === undefined ? null : findOpenerFault(opener, lists.byLength);
  if (fault) command.error(`error: The opener ${JSON.stringify(opener)} ${fault}`);
  for (const note of lists.notes) console.error(note);

  const games: Games = new Map();
  const showProgress = progressBar(process.stderr);
  const total = lists.byLength.reduce((sum, list) => sum + list.answers.length, 0);
  const endsAt = performance.now() + 1000 * (flags.prove ?? 0);
  let bound = 0;
  for (const { length, answers, guesses } of lists.byLength) {
    const puzzle = {
      answers,
      guesses,
      opener: opener?.length === length ? opener : undefined,
      rowLimit: flags.rows,
      hardMode: flags.hard ?? false,
    };
    const show = (done: number, opener: string): void =>
      showProgress({ share: (games.size + done) / total, opener });
    let played = solve(puzzle, show);
    if (flags.prove) {
      const proof = prove(puzzle, played, (share, opener) => {
        show(share * answers.length, `Proving ${opener}`);
        return performance.now() < endsAt;
      });
      played = proof.games;
      bound += proof.bound;
    }
    for (const answer of answers) games.set(answer, played.get(answer) ?? []);
  }
  showProgress(null);
  const verdict = flags.prove ? verdictOf(costOf(games), bound) : null;
  if (flags.json) console.log(JSON.stringify({ ...summarise(games), ...verdict }));
  else
    console.log(
      toReport(games) + (verdict ? `\n\n${describeVerdict(verdict, games, opener)}` : ""),
    );

  const missed = missedAnswers(games);
  if (missed.length === 0) return;
  const named =
    missed.slice(0, NAMED_MISSES).join(", ") + (missed.length > NAMED_MISSES ? ", …" : "");
  const limit = count(flags.rows, "row", "rows");
  console.error(
    `${count(missed.length, "answer was", "answers were")} not found within ${limit}: ${named}`,
  );
  // command.error would exit at once, and cut off the results on their way into a pipe.
  process.exitCode = 1;
}

function findOpenerFault(opener: string, lists: readonly ListOfLength[]): string | null {
  const list = lists.find(({ length }) => length === opener.length);
  if (!list) {
    const lengths = lists.map(({ length }) => length).join(" or ");
    return `has ${count(opener.length, "letter", "letters")}, but the answers have ${lengths}.`;
  }
  const accepted = list.guesses.includes(opener) || list.answers.includes(opener);
  return accepted ? null : "is not among the accepted guesses.";
}
