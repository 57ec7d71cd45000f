import { deepStrictEqual } from "node:assert";
import { setTimeout } from "node:timers/promises";
import type { Random } from "../../src/core/base/random.ts";
import { pick } from "../../src/core/base/random.ts";
import { isRefusal } from "../../src/core/base/refusal.ts";
import { MATCHES } from "../../src/core/games/list.ts";
import { evolverOf } from "../../src/core/room/evolve.ts";
import { EMPTY_ROOM, type RoomEvent } from "../../src/core/room/state.ts";
import { viewRoom, viewSeat } from "../../src/core/room/view.ts";
import { throughJson } from "../../src/core/testing/words.ts";
import type { Store } from "../../src/server/store/store.ts";
import { storedEvents, storedRoom } from "../support/history.ts";
import { createRoom, uploadPack } from "../support/requests.ts";
import { takeSeat } from "../support/seat.ts";
import { newToken } from "../support/tokens.ts";
import { until } from "../support/until.ts";
import { wrongWord } from "../support/wrong-words.ts";
import type { Ledger } from "./ledger.ts";
import { SOAK_PACK, wrongMove } from "./pack.ts";

const NAMES = ["Ada", "Ben", "Cy"];
const MOVE_MS = 120;
let serial = 0;

/** The names under which the ledger knows the moves that an event holds. */
function movesIn(code: string, event: RoomEvent): string[] {
  if (event.type === "joined") return [`${code} seat of ${event.name}`];
  if (event.type === "renamed") return [`${code} name ${event.name}`];
  const inMatch = event.type === "match" ? event.event : null;
  if (inMatch?.id) return [`${code} move ${inMatch.id}`];
  return inMatch?.type === "time-added" ? [`${code} time ${inMatch.ms}`] : [];
}

/** A room whose players keep making moves over real sockets, each of which goes into the ledger. */
export class Table {
  code = "";
  readonly #ledger: Ledger;
  readonly #random: Random;
  readonly #players = [];
  #loops: Promise<void>[] = [];
  #playing = true;
  #moves = 0;
  /** Each addition has a length of its own, by which the store is searched for it. */
  #addedMs = 0;

  constructor(ledger: Ledger, random: Random) {
    this.#ledger = ledger;
    this.#random = random;
  }

  async open(origin: string, { game, ...settings }: { game: string }) {
    const identities = NAMES.map((name) => ({ name, token: newToken() }));
    this.code = await until(async () => {
      const created = await createRoom(origin, identities[0], "en");
      return !isRefusal(created) && created.code;
    });
    for (const identity of identities) {
      const player = await takeSeat(origin, this.code, identity);
      this.#ledger.note(`${this.code} seat of ${identity.name}`, null);
      this.#players.push(player);
    }
    await this.#insist(
      game === "night" ? { type: "night", minutes: 60 } : { type: "configure", game, settings },
    );
    const { token } = identities[0];
    if (game === "spell")
      await until(async () => !isRefusal(await uploadPack(origin, this.code, token, SOAK_PACK)));
    await this.#insist({ type: "start" });
    this.#loops = this.#players.map((player) => this.#play(player));
    return this;
  }

  #insist(command) {
    return until(async () => {
      const failure = await this.#players[0].connection.send(command);
      return !failure || ["match-running", "game-over"].includes(failure.refused);
    });
  }

  async #play(player) {
    while (this.#playing) {
      await setTimeout(this.#random() * 2 * MOVE_MS);
      const { host, match, night } = player.room;
      if (player.seat.seat === host && night) await this.#hurry(player);
      if (player.seat.seat === host && match && match.heldAfter !== null)
        await player.connection.send({ type: "next", wordNumber: match.heldAfter });
      const [name, command] = this.#chooseMove(player);
      const failure = await player.connection.send(command);
      this.#ledger.note(`${this.code} ${name}`, failure);
      if (!failure) this.#moves++;
    }
  }

  /** A night's host skips now and then, so that faults meet each of its rounds and the steps between them. */
  async #hurry({ room: { night }, connection }) {
    if (night.stage === "over") await connection.send({ type: "start" });
    else if (this.#random() < (night.stage === "round" ? 0.03 : 0.005))
      await connection.send({ type: "skip-round", step: night.step });
  }

  #chooseMove({ seat, room }) {
    const id = String(++serial);
    const chance = seat.seat === room.host ? this.#random() : 1;
    if (chance < 0.1) return [`time ${++this.#addedMs}`, { type: "add-time", ms: this.#addedMs }];
    // Between a night's rounds there is nothing else to store.
    if (chance < (room.night && room.night.stage !== "round" ? 1 : 0.2)) {
      const name = `P${id.replace(/\d/g, (digit) => "qxzjvwkfgb"[digit])}`;
      return [`name ${name}`, { type: "rename", seat: 1, name }];
    }
    const { game, wordNumber, play } = room.match ?? {};

    const on = { match: seat.matchNumber, wordNumber: seat.board?.number ?? wordNumber ?? 0 };
    const move =
      game === "wheel" ? this.#wheelMove(seat.board ?? play, play) : wrongMove(game, serial);
    return [`move ${id}`, { type: "move", id, move, ...on }];
  }

  #wheelMove({ stake }, { turn, mode, writing, buzzing, buzz }) {
    if (writing) return { type: "write", text: `Phrase ${wrongWord(serial)}`, clue: "A clue" };
    if (buzz || (mode === "toss-up" && this.#random() < 0.1))
      return { type: "solve", text: "No idea" };
    if (buzzing && this.#random() < 0.1) return { type: "buzz" };
    const letter = pick([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"], this.#random);
    return { ...(stake === null ? { type: "spin" } : { type: "call", letter }), step: turn?.step };
  }

  /** Resolves once the room takes moves again. */
  async progress(timeoutMs: number) {
    const online = () => this.#players.every(({ link }) => link === "online");
    const before = this.#moves;
    await until(() => online() && this.#moves > before + 2 * NAMES.length, timeoutMs);
  }

  /** The moves that the store holds of this room. It throws if the history is not whole. */
  async storedMoves(store: Store) {
    const events = await storedEvents(store, this.code);
    events.reduce(evolverOf(MATCHES), EMPTY_ROOM);
    return events.flatMap((event) => movesIn(this.code, event));
  }

  /** Pauses the match and goes. It throws unless each player's board, and a night's table, is the one in the store. */
  async close(openStore: () => Promise<Store>) {
    this.#playing = false;
    await Promise.all(this.#loops);
    await this.#insist({ type: "pause" });
    await until(() =>
      this.#players.every(({ room }) => room.paused || (room.night ?? room.match).stage === "over"),
    );
    const store = await openStore();
    const room = await storedRoom(store, this.code);
    await store.close();
    for (const { seat, connection, room: view } of this.#players) {
      connection.close();
      const { step, stage, table } = viewRoom(MATCHES, room, 0).night ?? {};
      deepStrictEqual(
        [view.night?.step, view.night?.stage, view.night?.table],
        [step, stage, table],
      );
      deepStrictEqual(seat, throughJson(viewSeat(MATCHES, room, seat.seat)));
    }
  }
}
