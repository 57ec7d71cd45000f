import type { Seat } from "../../core/doedle/match/state.ts";
import type { BotLevel } from "../../core/room/settings.ts";
import { matchTime } from "../../core/room/state.ts";
import { viewRoom, viewSeat } from "../../core/room/view.ts";
import { wordsOf } from "../lexicons.ts";
import type { Log } from "../log.ts";
import { secureRandom } from "../secrets.ts";
import type { RoomRunner } from "./runner.ts";

/** Bots start to think at different moments, so that other rooms never wait for all of them. */
const REACTION_MS = 300;
const PAUSE_POLL_MS = 500;

interface Turn {
  /** Names the match, word and row. It is also the guess's id. */
  readonly id: string;
  timer?: NodeJS.Timeout;
}

/** Plays a room's bots. They keep nothing but a timer, so a restored room simply plans afresh. */
export class Bots {
  readonly #runner: RoomRunner;
  readonly #log: Log;
  readonly #turns = new Map<Seat, Turn>();

  constructor(runner: RoomRunner, log: Log) {
    this.#runner = runner;
    this.#log = log;
  }

  /** Call it after every change of the room. */
  update(): void {
    const { room } = this.#runner;
    for (const { seat, bot } of room.members) {
      if (!bot) continue;
      const { board, matchNumber } = viewSeat(room, seat);
      const id = board?.status === "open" && `${matchNumber}.${board.number}.${board.rows.length}`;
      if (id === this.#turns.get(seat)?.id) continue;
      clearTimeout(this.#turns.get(seat)?.timer);
      this.#turns.delete(seat);
      if (!id) continue;
      const turn = { id };
      this.#turns.set(seat, turn);
      this.#play(seat, bot, turn).catch((error) => this.#log.error({ err: error }, "a bot failed"));
    }
  }

  stop(): void {
    for (const { timer } of this.#turns.values()) clearTimeout(timer);
    this.#turns.clear();
  }

  /** A turn that is overtaken loses its timer, and so never wakes. */
  async #play(seat: Seat, level: BotLevel, turn: Turn): Promise<void> {
    const runner = this.#runner;
    const sleep = (ms: number): Promise<void> =>
      new Promise((resolve) => {
        if (this.#turns.get(seat) === turn) turn.timer = setTimeout(resolve, ms);
      });
    await sleep(secureRandom() * REACTION_MS);

    const { board, matchNumber } = viewSeat(runner.room, seat);
    const { match } = viewRoom(runner.room, runner.now);
    if (!board || !match) return;
    const { language, hardMode } = match.rules;
    const brain = (await wordsOf(language)).brains.get(board.length);
    const move = brain?.plan({ rows: board.rows, hardMode }, level, secureRandom);
    if (!move) return;

    // On the match's clock, which stands still during a pause.
    const clock = (): number => matchTime(runner.room, runner.now);
    const dueAt = clock() + match.opensInMs + move.delayMs;
    const guess = { id: turn.id, match: matchNumber, number: board.number, guess: move.guess };
    for (;;) {
      await sleep(Math.max(dueAt - clock(), PAUSE_POLL_MS));
      if (clock() < dueAt || runner.room.pausedAt !== null) continue;
      const failure = await runner.submit({ type: "guess", by: seat, ...guess });
      if (failure?.refused !== "not-saved" && failure?.refused !== "paused") return;
    }
  }
}
