import { type Board, type BoardStatus, secretOf } from "../doedle/board.ts";
import type { Placing } from "../doedle/match/ranking.ts";
import { type Match, type MatchRules, playerAt, type Seat } from "../doedle/match/state.ts";
import type { Mark } from "../marks.ts";
import { evolve } from "./evolve.ts";
import type { BotLevel } from "./settings.ts";
import { EMPTY_ROOM, memberWithToken, type Room, type RoomEvent } from "./state.ts";

export interface ReplayRow {
  readonly at: number;
  readonly marks: readonly Mark[];
  /** Null where the letters would tell the viewer of a word that they did not guess. */
  readonly guess: string | null;
}

export interface ReplayBoard {
  readonly number: number;
  readonly openedAt: number;
  readonly status: BoardStatus;
  readonly rows: readonly ReplayRow[];
}

export interface ReplayPlayer {
  readonly seat: Seat;
  readonly name: string;
  readonly bot: BotLevel | null;
  readonly boards: readonly ReplayBoard[];
}

/** A finished match as one viewer may see it. Times are match time, without the pauses. */
export interface Replay {
  readonly rules: MatchRules;
  readonly fromPack: boolean;
  readonly durationMs: number;
  /** Null for a viewer who holds no seat in the room. */
  readonly viewer: Seat | null;
  /** By number. `word` is null unless the viewer guessed it or the house rule shows it. */
  readonly words: readonly {
    readonly word: string | null;
    readonly length: number;
    readonly suddenDeath: boolean;
  }[];
  readonly players: readonly ReplayPlayer[];
  readonly ranking: readonly Placing[];
}

/** The costly half of a replay, which is the same for every viewer. It holds all the secrets. */
export interface FinishedMatch {
  readonly room: Room;
  readonly match: Match;
  readonly fromPack: boolean;
}

export function findFinished(
  events: readonly RoomEvent[],
  matchNumber: number,
): FinishedMatch | null {
  let room = EMPTY_ROOM;
  let match: Match | null = null;
  let fromPack = false;
  for (const event of events) {
    room = evolve(room, event);
    if (room.matchNumber !== matchNumber) continue;
    if (event.type === "match-started") fromPack = room.pack !== null;
    match = room.match ?? match;
  }
  return match?.stage === "over" ? { room, match, fromPack } : null;
}

export function viewFinished(
  { room, match, fromPack }: FinishedMatch,
  tokenHash: string | null,
): Replay {
  const { rules, words, ranking, suddenDeathWords } = match;
  const viewer = tokenHash === null ? null : (memberWithToken(room, tokenHash)?.seat ?? null);
  const own = (viewer === null ? undefined : playerAt(match, viewer)?.boards) ?? [];
  const solved = own.filter(({ status }) => status === "solved").map(({ number }) => number);
  const hidden = new Set(
    words.filter((_, number) => !rules.showMissed && !solved.includes(number)).map((w) => w.word),
  );
  const show = (board: Board, seat: Seat): ReplayBoard => ({
    number: board.number,
    openedAt: board.openedAt,
    status: board.status,
    rows: board.rows.map(({ at, marks, guess }) => {
      const spoils = hidden.has(secretOf(words, board).word) || hidden.has(guess);
      return { at, marks, guess: seat === viewer || !spoils ? guess : null };
    }),
  });
  return {
    rules,
    fromPack,
    durationMs: match.endsAt ?? 0,
    viewer,
    words: words.map(({ word }, number) => ({
      word: hidden.has(word) ? null : word,
      length: word.length,
      suddenDeath: number >= words.length - suddenDeathWords,
    })),
    players: match.players.map(({ seat, boards }) => ({
      seat,
      name: room.members[seat]?.name ?? "",
      bot: room.members[seat]?.bot ?? null,
      boards: boards.map((board) => show(board, seat)),
    })),
    ranking,
  };
}
