import type { BoardView } from "../../src/core/games/doedle/board.ts";
import type { Standing } from "../../src/core/room/view.ts";

/** The ids of acknowledged moves, by room code. */
export const acknowledged = new Map<string, string[]>();
/** From the sending of a guess until a rival has it in their standings, by whether it won points. */
export const staleMs: Record<"points" | "rows", number[]> = { points: [], rows: [] };

/** A guess that is not in the standings yet. */
interface Unseen {
  readonly sentAt: number;
  readonly seat: number;
  readonly wordNumber: number;
  readonly row: number;
  /** The player's standing when it was sent. */
  readonly points: number;
}

/** What the players of one room share. */
export class Table {
  readonly code: string;
  #standings: readonly Standing[] = [];
  #wordNumber = 0;
  readonly #unseen = new Set<Unseen>();

  constructor(code: string) {
    this.code = code;
    acknowledged.set(code, []);
  }

  /** Returns what to call if the guess is refused. */
  guessed(seat: number, { number: wordNumber, rows }: BoardView): () => void {
    const points = this.#standings[seat]?.points ?? 0;
    const guess = { sentAt: performance.now(), seat, wordNumber, row: rows.length + 1, points };
    this.#unseen.add(guess);
    return () => this.#unseen.delete(guess);
  }

  /** The turn of a word shows all that came before it. */
  turned(wordNumber = Infinity): void {
    if (wordNumber > this.#wordNumber) this.#note(({ wordNumber: own }) => own < wordNumber);
    this.#wordNumber = wordNumber;
  }

  shown(standings: readonly Standing[]): void {
    this.#standings = standings;
    this.#note(
      (guess) => this.#hasWon(guess) || (standings[guess.seat]?.progress ?? 0) >= guess.row,
    );
  }

  #hasWon({ seat, points }: Unseen): boolean {
    return (this.#standings[seat]?.points ?? 0) > points;
  }

  #note(isShown: (guess: Unseen) => boolean): void {
    const shown = [...this.#unseen].filter(isShown);
    for (const guess of shown) {
      // Of a player's guesses that show at once, only the last can have won.
      const isLast = shown.findLast(({ seat }) => seat === guess.seat) === guess;
      staleMs[isLast && this.#hasWon(guess) ? "points" : "rows"].push(
        performance.now() - guess.sentAt,
      );
      this.#unseen.delete(guess);
    }
  }
}
