import * as z from "zod/mini";
import type { Refusal } from "../base/refusal.ts";
import { PRESETS } from "../game/rules.ts";
import { count, textUpTo } from "../game/schemas.ts";
import { BOT_LEVELS } from "../match/form.ts";
import type { Seat } from "../match/match.ts";
import type { Duel } from "./duel/state.ts";
import { MAX_SEATS, MAX_TEAMS } from "./limits.ts";
import { NIGHT_LENGTHS } from "./night/programme.ts";
import type { RoomFact, RoomPack } from "./state.ts";

const seat = count.check(z.maximum(MAX_SEATS));
/** The rules clean a name and judge its length, so that the refusal can say what is wrong. */
export const typedName = textUpTo(1000);

const playerCommand = z.discriminatedUnion("type", [
  // The game itself checks the move.
  z.object({
    type: z.literal("move"),
    id: z.string().check(z.minLength(1), z.maxLength(64)),
    match: count,
    wordNumber: count,
    move: z.unknown(),
    /** For someone else who plays on the sender's device. */
    seat: z.optional(seat),
  }),
  z.object({ type: z.literal("add-companion"), name: typedName }),
  z.object({ type: z.literal("remove-companion"), seat }),
  z.object({ type: z.literal("play"), playing: z.boolean() }),
  z.object({ type: z.literal("leave") }),
]);

const hostCommand = z.discriminatedUnion("type", [
  z.object({
    type: z.enum(["start", "open-lobby", "pause", "resume", "show-missed", "end-night"]),
  }),
  // They name what they were meant for, and do nothing once that has passed.
  z.object({ type: z.enum(["end-word", "next", "veto"]), wordNumber: z.nullable(count) }),
  z.object({
    type: z.literal("end-match"),
    stage: z.enum(["regular", "sudden-death"]),
  }),
  z.object({ type: z.enum(["skip-round", "go-to-final"]), step: count }),
  z.object({ type: z.literal("night"), minutes: z.literal([...NIGHT_LENGTHS]) }),
  z.object({ type: z.literal("preset"), preset: z.enum(PRESETS) }),
  z.object({ type: z.literal("teams"), count: count.check(z.maximum(MAX_TEAMS)) }),
  z.object({ type: z.literal("move-to-team"), seat, team: count }),
  z.object({ type: z.literal("help"), seat, helped: z.boolean() }),
  // The game's rule book checks the settings. Unlike JSON, a socket message can hold `undefined`.
  z.object({
    type: z.literal("configure"),
    game: z.optional(z.string()),
    settings: z.record(z.string(), z.json()),
  }),
  z.object({ type: z.literal("add-time"), ms: count.check(z.minimum(1), z.maximum(600_000)) }),
  z.object({ type: z.literal("lock"), locked: z.boolean() }),
  z.object({ type: z.enum(["nicknames", "reactions"]), on: z.boolean() }),
  z.object({ type: z.literal("add-bot"), level: z.enum(BOT_LEVELS) }),
  z.object({ type: z.literal("rename"), seat, name: typedName }),
  z.object({ type: z.enum(["kick", "let-back", "pass-host"]), seat }),
]);

/** All that a socket may carry. */
export const clientCommand = z.discriminatedUnion("type", [playerCommand, hostCommand]);

export type ClientCommand = z.infer<typeof clientCommand>;
export type PlayerCommand = z.infer<typeof playerCommand>;
export type RoomMove = Extract<PlayerCommand, { type: "move" }>;
const PLAYERS_TYPES = new Set<string>(
  playerCommand.def.options.map(({ shape }) => shape.type.def.values[0] as string),
);

export function isForPlayers<Command extends { type: string }>(
  command: Command,
): command is Extract<Command, PlayerCommand> {
  return PLAYERS_TYPES.has(command.type);
}

/** At the big screen, a host can give orders and stand aside, but not play. */
export function isForScreens(command: ClientCommand): boolean {
  return !isForPlayers(command) || command.type === "play";
}

export type HostCommand =
  z.infer<typeof hostCommand> | { readonly type: "set-pack"; readonly pack: RoomPack | null };

/** What the server itself reports. No client can send these. */
type ServerCommand =
  | { readonly type: "join"; readonly name: string; readonly tokenHash: string }
  | { readonly type: "connect" | "disconnect" | "cut-off"; readonly seat: Seat }
  | { readonly type: "screen"; readonly seat: Seat; readonly atScreen: boolean }
  | { readonly type: "note-ratings"; readonly changes: NonNullable<Duel["changes"]> }
  | { readonly type: "tick" | "note-clock" };

/** `by` is the seat that the server knows the sender to hold. */
export type RoomCommand = ServerCommand | ((PlayerCommand | HostCommand) & { readonly by: Seat });

/** A game may refuse a move with a code of its own too, which its own screens explain. */
export type RoomRefusal = Refusal<
  | "bad-request"
  | "game-over"
  | "word-over"
  | "not-yet"
  | "not-playing"
  | "no-clock"
  | "pack-needed"
  | "not-host"
  | "not-owner"
  | "bad-name"
  | "name-too-long"
  | "locked"
  | "room-full"
  | "kicked"
  | "no-such-player"
  | "too-few-players"
  | "night-full"
  | "too-many-bots"
  | "match-running"
  | "paused"
  | "pack-empty"
  | "pack-too-large"
>;

export type Decision = RoomFact[] | RoomRefusal;
