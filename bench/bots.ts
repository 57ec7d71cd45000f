import { Option, program } from "commander";
import { pick, seededRandom } from "../src/core/base/random.ts";
import type { Row } from "../src/core/game/marks.ts";
import { defaultsOf } from "../src/core/game/rules.ts";
import { createBotBrain } from "../src/core/games/doedle/bots/brain.ts";
import { PAIRINGS, winShare } from "../src/core/games/doedle/bots/testing/bot-match.ts";
import { isSolved, markGuess } from "../src/core/games/doedle/marks.ts";
import { DOEDLE_RULES, FIXED_RULES } from "../src/core/games/doedle/match/rules.ts";
import type { WordLanguage } from "../src/core/languages/language.ts";
import { LANGUAGES } from "../src/core/languages/language.ts";
import { WORD_LENGTHS } from "../src/core/languages/letters.ts";
import type { BotLevel } from "../src/core/match/form.ts";
import { BOT_LEVELS } from "../src/core/match/form.ts";
import { loadBlocked, loadLexicon } from "../src/core/words/files.ts";
import { readWordFile } from "../src/server/word-files.ts";
import { median, time } from "./solver-measure.ts";

const MATCHES = 1000;
const WORDS = 500;

const flags = program
  .name("npm run bench:bots --")
  .description("play the bots against each other in Classic matches, and time their moves")
  .addOption(new Option("--language <code>").choices(LANGUAGES).default("en"))
  .addOption(new Option("--length <letters>").choices(WORD_LENGTHS.map(String)).default("5"))
  .option("--hard", "play in hard mode")
  .parse()
  .opts<{ language: WordLanguage; length: string; hard?: boolean }>();

const { language, hard: hardMode = false } = flags;
const length = Number(flags.length);
const lexicon = await loadLexicon(readWordFile, language, length);
const brain = createBotBrain(lexicon, await loadBlocked(readWordFile, language));
const random = seededRandom("bots");
const rules = { ...defaultsOf(DOEDLE_RULES), language, length, hardMode };

for (const pair of PAIRINGS) {
  const share = winShare({ rules, lexicon, brain, random }, pair, MATCHES);
  console.log(`${pair.join(" beats ")} in ${(100 * share).toFixed(1)}% of ${MATCHES} matches`);
}
console.table({
  ...Object.fromEntries(BOT_LEVELS.map((level) => [level, playAlone(level, lexicon.answers)])),
  // The slowest case: no common word fits, so each move reads every accepted guess.
  "hard, rare words": playAlone("hard", [...lexicon.guesses]),
});

function playAlone(level: BotLevel, answers: readonly string[]): object {
  const moveMs: number[] = [];
  const games = Array.from({ length: WORDS }, () => {
    const answer = pick(answers, random);
    const rows: Row[] = [];
    let seconds = 0;
    while (rows.length < FIXED_RULES.rows && !rows.some((row) => isSolved(row.marks))) {
      const { result: move, wallMs } = time(() => brain.plan({ rows, hardMode }, level, random));
      if (!move) break;
      moveMs.push(wallMs);
      rows.push({ guess: move.guess, marks: markGuess(answer, move.guess) });
      seconds += move.delayMs / 1000;
    }
    return { rows: rows.length, seconds };
  });
  moveMs.sort((one, other) => one - other);
  const round = (value = 0): number => Number(value.toFixed(2));
  return {
    "mean rows": round(games.reduce((sum, game) => sum + game.rows, 0) / WORDS),
    "median s a word": Math.round(median(games.map((game) => game.seconds))),
    "move, median ms": round(median(moveMs)),
    "p99 ms": round(moveMs[Math.floor(0.99 * moveMs.length)]),
    "slowest ms": round(moveMs.at(-1)),
  };
}
