import { pick } from "../../../base/random.ts";
import type { Language } from "../../../languages/language.ts";
import { DEFAULT_WORD_LENGTH, keysOf, normalise } from "../../../languages/letters.ts";
import type { Boards, BotLevel, BotTurn } from "../../../match/form.ts";
import type { Seat } from "../../../match/match.ts";
import type { MatchView } from "../../../match/view.ts";
import type { WordLists } from "../../../words/files.ts";
import type { Phrase } from "../../../words/phrases.ts";
import type { RoomWheelMove } from "../schemas.ts";
import type { PhraseTile, PuzzleView, WheelView } from "../view.ts";
import type { WheelRules } from "./rules.ts";
import type { TableView } from "./view.ts";

interface Habits {
  /** The part of the letters that must show before the phrase comes to mind. */
  readonly seesAt: number;
  /** It picks among this many of the likeliest letters. */
  readonly considers: number;
  readonly thinkMs: number;
}

const HABITS: Record<BotLevel, Habits> = {
  beginner: { seesAt: 1, considers: 16, thinkMs: 3000 },
  easy: { seesAt: 0.92, considers: 12, thinkMs: 2600 },
  casual: { seesAt: 0.84, considers: 8, thinkMs: 2300 },
  medium: { seesAt: 0.75, considers: 5, thinkMs: 2000 },
  keen: { seesAt: 0.65, considers: 3, thinkMs: 1750 },
  hard: { seesAt: 0.55, considers: 2, thinkMs: 1500 },
  expert: { seesAt: 0.46, considers: 2, thinkMs: 1350 },
  master: { seesAt: 0.38, considers: 1, thinkMs: 1200 },
  champion: { seesAt: 0.3, considers: 1, thinkMs: 1100 },
};

/** Without others to watch, a bot takes its time over a move as a person does. */
const ALONE = { spinMs: 2000, slowness: 1.5, typingMs: 6000 };
/** In Turns people watch it move, and a spin takes long enough as it is. */
const WATCHED = 0.35;
/** People need time to see the phrase and reach for the button. */
const BUZZ = { handicap: 0.1, pressMs: 2500, answerMs: 1200 };
/** Shorter than the time between two letters of a toss-up, each of which makes a new plan. */
const TOSS_UP_MS = 900;
/** People need time to type their answer, while more letters show. */
const TOSS_UP_HANDICAP = 0.2;

export function wheelBotTurn(
  { play, rules, wordNumber }: MatchView<WheelRules, TableView>,
  { board }: Boards<WheelView>,
  seat: Seat,
): BotTurn<RoomWheelMove> | null {
  if (wordNumber === null) return null;
  const { language } = rules;
  if (play.mode === "toss-up") {
    return {
      key: `${wordNumber}.${shownPart(play)}`,
      wordNumber,
      plan(level, { phrases }) {
        const seesAt = Math.min(1, HABITS[level].seesAt + TOSS_UP_HANDICAP);
        const text = shownPart(play) >= seesAt && recall(play, phrases, language);
        return text ? { move: { type: "solve", text }, delayMs: TOSS_UP_MS } : null;
      },
    };
  }
  const { turn } = play;
  const inTurn = turn?.seat === seat && !turn.spinning && !play.buzz;
  if (!inTurn && board?.status !== "open") return buzzTurn(play, language, wordNumber, seat);
  const puzzle = board ?? play;
  const step = turn?.step;
  return {
    key: `${wordNumber}.${step ?? board?.actions}`,
    wordNumber,
    plan(level, lists, random) {
      const { seesAt, considers, thinkMs } = HABITS[level];
      const thought = thinkMs * (0.6 + 0.8 * random());
      const delayMs = board ? thought * ALONE.slowness : thought * WATCHED;
      if (puzzle.stake !== null) {
        const letter = pick(likeliestLetters(puzzle, lists, language).slice(0, considers), random);
        return {
          move: { type: "call", letter, step },
          delayMs: delayMs + (board ? ALONE.spinMs : 0),
        };
      }
      const text = shownPart(puzzle) >= seesAt && recall(puzzle, lists.phrases, language);
      if (!text) return { move: { type: "spin", step }, delayMs: delayMs / 2 };
      return {
        move: { type: "solve", text, step },
        delayMs: delayMs + (board ? ALONE.typingMs : 0),
      };
    },
  };
}

function buzzTurn(
  play: TableView,
  language: Language,
  wordNumber: number,
  seat: Seat,
): BotTurn<RoomWheelMove> | null {
  const hasBuzzed = play.buzz?.seat === seat;
  const mayBuzz = play.buzzing?.spent.includes(seat) === false && play.turn?.seat !== seat;
  if (!hasBuzzed && !mayBuzz) return null;
  return {
    key: `${wordNumber}.${hasBuzzed ? "buzzed" : `${play.tried.length}.buzz`}`,
    wordNumber,
    plan(level, { phrases }) {
      const sees = shownPart(play) >= HABITS[level].seesAt + BUZZ.handicap;
      const text = sees && recall(play, phrases, language);
      if (!text) return null;
      return hasBuzzed
        ? { move: { type: "solve", text }, delayMs: BUZZ.answerMs }
        : { move: { type: "buzz" }, delayMs: BUZZ.pressMs };
    },
  };
}

function shownPart({ words }: PuzzleView): number {
  const letters = words.flat().filter((tile) => tile.kind === "letter");
  return letters.filter(({ found }) => found).length / letters.length;
}

/** Whether a word could stand on these tiles. A hidden tile holds no letter that was tried. */
function fits(word: string, tiles: readonly PhraseTile[], { tried }: PuzzleView): boolean {
  return (
    word.length === tiles.length &&
    tiles.every((tile, at) => {
      const known = tile.kind === "sign" ? tile.character : tile.letter;
      return known ? known === word[at] : !tried.some(({ letter }) => letter === word[at]);
    })
  );
}

/** The phrase, if it is one that the language is known to have, or if all of it shows. */
function recall(
  puzzle: PuzzleView,
  phrases: readonly Phrase[],
  language: Language,
): string | undefined {
  const shown = puzzle.words.flat().map((tile) => (tile.kind === "letter" ? tile.letter : " "));
  if (shown.every(Boolean)) return shown.join("");
  return phrases.find(({ text, category }) => {
    if (category !== puzzle.category) return false;
    const words = normalise(text, language).split(/\s+/);
    return (
      words.length === puzzle.words.length &&
      puzzle.words.every((tiles, at) => fits(words[at] ?? "", tiles, puzzle))
    );
  })?.text;
}

/** By the common words that fit each word of the phrase, and else by the language as a whole. */
function likeliestLetters(
  puzzle: PuzzleView,
  { lexicons }: WordLists,
  language: Language,
): string[] {
  const weights = new Map([...keysOf(language).join("")].map((letter) => [letter, 0]));
  const weigh = (words: readonly string[], weight: number): void => {
    for (const word of words) {
      for (const letter of new Set(word))
        weights.set(letter, (weights.get(letter) ?? 0) + weight / words.length);
    }
  };
  // Without any list, a letter early on the keyboard is as good a bet as any, but vowels are better.
  for (const vowel of "AEIOU") if (weights.has(vowel)) weights.set(vowel, 0.001);
  weigh(
    (lexicons.get(DEFAULT_WORD_LENGTH)?.answers ?? []).filter((_, index) => index % 4 === 0),
    2,
  );
  for (const tiles of puzzle.words) {
    const hasClue = tiles.some((tile) => tile.kind === "letter" && tile.found);
    const answers = (hasClue && lexicons.get(tiles.length)?.answers) || [];
    weigh(
      answers.filter((word) => fits(word, tiles, puzzle)),
      1,
    );
  }
  for (const { letter } of puzzle.tried) weights.delete(letter);
  return [...weights].sort(([, a], [, b]) => b - a).map(([letter]) => letter);
}
