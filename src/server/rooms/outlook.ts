import { gameOf } from "../../core/game/game.ts";
import type { MatchForms } from "../../core/match/form.ts";
import type { Contestant, Seat } from "../../core/match/match.ts";
import { bySeat } from "../../core/match/match.ts";
import { MAX_SEEN_WHOLE } from "../../core/room/limits.ts";
import { type Hall, hallOf, type Sight } from "../../core/room/sight.ts";
import type { Room } from "../../core/room/state.ts";
import { isInRoom, surveyOf } from "../../core/room/survey.ts";
import { type RoomView, viewRoom, viewStanding } from "../../core/room/view.ts";

function differOnlyIn<Value extends object>(a: Value, b: Value, ...but: (keyof Value)[]): boolean {
  for (const field in a) if (a[field] !== b[field] && !but.includes(field)) return false;
  return true;
}

export function onlyMatchDiffers(a: Room, b: Room): boolean {
  return differOnlyIn(a, b, "match") && !a.match === !b.match;
}

/** The rules leave whatever an event does not touch as the same object. */
export function onlyPeopleDiffer(a: Room, b: Room): boolean {
  if (!differOnlyIn(a, b, "match", "members", "bearers")) return false;
  return a.match && b.match
    ? differOnlyIn(a.match, b.match, "players", "moveCount")
    : a.match === b.match;
}

/** Whether nothing has happened but moves that won nothing, such as a wrong guess. */
export function onlyProgressDiffers(a: Room, b: Room): boolean {
  const [before, after] = [a.match?.players, b.match?.players];
  if (!before || !after || a.members !== b.members || !onlyPeopleDiffer(a, b)) return false;
  return after.every((player, at) => player === before[at] || player.points === before[at]?.points);
}

/** The standings of one state of a room, and the part of them that each viewer gets. */
export class Outlook {
  readonly room: Room;
  readonly whole: Sight;
  readonly #players: (Contestant | undefined)[];
  readonly #hall: Hall | null;

  /** What has not changed since `before` is taken from there. */
  constructor(games: MatchForms, room: Room, before?: Outlook) {
    this.room = room;
    const { match, members } = room;
    this.#players = bySeat(match?.players ?? []);
    // Where a move changes more than its player, it may change what is shown of any player.
    // So may any move in teams, where each member's share depends on the others.
    const kept =
      before && !match?.rules.teams && onlyPeopleDiffer(room, before.room) ? before : undefined;
    const standings = members.map((member, seat) => {
      const player = this.#players[seat];
      const isSame = kept && kept.room.members[seat] === member && kept.#players[seat] === player;
      const old = before?.whole.standings[seat];
      if (isSame && old) return old;
      const fresh = viewStanding(games, room, member, player);
      return old && differOnlyIn(old, fresh) ? old : fresh;
    });
    this.whole = { standings, excerpt: null };
    this.#hall = null;
    if (members.length > MAX_SEEN_WHOLE && standings.filter(isInRoom).length > MAX_SEEN_WHOLE) {
      const view = viewRoom(games, room, 0);
      const inPlay = (match && gameOf(games, match.game).seatsInPlay?.(match)) ?? [];
      this.#hall = hallOf(standings, surveyOf(standings, view.match), view, inPlay);
    }
  }

  /** A big screen, the host and whoever has asked get everyone. */
  sightOf(seat: Seat | null, wantsAll: boolean): Sight {
    if (!this.#hall || seat === null || wantsAll || seat === this.room.host) return this.whole;
    return this.#hall.sightOf(seat);
  }

  /** The same object, unless it has to be cut down to the sight. */
  trim(view: RoomView, { excerpt }: Sight): RoomView {
    const match = view.match && excerpt && this.#hall?.trim(view.match, excerpt);
    return match && match !== view.match ? { ...view, match } : view;
  }
}
