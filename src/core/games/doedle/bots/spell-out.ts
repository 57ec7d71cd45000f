import { type Random, shuffled } from "../../../base/random.ts";
import type { BotLevel } from "../../../match/form.ts";
import type { BoardView } from "../board.ts";
import { demandsOf } from "../demands.ts";
import { bestMarks } from "../marks.ts";
import { type BotMove, HABITS } from "./brain.ts";

const TRIES = 20;

/**
 * For a word that is in no list of ours. The bot keeps its greens, moves its yellows, and fills the
 * rest with letters that it has not ruled out, as someone does who does not know the language.
 */
export function spellOut(
  { rows, length }: Pick<BoardView, "rows" | "length">,
  keys: string,
  blocked: ReadonlySet<string>,
  level: BotLevel,
  random: Random,
): BotMove | null {
  const { thinkMs, keyMs, forgets } = HABITS[level];
  const { places, letters } = demandsOf(rows);
  const marks = bestMarks(rows);
  const untried = [...keys].filter((letter) => !marks.has(letter));
  const isOpen = (letter: string, at: number): boolean =>
    !rows.some(({ guess }) => guess[at] === letter);
  // A letter may stand once more unless a row has shown all its copies.
  const again = [...new Set(letters)].filter(
    (letter) =>
      !rows.some((row) =>
        row.marks.some((mark, at) => mark === "absent" && row.guess[at] === letter),
      ),
  );

  const attempt = (): string => {
    const tiles = Array.from({ length }, (_, at) => places[at]?.trim() ?? "");
    const free = (): number[] =>
      shuffled(
        [...tiles.keys()].filter((at) => !tiles[at]),
        random,
      );
    for (const letter of tiles.reduce((left, green) => left.replace(green, ""), letters)) {
      const spots = free();
      const at =
        (random() >= forgets ? spots.find((spot) => isOpen(letter, spot)) : undefined) ?? spots[0];
      if (at !== undefined) tiles[at] = letter;
    }
    const fresh = shuffled(untried, random);
    for (const at of free()) {
      const fitting = shuffled([...again, ...untried], random).find((letter) => isOpen(letter, at));
      tiles[at] = fresh.pop() ?? fitting ?? keys.charAt(random() * keys.length);
    }
    return tiles.join("");
  };

  const isNew = (guess: string): boolean =>
    !blocked.has(guess) && !rows.some((row) => row.guess === guess);
  const guess = Array.from({ length: TRIES }, attempt).find(isNew);
  return guess
    ? { guess, delayMs: Math.round(thinkMs * (0.3 + 0.6 * random()) + keyMs * length) }
    : null;
}
