import type { Refusal } from "../core/base/refusal.ts";
import type { ClassRefusal } from "../core/class/orders.ts";
import type { ArenaRefusal } from "../core/ladder/arena.ts";
import type { LeagueRefusal } from "../core/league/league.ts";
import type { HomeworkRefusal } from "../core/modes/homework/decide.ts";
import type { PersonRefusal } from "../core/person/person.ts";
import type { RoomRefusal } from "../core/room/commands.ts";

/** Every way in which a request or a command can be turned down. */
export type Failure = {
  /** Whom to ask, where the one who runs the server could help. */ readonly contact?: string;
} & (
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
      | "storage-full"
      /** The sender's address or person has stored its share for the day. */
      | "share-spent"
      | "creator-key-needed"
      | "wrong-creator-key"
      | "too-many-keys"
      | "not-saved"
      /** Nothing answered. */
      | "unreachable"
      /** Something answered, but not a Doedle server: the app is on a static host. */
      | "no-server"
    >
);

export type Answer<Result> = Promise<Result | Failure>;

const OVER_BUDGET = ["storage-full", "share-spent"];
const PASSING = [
  "unreachable",
  "too-fast",
  "not-saved",
  "server-full",
  "no-server",
  ...OVER_BUDGET,
];

/** The server has no room for a person's data, which therefore stays on their device. */
export function lacksRoom(failure: Refusal | null | undefined): boolean {
  return [...OVER_BUDGET, "data-full"].includes(failure?.refused ?? "");
}

/** The same request may well succeed a little later. A Wi-Fi portal's page counts as "no-server". */
export function isPassing({ refused }: Refusal): boolean {
  return PASSING.includes(refused);
}
