import type { MatchRefusal } from "../doedle/match/decide.ts";
import type { MatchRules, Seat } from "../doedle/match/state.ts";
import type { Refusal } from "../game.ts";
import type { Pack } from "../words/pack.ts";
import type { BotLevel } from "./settings.ts";
import type { RoomFact } from "./state.ts";

export type PlayerCommand =
  | {
      readonly type: "guess";
      readonly id: string;
      readonly match: number;
      readonly number: number;
      readonly guess: string;
    }
  | { readonly type: "play"; readonly playing: boolean }
  | { readonly type: "leave" };

export type HostCommand =
  | { readonly type: "start" | "open-lobby" | "pause" | "resume" | "end-word" | "end-match" }
  | { readonly type: "configure"; readonly settings: Partial<MatchRules> }
  | { readonly type: "set-pack"; readonly pack: Pack | null }
  | { readonly type: "add-time"; readonly ms: number }
  | { readonly type: "lock"; readonly locked: boolean }
  | { readonly type: "nicknames"; readonly on: boolean }
  | { readonly type: "add-bot"; readonly level: BotLevel }
  | { readonly type: "rename"; readonly seat: Seat; readonly name: string }
  | { readonly type: "kick" | "pass-host"; readonly seat: Seat };

/** What the server itself reports. No client can send these. */
type ServerCommand =
  | { readonly type: "join"; readonly name: string; readonly tokenHash: string }
  | { readonly type: "connect" | "disconnect"; readonly seat: Seat }
  | { readonly type: "tick" | "note-clock" };

/** `by` is the seat that the server knows the sender to hold. */
export type RoomCommand = ServerCommand | ((PlayerCommand | HostCommand) & { readonly by: Seat });

export type RoomRefusal =
  | MatchRefusal
  | Refusal<
      | "not-host"
      | "bad-name"
      | "name-too-long"
      | "locked"
      | "room-full"
      | "kicked"
      | "no-such-player"
      | "too-few-players"
      | "too-many-bots"
      | "match-running"
      | "paused"
      | "no-end"
      | "pack-empty"
      | "pack-too-large"
    >;

export type Decision = RoomFact[] | RoomRefusal;
