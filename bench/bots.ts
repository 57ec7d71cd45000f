import { Option, program } from "commander";
import { pick, seededRandom } from "../src/core/base/random.ts";
import type { Row } from "../src/core/game/marks.ts";
import { defaultsOf } from "../src/core/game/rules.ts";
import { createBotBrain, HABITS } from "../src/core/games/doedle/bots/brain.ts";
import { ratingGap, scoreIn } from "../src/core/games/doedle/bots/testing/bot-match.ts";
import { isSolved, markGuess } from "../src/core/games/doedle/marks.ts";
import { doedleMatch } from "../src/core/games/doedle/match/form.ts";
import { DOEDLE_RULES, FIXED_RULES } from "../src/core/games/doedle/match/rules.ts";
import { BOT_DEVIATION, BOT_RATINGS, nearestBot } from "../src/core/ladder/bots.ts";
import { NEWCOMER } from "../src/core/ladder/career.ts";
import { withResult } from "../src/core/ladder/rate.ts";
import type { WordLanguage } from "../src/core/languages/language.ts";
import { LANGUAGES } from "../src/core/languages/language.ts";
import { WORD_LENGTHS } from "../src/core/languages/letters.ts";
import type { BotLevel } from "../src/core/match/form.ts";
import { BOT_LEVELS } from "../src/core/match/form.ts";
import { loadBlocked, loadLexicon } from "../src/core/words/files.ts";
import { readWordFile } from "../src/server/word-files.ts";
import { median, time } from "./solver-measure.ts";

const MATCHES = 3000;
const CAREERS = { each: 100, matches: 20 };
const WORDS = 500;

const flags = program
  .name("npm run bench:bots --")
  .description(
    "play the bots against each other in rated matches, rate simulated players against them, and time their moves",
  )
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
const rules = { ...defaultsOf(DOEDLE_RULES), ...doedleMatch.rated, language, length, hardMode };

const table = { rules, lexicon, brain, random };

const steps = BOT_LEVELS.slice(1).map(
  (level, below) => [level, BOT_LEVELS[below] as BotLevel] as const,
);
const heights = [0];
for (const pair of steps) heights.push((heights.at(-1) ?? 0) + ratingGap(table, pair, MATCHES));
const lift = BOT_RATINGS.medium - (heights[BOT_LEVELS.indexOf("medium")] ?? 0);
console.log(`Ratings, from ${MATCHES} matches between each two neighbours:`);
console.table(
  BOT_LEVELS.map((level, index) => ({
    level,
    measured: Math.round(lift + (heights[index] ?? 0)),
    shipped: BOT_RATINGS[level],
  })),
);

console.log(`Newcomers after ${CAREERS.matches} matches against the bot that they are offered:`);
console.table(
  steps.flatMap(([upper, lower], index) => [
    ...(index === 0 ? [rateNewcomers(lower, upper, 0)] : []),
    rateNewcomers(lower, upper, 0.5),
    rateNewcomers(lower, upper, 1),
  ]),
);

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

/** Their habits lie `part` of the way from one bot's to the next one's. Their strength is measured against both. */
function rateNewcomers(lower: BotLevel, upper: BotLevel, part: number): object {
  const player = "player" as BotLevel;
  const between = (habit: keyof (typeof HABITS)[BotLevel]): number =>
    HABITS[lower][habit] * (1 - part) + HABITS[upper][habit] * part;
  HABITS[player] = {
    thinkMs: between("thinkMs"),
    keyMs: between("keyMs"),
    forgets: between("forgets"),
    overlooks: between("overlooks"),
    compares: Math.round(between("compares")),
  };
  const strengthBy = (bot: BotLevel): number =>
    BOT_RATINGS[bot] + ratingGap(table, [player, bot], MATCHES / 6);
  const strength = (strengthBy(lower) + strengthBy(upper)) / 2;
  const errors = Array.from({ length: CAREERS.each }, () => {
    let career = NEWCOMER;
    while (career.matches < CAREERS.matches) {
      const rival = nearestBot(career.rating);
      const against = { rating: BOT_RATINGS[rival], deviation: BOT_DEVIATION };
      const score = scoreIn(table, [player, rival]);
      career = withResult(career, { id: String(career.matches), rival, against, score, at: 1 });
    }
    return Math.abs(career.rating - strength);
  });
  const step = BOT_RATINGS[upper] - BOT_RATINGS[lower];
  return {
    strength: Math.round(strength),
    step,
    "median error": Math.round(median(errors)),
    "within a step": `${(100 * errors.filter((error) => error <= step).length) / CAREERS.each}%`,
  };
}
