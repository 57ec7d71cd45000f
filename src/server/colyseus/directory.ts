import { type IRoomCache, matchMaker } from "@colyseus/core";
import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { stamp } from "../../core/base/time.ts";
import { configure } from "../../core/room/configure.ts";
import { decide } from "../../core/room/decide.ts";
import { evolverOf } from "../../core/room/evolve.ts";
import { USUAL_LENGTH } from "../../core/room/night/programme.ts";
import { EMPTY_ROOM, type Lesson, type RoomFact } from "../../core/room/state.ts";
import type { Failure } from "../../protocol/failure.ts";
import type { Reservation } from "../../protocol/messages.ts";
import type { NewRoom } from "../../protocol/schemas.ts";
import type { HomeworkStreams } from "../homework/streams.ts";
import type { ArenaStreams } from "../ladder/arenas.ts";
import { listsOf } from "../lexicons.ts";
import type { Caller } from "../people/streams.ts";
import { nextCommitOf, storeNewRoom } from "../rooms/life.ts";
import { secureRandom } from "../secrets.ts";
import type { Services } from "../services.ts";
import { currentPayer } from "../storage/payer.ts";
import { GameRoom, type RoomOptions } from "./game-room.ts";
import type { HeldRoom } from "./held-room.ts";
import { untilListening } from "./listening.ts";
import { QUEUE_ID, QueueRoom } from "./queue-room.ts";

const ROOM_TYPE = "doedle";
const SIGNED_OUT = "doedle:signed-out";

type Remote = Pick<
  GameRoom,
  | "describe"
  | "roleOf"
  | "admit"
  | "setPack"
  | "replay"
  | "report"
  | "results"
  | "presentSeats"
  | "endLesson"
  | "settleDuel"
  | "close"
> &
  Pick<QueueRoom, "wait" | "withdraw" | "look">;
type Answer<Method extends keyof Remote> = Awaited<ReturnType<Remote[Method]>> | Failure;

/** Finds a room by its code in whichever process runs it, and restores it if none does. So too the queue. */
export class Directory {
  /** The rooms of this process. */
  readonly local = new Set<HeldRoom>();
  readonly #services: Services;
  readonly #maxRooms: number;
  readonly #finding = new Map<string, Promise<IRoomCache | null>>();

  constructor(homework: HomeworkStreams, arenas: ArenaStreams, maxRooms: number) {
    this.#services = homework.services;
    this.#maxRooms = maxRooms;
    const opened = (room: HeldRoom): void => {
      this.local.add(room);
      room.start();
    };
    const closed = (room: HeldRoom): boolean => this.local.delete(room);
    matchMaker
      // These options are laid over those of each new room, so they must not hold a code.
      .defineRoomType(ROOM_TYPE, GameRoom, { homework, arenas } as RoomOptions)
      .on("create", opened)
      .on("dispose", closed);
    matchMaker
      .defineRoomType(QUEUE_ID, QueueRoom, { services: this.#services })
      .on("create", opened)
      .on("dispose", closed);
    void matchMaker.presence.subscribe(SIGNED_OUT, (devices: string[]) => {
      for (const room of this.local) if (room instanceof GameRoom) room.dropDevices(devices);
    });
  }

  /** A socket is checked only as it opens, so those of devices that were signed out are closed, in every process. */
  shutOut(devices: readonly string[]): void {
    if (devices.length > 0) void matchMaker.presence.publish(SIGNED_OUT, devices);
  }

  /** Whether that share of the rooms that may be open is. */
  async isFull(share = 1): Promise<boolean> {
    const processes = await matchMaker.stats.fetchAll();
    return processes.reduce((sum, { roomCount }) => sum + roomCount, 0) >= share * this.#maxRooms;
  }

  /** A queue that nobody waits in is not opened just to be looked at. */
  async lookAtQueue(pool: string, asker: string): Promise<Answer<"look">> {
    const isOpen = (await matchMaker.findRoomsByIds([QUEUE_ID])).size > 0;
    return isOpen ? this.call(QUEUE_ID, "look", pool, asker) : { waiting: 0, rival: null };
  }

  async create(
    tokenHash: string,
    { name, language, game, night }: NewRoom,
    lesson?: Lesson,
  ): Promise<{ code: string } | Failure> {
    const { games } = this.#services;
    const context = {
      now: 0,
      random: secureRandom,
      games,
      lists: await listsOf(language),
      pack: {},
    };
    // The language comes first, since the name is judged by its words.
    const chosen = configure(
      EMPTY_ROOM,
      { type: "configure", game, settings: { language } },
      context,
    );
    if (isRefusal(chosen)) return chosen;
    const first: RoomFact[] = lesson ? [{ type: "lesson-opened", lesson }, ...chosen] : chosen;
    if (night && !lesson) first.push({ type: "night-planned", minutes: USUAL_LENGTH });
    const room = stamp(first, 0).reduce(evolverOf(games), EMPTY_ROOM);
    const joined = decide(room, { type: "join", name, tokenHash }, context);
    if (isRefusal(joined)) return joined;
    if (await this.isFull()) return refuse("server-full");

    const made = await storeNewRoom(this.#services, [...stamp(first, 0), ...joined]);
    if (!isRefusal(made)) await this.#find(made.code);
    return made;
  }

  async call<Method extends keyof Remote>(
    code: string,
    method: Method,
    ...args: Parameters<Remote[Method]>
  ): Promise<Answer<Method>> {
    for (let tries = 0; tries < 2; tries++) {
      const listing = await this.#find(code);
      if (!listing) return refuse("no-such-room");
      try {
        return await matchMaker.remoteRoomCall<Remote>(code, method, args);
      } catch {
        // The error quotes the arguments, so it stays out of the log. If the room's process is
        // dead, the check clears its listings, and the second try restores the room.
        if (await matchMaker.healthCheckProcessId(listing.processId)) break;
        this.#services.log.warn({ process: listing.processId }, "a process does not answer");
      }
    }
    return refuse("unreachable");
  }

  /** Its matches go into the markbooks, and then the room is deleted. */
  async endLesson(code: string): Promise<{ ok: true } | Failure> {
    const ended = await this.call(code, "endLesson");
    return isRefusal(ended) && ended.refused !== "no-such-room" ? ended : { ok: true };
  }

  async reserve(
    code: string,
    caller: Pick<Caller, "id" | "holders" | "tokenHash"> | null,
    { name = "", screen }: { name?: string; screen?: boolean },
  ): Promise<Reservation | Failure> {
    const newcomer = caller && !screen ? { id: caller.id, name } : null;
    const pass = await this.call(code, "admit", caller?.holders ?? [], newcomer);
    if (isRefusal(pass)) return pass;
    const listing = await this.#find(code);
    if (!listing) return refuse("no-such-room");
    return matchMaker
      .reserveSeatFor(listing, { ...pass, payer: currentPayer(), device: caller?.tokenHash })
      .catch(() => refuse("unreachable"));
  }

  /** A class that returns all at once shares one search, and so one reading of the store. */
  #find(code: string): Promise<IRoomCache | null> {
    let finding = this.#finding.get(code);
    if (!finding) {
      finding = this.#findOrRestore(code)
        .then(async (listing) => {
          if (listing) await untilListening(listing);
          return listing;
        })
        .finally(() => this.#finding.delete(code));
      this.#finding.set(code, finding);
    }
    return finding;
  }

  async #findOrRestore(code: string): Promise<IRoomCache | null> {
    const listing = (await matchMaker.findRoomsByIds([code])).get(code);
    if (listing) return listing;
    if (code === QUEUE_ID) return matchMaker.createRoom(QUEUE_ID, {});
    if ((await nextCommitOf(this.#services.store, code)) === null) return null;
    return matchMaker.createRoom(ROOM_TYPE, { code });
  }
}
