import { expect, test } from "vitest";
import { readWordFile } from "../../../../server/word-files.ts";
import { rowsFor, TRAP } from "../../../../solver/testing/words.ts";
import { pick, seededRandom } from "../../../base/random.ts";
import { BOT_RATINGS } from "../../../ladder/bots.ts";
import { BOT_LEVELS } from "../../../match/form.ts";
import { DEFAULT_SETTINGS } from "../../../testing/room.ts";
import { loadLexicon } from "../../../words/files.ts";
import { followsHardMode } from "../hard-mode.ts";
import { doedleMatch } from "../match/form.ts";
import { fitsRows } from "../pattern.ts";
import { createBotBrain } from "./brain.ts";
import { ratingGap } from "./testing/bot-match.ts";

const lexicon = await loadLexicon(readWordFile, "en", 5);
const brain = createBotBrain(lexicon, new Set());

function play(player, answer, level, hardMode, random) {
  const played = [];
  while (played.length < 10 && played.at(-1) !== answer) {
    const move = player.plan({ rows: rowsFor(answer, played), hardMode }, level, random);
    if (!move) break;
    played.push(move.guess);
  }
  return played;
}

const rules = { ...DEFAULT_SETTINGS, ...doedleMatch.rated };
const tableFor = (seed) => ({ rules, lexicon, brain, random: seededRandom(seed) });

test.each(BOT_LEVELS.slice(1).map((level, below) => [level, BOT_LEVELS[below]]))(
  "%s beats %s by about what their ratings say",
  (upper, lower) => {
    const measured = ratingGap(tableFor(upper), [upper, lower], 200);
    expect(Math.abs(measured - (BOT_RATINGS[upper] - BOT_RATINGS[lower]))).toBeLessThan(100);
  },
);

test("a newcomer who takes 90 seconds for a word beats the easy bot", () => {
  expect(ratingGap(tableFor("newcomer"), ["newcomer", "easy"], 200)).toBeGreaterThan(100);
});

test.each(BOT_LEVELS)("%s plays new, common, unblocked words that hard mode allows", (level) => {
  const random = seededRandom(level);
  const allowed = lexicon.answers.filter((word) => !word.includes("S"));
  const careful = createBotBrain(
    lexicon,
    new Set(lexicon.answers.filter((word) => word.includes("S"))),
  );
  for (let game = 0; game < 100; game++) {
    const answer = pick(allowed, random);
    const played = play(careful, answer, level, true, random);
    const rows = rowsFor(answer, played);
    expect(new Set(played).size).toBe(played.length);
    expect(played.filter((word) => !allowed.includes(word))).toEqual([]);
    expect(played.filter((word, row) => !followsHardMode(rows.slice(0, row), word))).toEqual([]);
  }
});

test("a bot ignores a clue now and then, and a better one less often", () => {
  const random = seededRandom("mistakes");
  const [easy, medium, hard] = ["easy", "medium", "hard"].map(
    (level) =>
      lexicon.answers.slice(0, 200).flatMap((answer) => {
        const rows = rowsFor(answer, play(brain, answer, level, false, random));
        return rows.filter(({ guess }, row) => !fitsRows(rows.slice(0, row))(guess));
      }).length,
  );
  expect(easy).toBeGreaterThan(medium);
  expect(medium).toBeGreaterThan(hard);
  expect(hard).toBeGreaterThan(0);
});

test.each([
  {
    name: "finds an answer that is only an accepted guess",
    answer: "NATCH",
    hardMode: false,
    last: "NATCH",
  },
  { name: "uses up its words on an answer in no list", answer: "RATCH", hardMode: false, count: 9 },
  { name: "stops when hard mode leaves no word", answer: "RATCH", hardMode: true, count: 8 },
])("$name", ({ answer, hardMode, last, count }) => {
  const small = createBotBrain(
    { answers: TRAP, guesses: new Set([...TRAP, "NATCH", "FUZZY"]) },
    new Set(),
  );
  const played = play(small, answer, "medium", hardMode, seededRandom("small"));
  expect(last ? played.at(-1) : played.length).toBe(last ?? count);
});
