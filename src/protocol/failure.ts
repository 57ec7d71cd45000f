import type { Refusal } from "../core/base/refusal.ts";
import type { ClassRefusal } from "../core/class/orders.ts";
import type { ArenaRefusal } from "../core/ladder/arena.ts";
import type { LeagueRefusal } from "../core/league/league.ts";
import type { HomeworkRefusal } from "../core/modes/homework/decide.ts";
import type { PersonRefusal } from "../core/person/person.ts";
import type { RoomRefusal } from "../core/room/commands.ts";

/** Every way in which a request or a command can be turned down. */
export type Failure =
  | RoomRefusal
  | HomeworkRefusal
  | ClassRefusal
  | LeagueRefusal
  | PersonRefusal
  | ArenaRefusal
  | Refusal<
      | "no-such-room"
      | "no-such-match"
      | "rude-name"
      | "too-fast"
      | "too-many-rooms"
      | "too-many-joins"
      | "server-full"
      | "not-saved"
      /** Nothing answered. */
      | "unreachable"
      /** Something answered, but not a Doedle server: the app is on a static host. */
      | "no-server"
    >;

export type Answer<Result> = Promise<Result | Failure>;

/** The same request may well succeed a little later. A Wi-Fi portal's page counts as "no-server". */
export function isPassing({ refused }: Refusal): boolean {
  return ["unreachable", "too-fast", "not-saved", "server-full", "no-server"].includes(refused);
}
