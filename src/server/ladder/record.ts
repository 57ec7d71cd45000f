import { isProvisional } from "../../core/ladder/career.ts";
import { withResult } from "../../core/ladder/rate.ts";
import type { Duel, DuelOutcome, RatingChange } from "../../core/room/duel/state.ts";
import { scoreOf } from "../../core/room/duel/state.ts";
import { roomLanguage } from "../../core/room/state.ts";
import type { RoomRunner } from "../rooms/runner.ts";
import { paidBy } from "../storage/payer.ts";
import type { ArenaStreams } from "./arenas.ts";
import { changeCareer } from "./careers.ts";

/**
 * Brings the outcome of a room's duel to the ratings and the arena. Each of them knows a match by its
 * id, so every step can be repeated. The players are released last, so until then a sweep finds the room.
 */
export class DuelRecord {
  readonly #arenas: ArenaStreams;
  readonly #code: string;
  readonly #runner: RoomRunner;
  #filing: Promise<boolean> | null = null;

  constructor(arenas: ArenaStreams, code: string, runner: RoomRunner) {
    this.#arenas = arenas;
    this.#code = code;
    this.#runner = runner;
  }

  /** True once the players are free. What fails is tried again at the next call. */
  async settle(): Promise<boolean> {
    const { duel } = this.#runner.room;
    const outcome = duel?.outcome;
    if (!outcome) return false;
    this.#filing ??= paidBy(this.#runner.payer, () => this.#file(duel, outcome)).then(
      () => true,
      (error) => {
        this.#runner.services.log.warn({ err: error }, "a result cannot be counted yet");
        this.#filing = null;
        return false;
      },
    );
    return this.#filing;
  }

  async #file(duel: Duel, outcome: DuelOutcome): Promise<void> {
    if (!duel.changes) {
      const changes = await Promise.all([0, 1].map((seat) => this.#rate(duel, outcome, seat)));
      const score = scoreOf(outcome, 0);
      if (score !== null) await this.#arenas.noteResult(duel, score);
      if (await this.#runner.submit({ type: "note-ratings", changes }))
        throw new Error("The room cannot store the new ratings.");
    }
    await this.#runner.services.store.duellists.release(this.#code);
  }

  async #rate(duel: Duel, outcome: DuelOutcome, seat: number): Promise<RatingChange | null> {
    const { room, services } = this.#runner;
    const { id, sides, counts } = duel;
    const [{ holder }, against] = seat === 0 ? sides : [sides[1], sides[0]];
    const score = scoreOf(outcome, seat);
    if (!holder || !counts || score === null) return null;
    const rival = against.holder ?? room.members[1 - seat]?.bot ?? "";
    const result = { id, rival, against, score, at: this.#arenas.now() };
    const owner = { holder, language: roomLanguage(room) };
    const career = await changeCareer(services.store, owner, (own) => withResult(own, result));
    const { before, after } = career?.counted.find((match) => match.id === id) ?? {};
    return career && before && after ? { before, after, provisional: isProvisional(career) } : null;
  }
}
