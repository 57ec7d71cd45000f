import type { BoardStatus } from "../../../game/game.ts";
import type { Mark } from "../../../game/marks.ts";
import {
  type Boards,
  MAX_BOARDS_SHOWN,
  type PointsOnWord,
  type Progress,
} from "../../../match/form.ts";
import type { Seat } from "../../../match/match.ts";
import { playerAt } from "../../../match/match.ts";
import type { Board, BoardView, WordShown } from "../board.ts";
import { secretOf, showSecret, viewBoard } from "../board.ts";
import { type Reveal, viewReveal } from "./reveal.ts";
import type { DoedleMatch, Guesser } from "./state.ts";

export interface ReplayBoard {
  readonly number: number;
  readonly openedAt: number;
  readonly status: BoardStatus;
  /** `guess` is null where its letters would tell the viewer of a word that they did not find. */
  readonly rows: readonly { at: number; marks: readonly Mark[]; guess: string | null }[];
}

export interface ReplayWords {
  readonly suddenDeathAt: number | null;
  /** By number. `word` is null unless the viewer guessed it or the house rule shows it. */
  readonly words: readonly (WordShown & { suddenDeath: boolean })[];
}

export interface ReplayBoards {
  readonly scores: PointsOnWord[];
  readonly boards: readonly ReplayBoard[];
}

/** What everyone may know of the shared word. A Sprint has none. */
export interface WordView {
  /** Of the word in play. */
  readonly current: WordShown | null;
  /** Of the last round that is over. `word` is null unless the house rule shows it. */
  readonly ended: WordShown | null;
  /** Until the next word is drawn, where the house rule has it. */
  readonly reveal: Reveal | null;
}

export function viewWord(match: DoedleMatch): WordView {
  const { words, round, lastRound, rules } = match;
  const [current, ended] = [round, lastRound].map((each) => each && words[each.number]);
  return {
    current: current ? showSecret(current, rules.showHints, false) : null,
    ended: ended ? showSecret(ended, rules.showHints, rules.showMissed) : null,
    reveal: viewReveal(match),
  };
}

/** In sudden death only the tied sides have boards, so a large room's finalists are shown too. */
function showsColours({ rules, players, round, lastRound }: DoedleMatch): boolean {
  if (!rules.colours) return false;
  if (players.length <= MAX_BOARDS_SHOWN) return true;
  const tied = (round ?? lastRound)?.ties.flat() ?? [];
  if (tied.length === 0 || tied.length > MAX_BOARDS_SHOWN) return false;
  return (
    !rules.teams || players.filter(({ side }) => tied.includes(side)).length <= MAX_BOARDS_SHOWN
  );
}

/** The trail has a word for each row, and in it the first letter of each mark. */
export function viewRows(match: DoedleMatch, { boards }: Guesser): Progress {
  const [last, shared] = [boards.at(-1), match.round ?? match.lastRound];
  const board = shared && last?.number !== shared.number ? undefined : last;
  const rows = showsColours(match) ? board?.rows : undefined;
  const trail = rows?.map(({ marks }) => marks.map((mark) => mark[0]).join("")).join(" ");
  return { board: board?.status ?? "none", progress: board?.rows.length ?? 0, trail };
}

export function viewOwnBoards(match: DoedleMatch, player: Guesser): Boards<BoardView> {
  const show = (board: Board | undefined): BoardView | null => {
    if (!board) return null;
    // Someone who is out of rows must not be able to call the word out while the round runs.
    const showMissed = match.rules.showMissed && board.number !== match.round?.number;
    const view = viewBoard(board, match.words, match.rules, showMissed);
    const helps = player.helped && board.status === "open";
    return helps ? { ...view, first: secretOf(match.words, board).word.charAt(0) } : view;
  };
  const board = player.boards.at(-1);
  return { board: show(board), previous: board?.rows.length ? null : show(player.boards.at(-2)) };
}

export function viewDoedleReplay(
  match: DoedleMatch,
  viewer: Seat | null,
): { shared: ReplayWords; show(player: Guesser): ReplayBoards } {
  const { rules, words, players } = match;
  const own = (viewer === null ? undefined : playerAt(match, viewer)?.boards) ?? [];
  const solved = own.filter(({ status }) => status === "solved").map(({ number }) => number);
  const hidden = new Set(
    words.filter((_, number) => !rules.showMissed && !solved.includes(number)).map((w) => w.word),
  );
  const regular = words.length - match.suddenDeathWords;
  const decider = players.flatMap(
    ({ boards }) => boards.findLast((b) => b.number === regular) ?? [],
  );
  const shared: ReplayWords = {
    suddenDeathAt: decider[0] ? Math.min(decider[0].openedAt, match.endsAt ?? 0) : null,
    words: words.map((secret, number) => ({
      ...showSecret(secret, false, !hidden.has(secret.word)),
      suddenDeath: number >= regular,
    })),
  };
  const show = ({ seat, boards }: Guesser): ReplayBoards => {
    let points = 0;
    return {
      scores: boards.flatMap((board) => {
        points += board.points ?? 0;
        return board.points ? [{ at: board.rows.at(-1)?.at ?? 0, points, word: board.number }] : [];
      }),
      boards: boards.map((board) => ({
        number: board.number,
        openedAt: board.openedAt,
        status: board.status,
        rows: board.rows.map(({ at, marks, guess }) => {
          const spoils = hidden.has(secretOf(words, board).word) || hidden.has(guess);
          return { at, marks, guess: seat === viewer || !spoils ? guess : null };
        }),
      })),
    };
  };
  return { shared, show };
}
