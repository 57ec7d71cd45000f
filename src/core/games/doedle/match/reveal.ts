import type { Row } from "../../../game/marks.ts";
import { MAX_BOARDS_SHOWN } from "../../../match/form.ts";
import type { Seat } from "../../../match/match.ts";
import type { Board } from "../board.ts";
import { demandsOf } from "../demands.ts";
import { isSolved } from "../marks.ts";
import type { DoedleMatch } from "./state.ts";

/**
 * One guess that is worth a laugh. `count` is, for a lucky one, the letters that were known before it;
 * for a bold one, the greens that it gave up; and for a near miss, its greens.
 */
interface CallOut {
  readonly kind: "lucky" | "bold" | "near";
  readonly seat: Seat;
  readonly row: number;
  readonly count: number;
}

/** Everyone's guesses at a word that is over. A blocked word has no letters. */
export interface Reveal {
  readonly boards: readonly { readonly seat: Seat; readonly rows: readonly Row[] }[];
  readonly callOut: CallOut | null;
}

export function greensOf({ marks }: Row): number {
  return marks.filter((mark) => mark === "correct").length;
}

/** Each row as a call-out, with how good a story it makes. */
function storiesOf(seat: Seat, { rows, status }: Board): (CallOut & { weight: number })[] {
  return rows.flatMap((played, row) => {
    if (played.rude) return [];
    const { marks } = played;
    const before = rows.slice(0, row);
    const story = (kind: CallOut["kind"], count: number, weight: number) =>
      [{ kind, seat, row, count, weight }] as const;
    if (isSolved(marks)) {
      const known = demandsOf(before).letters.length;
      return story("lucky", known, 6 - (6 * known) / marks.length);
    }
    const givenUp = marks.filter(
      (mark, at) => mark !== "correct" && before.some((each) => each.marks[at] === "correct"),
    ).length;
    if (givenUp > 1) return story("bold", givenUp, givenUp + 0.7);
    const greens = greensOf(played);
    if (greens === 0) return [];
    const closeness = (greens / (marks.length - 1)) ** 2;
    return story("near", greens, closeness * (status === "solved" ? 2.2 : 4.5));
  });
}

export function viewReveal({ rules, round, lastRound, players }: DoedleMatch): Reveal | null {
  if (!rules.reveal || round || !lastRound) return null;
  const played = players.flatMap(({ seat, boards }) => {
    const board = boards.at(-1);
    return board?.number === lastRound.number && board.rows.length > 0 ? { seat, board } : [];
  });
  const [best] = played
    .flatMap(({ seat, board }) => storiesOf(seat, board))
    .sort((a, b) => b.weight - a.weight);
  const rank = ({ seat }: { seat: Seat }): number =>
    seat === best?.seat ? 0 : lastRound.solvers.indexOf(seat) + 1 || players.length + 1;
  const boards = played
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MAX_BOARDS_SHOWN)
    .map(({ seat, board }) => ({
      seat,
      rows: board.rows.map(({ guess, marks, rude }) => ({ guess: rude ? "" : guess, marks })),
    }));
  const callOut = best && { kind: best.kind, seat: best.seat, row: best.row, count: best.count };
  return { boards, callOut: callOut ?? null };
}
