import { type Client, CloseCode, matchMaker, Room, ServerError } from "@colyseus/core";
import { refuse } from "../../core/game.ts";
import { nextDeadline } from "../../core/room/decide.ts";
import { memberWithToken, type RoomEvent, runningMatch } from "../../core/room/state.ts";
import type { Pack } from "../../core/words/pack.ts";
import type { Failure, RoomInfo } from "../../protocol/api.ts";
import { CLOSE_CODES, type Reply } from "../../protocol/messages.ts";
import { commandSchema } from "../../protocol/schemas.ts";
import { SharedState } from "../../protocol/shared-state.ts";
import { MAX_SCREENS } from "../limits.ts";
import type { Log } from "../log.ts";
import type { Metrics } from "../metrics.ts";
import type { Store } from "../store/store.ts";
import { Audience } from "./audience.ts";
import { Bots } from "./bots.ts";
import { Guest, type Pass } from "./guest.ts";
import { RoomRunner } from "./runner.ts";

export interface Services {
  readonly store: Store;
  readonly log: Log;
  readonly metrics: Metrics | null;
}

const RESERVATION_SECONDS = 10;
/** Longer than a reservation lasts, so that nobody's room goes while they are on their way in. */
const UNLOAD_SECONDS = RESERVATION_SECONDS + 5;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A room as Colyseus sees it: sockets in, views out. Its public methods work across processes. */
export class GameRoom extends Room<{ state: SharedState }> {
  state = new SharedState();
  autoDispose = false;
  seatReservationTimeout = RESERVATION_SECONDS;
  // The audience sends patches when there are any. With null, Colyseus would tick 60 times a second.
  patchRate = LONGEST_TIMER_MS;
  #log!: Log;
  #runner!: RoomRunner;
  #audience!: Audience;
  #bots!: Bots;
  #tickets = 0;
  #emptySeconds = 0;

  /** It only reads: of two copies that are made at once, Colyseus starts just one. */
  async onCreate({ code, services }: { code: string; services: Services }): Promise<void> {
    const { store, log, metrics } = services;
    this.roomId = code;
    // Redis has lost the listing of a room that still runs here. Listed again, that copy wins.
    if (matchMaker.getLocalRoomById(code)) await matchMaker.restoreMissingRoomCaches();
    this.#log = log.child({ room: code });
    this.#runner = new RoomRunner(code, await store.load(code), {
      store,
      log: this.#log,
      onSaved: (events, clockWasSetBack) => this.#saved(events, clockWasSetBack),
      onHalted: () => void this.close(),
    });
    this.#audience = new Audience(this, this.#runner);
    this.#bots = new Bots(this.#runner, this.#log);
    this.onMessage("command", (client, message) => {
      const reply = this.#command(client.userData, message);
      metrics?.watch(reply);
      return reply;
    });
    this.onMessage("refresh", ({ userData: guest }): Reply => {
      if (!guest.isTooFast) this.#audience.greet(guest);
      return { failure: null, seat: null };
    });
    // Colyseus would quote an unknown type as the reason for closing, and throw if it is long.
    this.onMessage("*", (client) => client.leave(CloseCode.WITH_ERROR));
  }

  start(): void {
    this.#log.info("room opened");
    this.#runner.start();
  }

  describe(): RoomInfo {
    const { locked, nicknames } = this.#runner.room;
    return { locked, nicknames };
  }

  seats(tokenHash: string): { seated: boolean } {
    return { seated: memberWithToken(this.#runner.room, tokenHash) !== undefined };
  }

  /** Finds or makes the seat of a token. Without a token, the pass is for a big screen. */
  async admit(tokenHash: string | null, name: string): Promise<Pass | Failure> {
    const ticket = ++this.#tickets;
    this.#emptySeconds = 0;
    if (tokenHash === null) {
      return this.#audience.screens.size < MAX_SCREENS
        ? { seat: null, ticket }
        : refuse("room-full");
    }
    const failure = await this.#runner.submit({ type: "join", name, tokenHash });
    const member = memberWithToken(this.#runner.room, tokenHash);
    return failure ?? (member ? { seat: member.seat, ticket } : refuse("not-saved"));
  }

  async setPack(tokenHash: string, pack: Pack | null): Promise<{ ok: true } | Failure> {
    const member = memberWithToken(this.#runner.room, tokenHash);
    if (!member) return refuse("not-host");
    return (await this.#runner.submit({ type: "set-pack", pack, by: member.seat })) ?? { ok: true };
  }

  async onJoin(client: Client, pass: Pass): Promise<void> {
    const { seated, screens } = this.#audience;
    const { seat } = pass;
    const guest = new Guest(client, pass);
    client.userData = guest;
    if (seat === null) {
      if (screens.size >= MAX_SCREENS) throw new ServerError(CloseCode.WITH_ERROR, "room-full");
      screens.add(guest);
    } else {
      const holder = seated.get(seat);
      if (holder && holder.pass.ticket > pass.ticket) {
        throw new ServerError(CLOSE_CODES.replaced, "replaced");
      }
      seated.set(seat, guest);
      if (holder) this.kickClient(holder.client.sessionId, CLOSE_CODES.replaced);
      const failure = await this.#runner.submit({ type: "connect", seat });
      if (failure) throw new ServerError(CloseCode.WITH_ERROR, failure.refused);
    }
    this.#audience.greet(guest);
  }

  onLeave({ userData: guest }: Client): void {
    const { seated, screens } = this.#audience;
    const { seat } = guest.pass;
    if (seat === null) screens.delete(guest);
    else if (seated.get(seat) === guest) {
      seated.delete(seat);
      void this.#runner.submit({ type: "disconnect", seat });
    }
  }

  async #command(guest: Guest, message: unknown): Promise<Reply> {
    const by = guest.pass.seat;
    if (guest.isTooFast) return { failure: refuse("too-fast"), seat: null };
    if (by === null) return { failure: refuse("not-playing"), seat: null };
    const { data: command } = commandSchema.safeParse(message);
    if (!command) return { failure: refuse("bad-request"), seat: null };
    guest.asking++;
    const failure = await this.#runner.submit({ ...command, by });
    guest.asking--;
    return { failure, seat: guest.takeUpdate(this.#runner.room, false) };
  }

  #saved(events: readonly RoomEvent[], clockWasSetBack: boolean): void {
    for (const event of events) {
      if (event.type === "match-started") {
        this.#log.info({ players: event.seats.length }, "match started");
      } else if (event.type === "presence-changed" && event.presence === "kicked") {
        const guest = this.#audience.seated.get(event.seat);
        if (guest) this.kickClient(guest.client.sessionId, CLOSE_CODES.kicked);
      }
    }
    this.#audience.publish(events, clockWasSetBack);
    this.#bots.update();
  }

  /** Call it once a second. It drops dead sockets, and unloads the room when nothing is going on. */
  check(): void {
    const { room } = this.#runner;
    const inMatch = runningMatch(room) !== null;
    for (const { userData: guest } of this.clients) guest.check(inMatch);
    const idle = this.clients.length === 0 && nextDeadline(room) === null;
    this.#emptySeconds = idle ? this.#emptySeconds + 1 : 0;
    if (this.#emptySeconds === UNLOAD_SECONDS) void this.close();
  }

  /** Clients then join again, which restores the room from the store wherever they arrive. */
  async close(): Promise<void> {
    await this.#runner.stop();
    this.#bots.stop();
    this.#audience.stop();
    void this.disconnect(CloseCode.SERVER_SHUTDOWN);
    // Colyseus would wait for unused reservations, and then unregister whichever copy has the code.
    // biome-ignore lint/complexity/useLiteralKeys: it has no public way to dispose of a room at once
    this["_events"].emit("dispose");
  }

  onBeforeShutdown(): void {
    void this.close();
  }

  onUncaughtException(error: Error, method: string): void {
    if (error.cause instanceof ServerError) return;
    this.#log.error({ err: error.cause ?? error, method }, "a room's handler failed");
  }
}
