import { gameOf } from "../../core/game/game.ts";
import type { Seat } from "../../core/match/match.ts";
import { viewMatch } from "../../core/match/view.ts";
import { NO_SIGHT, type Sight } from "../../core/room/sight.ts";
import type { Room } from "../../core/room/state.ts";
import { matchTime } from "../../core/room/state.ts";
import { type RoomView, viewRoom } from "../../core/room/view.ts";
import { changeBetween } from "../../protocol/sight-changes.ts";
import { gather, stopGathering } from "../rooms/gathering.ts";
import {
  Outlook,
  onlyMatchDiffers,
  onlyPeopleDiffer,
  onlyProgressDiffers,
} from "../rooms/outlook.ts";
import type { RoomRunner } from "../rooms/runner.ts";
import { type Frames, frameOf } from "./frames.ts";
import type { Guest } from "./guest.ts";

const GUESTS_AT_A_TIME = 50;
/** Here something changes for everyone all the time, so the standings gather for twice as long. */
const LARGE_HALL = 400;

/** Everyone who is connected to a room, and all that is sent to them. Only views pass here. */
export class Audience {
  readonly seated = new Map<Seat, Guest>();
  readonly screens = new Set<Guest>();
  readonly #runner: RoomRunner;
  #published: Room | undefined;
  #lastView = { room: "", match: "" };
  /** The last view that was sent, less the progress of its match. */
  #lastSetting = "";
  #waitsAgain = false;
  #rest: NodeJS.Immediate | undefined;
  #outlook: Outlook | undefined;

  constructor(runner: RoomRunner) {
    this.#runner = runner;
  }

  greet(guest: Guest): void {
    const sight = this.#look().sightOf(guest.pass.seat, guest.wantsAll);
    guest.post(frameOf("standings", changeBetween(guest.sight ?? NO_SIGHT, sight) ?? {}));
    guest.sight = sight;
    guest.postSeat(this.#runner);
    this.#postWholeView(guest, sight);
    guest.flush();
  }

  /** Sends what has changed: the standings, then each seat's view, then the room's. */
  publish(clockWasSetBack: boolean): void {
    const [runner, before] = [this.#runner, this.#published];
    this.#published = runner.room;
    if (this.#viewHasChanged(before) || clockWasSetBack) {
      const guests = this.#greeted();
      this.stop();
      this.#postStandings(guests, this.#look(), new Map());
      for (const guest of guests) if (guest.pass.seat !== null) guest.postSeat(runner);
      this.#postView(guests);
      for (const guest of guests) guest.flush();
      return;
    }
    if (runner.room === before) return;
    gather(
      this.#sendStandings,
      before && onlyProgressDiffers(before, runner.room) ? "progress" : "points",
    );
    const earlier = before?.match?.players;
    const changed = runner.room.match?.players.filter((player, at) => player !== earlier?.[at]);
    for (const player of changed ?? []) {
      const guest = this.seated.get(player.seat);
      // Someone who is waiting for a reply gets their view with it.
      if (!guest || guest.asking > 0 || guest.hasSeen(player)) continue;
      guest.postSeat(runner);
      guest.flush();
    }
  }

  /** The standings will be sent soon. */
  gather(): void {
    gather(this.#sendStandings, "points");
  }

  stop(): void {
    stopGathering(this.#sendStandings);
    clearImmediate(this.#rest);
  }

  /** A hall is served a part at a time, with other work in between. */
  readonly #sendStandings = (): void => {
    this.#waitsAgain = this.seated.size > LARGE_HALL && !this.#waitsAgain;
    if (this.#waitsAgain) {
      this.gather();
      return;
    }
    const [guests, shared] = [this.#greeted(), new Map()];
    let outlook: Outlook | undefined;
    const sendSome = (): void => {
      try {
        outlook ??= this.#look();
        const some = guests.splice(0, GUESTS_AT_A_TIME);
        this.#postStandings(some, outlook, shared);
        for (const guest of some) guest.flush();
        if (guests.length > 0) this.#rest = setImmediate(sendSome);
      } catch (error) {
        this.#runner.services.log.error({ err: error }, "the standings could not be sent");
      }
    };
    this.stop();
    sendSome();
  };

  #view(now: number): RoomView {
    return viewRoom(this.#runner.services.games, this.#runner.room, now);
  }

  #look(): Outlook {
    const { room, services } = this.#runner;
    if (this.#outlook?.room !== room)
      this.#outlook = new Outlook(services.games, room, this.#outlook);
    return this.#outlook;
  }

  #greeted(): Guest[] {
    return [...this.seated.values(), ...this.screens].filter(({ sight }) => sight);
  }

  #viewHasChanged(before: Room | undefined): boolean {
    const { room } = this.#runner;
    const { games } = this.#runner.services;
    // Most commits are moves, which change their player and at most the match's own part of the view.
    const isMove = before?.members === room.members && onlyMatchDiffers(before, room);
    if (isMove && onlyPeopleDiffer(before, room)) return false;
    // Seen from a fixed moment, the view differs only if the room itself does.
    const { match } = room;
    const last = this.#lastView;
    this.#lastView = {
      room: isMove ? last.room : JSON.stringify({ ...this.#view(0), match: match?.rules }),
      match: match
        ? JSON.stringify(viewMatch(gameOf(games, match.game), match, matchTime(room, 0)))
        : "",
    };
    return this.#lastView.room !== last.room || this.#lastView.match !== last.match;
  }

  /** Those who had the same sight and get the same share one message. */
  #postStandings(guests: readonly Guest[], outlook: Outlook, shared: Map<Sight, Frames>): void {
    for (const guest of guests) {
      const before = guest.sight as Sight;
      const sight = outlook.sightOf(guest.pass.seat, guest.wantsAll);
      let frame = sight.excerpt ? undefined : shared.get(before);
      if (frame === undefined) {
        const change = changeBetween(before, sight);
        frame = change ? frameOf("standings", change) : "";
        if (!sight.excerpt) shared.set(before, frame);
      }
      guest.sight = sight;
      guest.post(frame);
      if (!before.excerpt !== !sight.excerpt && this.#runner.room.match?.ranking.length) {
        this.#postWholeView(guest, sight);
      }
    }
  }

  #postWholeView(guest: Guest, sight: Sight): void {
    guest.post(frameOf("room", this.#look().trim(this.#view(this.#runner.now), sight)));
  }

  #postView(guests: readonly Guest[]): void {
    const view = this.#view(this.#runner.now);
    const setting = JSON.stringify({ ...view, match: view.match?.rules });
    const sameSetting = setting === this.#lastSetting;
    this.#lastSetting = setting;
    const frameView = (each: RoomView): Frames => {
      if (!each.match || !sameSetting) return frameOf("room", each);
      const { rules: _, ...progress } = each.match;
      return frameOf("progress", progress);
    };
    const whole = frameView(view);
    for (const guest of guests) {
      const own = this.#look().trim(view, guest.sight as Sight);
      guest.post(own === view ? whole : frameView(own));
    }
  }
}
