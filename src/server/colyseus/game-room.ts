import { type Client, CloseCode, ServerError } from "@colyseus/core";
import { isRefusal, refuse } from "../../core/base/refusal.ts";
import type { WordResult } from "../../core/game/result.ts";
import { nextDeadline } from "../../core/room/decide.ts";
import type { Replay, ReplayPart } from "../../core/room/replay.ts";
import { type FinishedMatch, viewFinished } from "../../core/room/replay.ts";
import type { MatchReport } from "../../core/room/report.ts";
import { reportMatch, resultsInMatch } from "../../core/room/report.ts";
import type { Member, RoomEvent } from "../../core/room/state.ts";
import { memberWithToken, runningMatch, seatedAs } from "../../core/room/state.ts";
import type { Pack } from "../../core/words/pack.ts";
import type { RoomInfo } from "../../protocol/answers.ts";
import type { Answer, Failure } from "../../protocol/failure.ts";
import { CLOSE_CODES } from "../../protocol/messages.ts";
import { LessonRecord } from "../classes/filing.ts";
import type { HomeworkStreams } from "../homework/streams.ts";
import type { ArenaStreams } from "../ladder/arenas.ts";
import { DuelRecord } from "../ladder/record.ts";
import { MAX_SCREENS } from "../limits.ts";
import type { Log } from "../log.ts";
import { Bots } from "../rooms/bots.ts";
import { RoomRunner } from "../rooms/runner.ts";
import { currentPayer, type Payer, paidBy } from "../storage/payer.ts";
import { Audience } from "./audience.ts";
import { Guest, type Pass } from "./guest.ts";
import { HeldRoom } from "./held-room.ts";
import { Requests } from "./requests.ts";

const RESERVATION_SECONDS = 10;
/** Longer than a reservation lasts, so that nobody's room goes while they are on their way in. */
const UNLOAD_SECONDS = RESERVATION_SECONDS + 5;

type Holders = readonly string[];

export interface RoomOptions {
  readonly code: string;
  /** Where the matches of a lesson are filed. */
  readonly homework: HomeworkStreams;
  readonly arenas: ArenaStreams;
}

/** A room as Colyseus sees it: sockets in, views out. Its public methods work across processes. */
export class GameRoom extends HeldRoom {
  seatReservationTimeout = RESERVATION_SECONDS;
  #log!: Log;
  #runner!: RoomRunner;
  #audience!: Audience;
  #bots!: Bots;
  #record: LessonRecord | undefined;
  #duel: DuelRecord | null = null;
  #lastReport: { basis: readonly unknown[]; report: MatchReport } | undefined;
  #tickets = 0;
  #emptySeconds = 0;

  /** It only reads: of two copies that are made at once, Colyseus starts just one. */
  async onCreate({ code, homework, arenas }: RoomOptions): Promise<void> {
    const { services } = homework;
    const { log } = services;
    await this.takeId(code);
    this.#log = log.child({ room: code });
    this.#runner = await RoomRunner.restore(
      code,
      { ...services, log: this.#log },
      {
        onSaved: (events, clockWasSetBack) => this.#saved(events, clockWasSetBack),
        onHalted: () => void this.close(),
      },
    );
    this.#audience = new Audience(this.#runner);
    this.#bots = new Bots(this.#runner);
    this.#record = this.#runner.room.lesson && new LessonRecord(homework, code, this.#runner);
    this.#duel = this.#runner.room.duel && new DuelRecord(arenas, code, this.#runner);
    const requests = new Requests(this.#runner, this.#audience);
    this.takeMessages(({ userData: guest }, bytes) => requests.receive(guest, bytes));
  }

  start(): void {
    this.#log.info("room opened");
    this.#runner.start();
  }

  #memberOf(holders: Holders): Member | undefined {
    const { room } = this.#runner;
    return memberWithToken(room, seatedAs(room, holders) ?? "");
  }

  describe(holders: Holders): RoomInfo {
    const { locked, nicknames, duel } = this.#runner.room;
    const member = this.#memberOf(holders);
    return {
      locked,
      nicknames,
      ...(duel && { isDuel: true }),
      ...(member && { you: member.name }),
    };
  }

  roleOf(holders: Holders): { seated: boolean; hosting: boolean } {
    // An upload follows, and the room must not be unloaded under it.
    this.#emptySeconds = 0;
    const { room } = this.#runner;
    const member = this.#memberOf(holders);
    return { seated: member !== undefined, hosting: member?.seat === room.host };
  }

  /** Finds or makes a person's seat. Without a newcomer, the pass is for a big screen. */
  async admit(
    holders: Holders,
    newcomer: { id: string; name: string } | null,
  ): Promise<Pass | Failure> {
    const ticket = ++this.#tickets;
    this.#emptySeconds = 0;
    if (!newcomer) {
      if (this.#audience.screens.size >= MAX_SCREENS) return refuse("room-full");
      const operator = this.#memberOf(holders)?.seat;
      return { seat: null, ticket, ...(operator !== undefined && { operator }) };
    }
    const tokenHash = seatedAs(this.#runner.room, holders) ?? newcomer.id;
    const { name } = newcomer;
    const failure = await this.#runner.submit({ type: "join", name, tokenHash }, currentPayer());
    const member = memberWithToken(this.#runner.room, tokenHash);
    return failure ?? (member ? { seat: member.seat, ticket } : refuse("not-saved"));
  }

  async setPack(holders: Holders, pack: Pack | null, payer?: Payer): Answer<{ ok: true }> {
    const member = this.#memberOf(holders);
    if (!member) return refuse("not-host");
    return (await paidBy(payer, () => this.#runner.setPack(member.seat, pack))) ?? { ok: true };
  }

  async replay(number: number, holders: Holders, part: ReplayPart): Promise<Replay | Failure> {
    const { room, archive, services } = this.#runner;
    const finished = number <= room.matchNumber && (await archive.finished(number));
    if (!finished) return refuse("no-such-match");
    return viewFinished(services.games, room, finished, seatedAs(room, holders), part);
  }

  /** Reports are for the room's owner alone. */
  async #reported(
    holders: Holders,
    number: number,
  ): Promise<Pick<FinishedMatch, "match" | "finishedAt"> | Failure> {
    const { room, archive } = this.#runner;
    if (this.#memberOf(holders)?.seat !== room.owner) return refuse("not-host");
    const finished = number <= room.matchNumber && (await archive.finished(number));
    if (number === room.matchNumber && room.match) return { ...finished, match: room.match };
    return finished || refuse("no-such-match");
  }

  async report(holders: Holders, number: number, show: boolean): Answer<MatchReport> {
    const reported = await this.#reported(holders, number);
    if (isRefusal(reported)) return reported;
    const { match, finishedAt } = reported;
    const { room, services } = this.#runner;
    // An open report asks again every few seconds.
    const basis = [match, room.members, room.owner, show];
    if (!this.#lastReport?.basis.every((part, at) => part === basis[at]))
      this.#lastReport = {
        basis,
        report: reportMatch(services.games, room, match, show, finishedAt),
      };
    return this.#lastReport.report;
  }

  async results(
    holders: Holders,
    number: number,
    seat: number,
    show: boolean,
  ): Answer<{ results: WordResult[] }> {
    const reported = await this.#reported(holders, number);
    if (isRefusal(reported)) return reported;
    const { room, services } = this.#runner;
    return { results: resultsInMatch(services.games, room, reported.match, seat, show) };
  }

  /** Drops the sockets of these devices. They join again, if they still may. */
  dropDevices(devices: readonly string[]): void {
    for (const { userData: guest } of this.clients)
      if (devices.includes(guest.pass.device)) guest.drop();
  }

  /** The keys of the seats whose owners are here. */
  presentSeats(): string[] {
    return this.#runner.room.members.flatMap(({ tokenHash, presence }) =>
      tokenHash && presence === "online" ? tokenHash : [],
    );
  }

  /** The room is deleted, but only once all that was played is in the markbooks. */
  async endLesson(): Answer<{ ok: true }> {
    await this.#runner.stop();
    try {
      if (!(await this.#record?.finish())) return refuse("not-saved");
      await this.#runner.archive.wipe();
      return { ok: true };
    } finally {
      await this.close();
    }
  }

  /** "counting": the match is over, and its result is not stored everywhere yet. */
  async settleDuel(): Promise<{ stage: "on" | "counting" | "settled" }> {
    if (!this.#duel) return { stage: "settled" };
    if (!this.#runner.room.duel?.outcome) return { stage: "on" };
    return { stage: (await this.#duel.settle()) ? "settled" : "counting" };
  }

  async onJoin(client: Client, pass: Pass): Promise<void> {
    const { seated, screens } = this.#audience;
    const { seat } = pass;
    const guest = new Guest(client, pass);
    client.userData = guest;
    if (seat === null) {
      if (screens.size >= MAX_SCREENS) throw new ServerError(CloseCode.WITH_ERROR, "room-full");
      screens.add(guest);
      this.#noteScreens(pass);
    } else {
      const holder = seated.get(seat);
      if (holder && holder.pass.ticket > pass.ticket) {
        client.leave(CLOSE_CODES.replaced);
        throw new ServerError(CLOSE_CODES.replaced, "replaced");
      }
      seated.set(seat, guest);
      if (holder) this.kickClient(holder.client.sessionId, CLOSE_CODES.replaced);
      const failure = await this.#runner.submit({ type: "connect", seat }, pass.payer);
      if (failure) throw new ServerError(CloseCode.WITH_ERROR, failure.refused);
    }
    this.#audience.greet(guest);
  }

  onLeave({ userData: guest }: Client): void {
    const { seated, screens } = this.#audience;
    const { seat } = guest.pass;
    if (seat === null) {
      screens.delete(guest);
      this.#noteScreens(guest.pass);
    } else if (seated.get(seat) === guest) {
      seated.delete(seat);
      void this.#runner.submit({ type: "disconnect", seat });
    }
  }

  #noteScreens({ operator: seat, payer }: Pass): void {
    if (seat === undefined) return;
    const atScreen = [...this.#audience.screens].some(({ pass }) => pass.operator === seat);
    void this.#runner.submit({ type: "screen", seat, atScreen }, payer);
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
    this.#audience.publish(clockWasSetBack);
    this.#bots.update();
    this.#record?.update();
    void this.#duel?.settle();
  }

  /** Call it once a second. It drops dead sockets, and unloads the room when nothing is going on. */
  check(): void {
    const { room, services } = this.#runner;
    const inMatch = runningMatch(room) !== null;
    for (const { userData: guest } of this.clients) guest.check(inMatch);
    void this.#duel?.settle();
    const idle = this.clients.length === 0 && nextDeadline(services.games, room) === null;
    this.#emptySeconds = idle ? this.#emptySeconds + 1 : 0;
    if (this.#emptySeconds === UNLOAD_SECONDS) void this.close();
  }

  /** Clients then join again, which restores the room from the store wherever they arrive. */
  async close(): Promise<void> {
    await this.#runner.stop();
    this.#bots.stop();
    this.#audience.stop();
    await super.close();
  }

  onUncaughtException(error: Error, method: string): void {
    if (error.cause instanceof ServerError) return;
    this.#log.error({ err: error.cause ?? error, method }, "a room's handler failed");
  }
}
