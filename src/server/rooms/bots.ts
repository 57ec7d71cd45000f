import { setImmediate } from "node:timers/promises";
import { gameOf } from "../../core/game/game.ts";
import { allAreDone } from "../../core/match/flow.ts";
import type { BotLevel, BotTurn, MatchForms } from "../../core/match/form.ts";
import type { Seat } from "../../core/match/match.ts";
import { type MatchView, viewMatch } from "../../core/match/view.ts";
import type { Room } from "../../core/room/state.ts";
import { matchTime } from "../../core/room/state.ts";
import { viewSeat } from "../../core/room/view.ts";
import { listsOf } from "../lexicons.ts";
import { secureRandom } from "../secrets.ts";
import type { RoomRunner } from "./runner.ts";

const PAUSE_POLL_MS = 250;

let thinkers: Promise<void> = Promise.resolve();

/** The bots of all rooms think one at a time, and whatever else has come in goes between them. */
function turnToThink(): Promise<void> {
  thinkers = thinkers.then(() => setImmediate());
  return thinkers;
}

/** A rated match is left alone: a bot's rating was measured at its own pace. */
function onlyBotsAreLeft(games: MatchForms, { match, members, duel }: Room): boolean {
  if (!match || duel) return false;
  const people = match.players.filter(({ seat }) => !members[seat]?.bot);
  return allAreDone(people, (player) => gameOf(games, match.game).canMove(match, player));
}

interface Plan {
  /** Names the match and the turn. It is also the move's id. */
  readonly id: string;
  /** Nobody but bots is left to move, so it does not stop to think. */
  readonly hurries: boolean;
  timer?: NodeJS.Timeout;
}

/** Plays a room's bots. They keep nothing but a timer, so a restored room simply plans afresh. */
export class Bots {
  readonly #runner: RoomRunner;
  readonly #plans = new Map<Seat, Plan>();

  constructor(runner: RoomRunner) {
    this.#runner = runner;
  }

  /** Call it after every change of the room. */
  update(): void {
    const { room, now, services } = this.#runner;
    const { games, log } = services;
    let areAlone: boolean | undefined;
    let match: MatchView | null | undefined;
    for (const { seat, bot, presence } of room.members) {
      if (!bot) continue;
      match ??=
        room.match && viewMatch(gameOf(games, room.match.game), room.match, matchTime(room, now));
      const turn =
        match && presence === "online"
          ? gameOf(games, match.game).botTurn?.(match, viewSeat(games, room, seat), seat)
          : null;
      const id = `${room.matchNumber}.${turn?.key}`;
      areAlone ??= onlyBotsAreLeft(games, room);
      const hurries = areAlone && !turn?.keepsPace;
      const before = this.#plans.get(seat);
      if (id === before?.id && hurries === before.hurries) continue;
      clearTimeout(before?.timer);
      const plan = { id, hurries };
      this.#plans.set(seat, plan);
      if (!turn) continue;
      this.#play(seat, bot, turn, plan).catch((error) => log.error({ err: error }, "a bot failed"));
    }
  }

  stop(): void {
    for (const { timer } of this.#plans.values()) clearTimeout(timer);
    this.#plans.clear();
  }

  /** A plan that is overtaken loses its timer, and so never wakes. */
  async #play(by: Seat, level: BotLevel, turn: BotTurn<unknown>, plan: Plan): Promise<void> {
    const runner = this.#runner;
    const sleep = (ms: number): Promise<void> =>
      new Promise((resolve) => {
        if (this.#plans.get(by) === plan) plan.timer = setTimeout(resolve, ms);
      });
    await turnToThink();
    if (this.#plans.get(by) !== plan) return;

    const { match, matchNumber } = runner.room;
    const choice = match && turn.plan(level, await listsOf(match.rules.language), secureRandom);
    if (!choice) return;

    // On the match's clock, which stands still during a pause.
    const clock = (): number => matchTime(runner.room, runner.now);
    const dueAt = Math.max(clock(), match.opensAt) + (plan.hurries ? 0 : choice.delayMs);
    const { wordNumber } = turn;
    const command = { by, id: plan.id, match: matchNumber, wordNumber, move: choice.move };
    for (;;) {
      await sleep(Math.max(dueAt - clock(), PAUSE_POLL_MS));
      if (clock() < dueAt || runner.room.pausedAt !== null) continue;
      if (runner.services.budget.findFault("move", runner.payer)) continue;
      const failure = await runner.submit({ type: "move", ...command });
      if (!failure || !["not-saved", "paused", "not-yet"].includes(failure.refused)) return;
    }
  }
}
