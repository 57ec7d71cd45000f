import * as z from "zod/mini";
import { DAY_MS } from "../base/dates.ts";
import { isRefusal, type Refusal, refuse } from "../base/refusal.ts";
import { count, textUpTo } from "../game/schemas.ts";
import type { WordLanguage } from "../languages/language.ts";
import { cleanText } from "../words/clean.ts";

export const ARENA_MINUTES = [10, 20, 30, 45, 60, 90, 120] as const;
export const MAX_ARENA_TITLE = 60;
const MAX_DAYS_AHEAD = 366;
const WINNERS_KEPT = 200;
/** A start this far back is taken for now: the form took a while, or the device's clock is slow. */
const LATE_MS = 10 * 60_000;

export const scheduleSchema = z.object({
  /** Null for now. */
  startsAt: z.nullable(z.int()),
  minutes: z.literal([...ARENA_MINUTES]),
});
export type Schedule = z.infer<typeof scheduleSchema>;

export const arenaTitle = textUpTo(MAX_ARENA_TITLE);

/** `edition` is the one that the sender saw, so that an order which is sent twice acts once. */
export const arenaOrderSchema = z.discriminatedUnion("type", [
  z.extend(scheduleSchema, { type: z.literal("schedule"), edition: count }),
  z.object({ type: z.literal("delete") }),
]);
export type ArenaOrder = z.infer<typeof arenaOrderSchema>;

export interface ArenaCharter {
  readonly title: string;
  readonly language: WordLanguage;
  /** The hash of the person who set it up. */
  readonly owner: string;
  /** Then only the members of that league play. */
  readonly league: string | null;
}

export interface Champions {
  readonly startsAt: number;
  readonly holders: readonly string[];
  readonly points: number;
}

/** An arena keeps its link, and can be held again and again. Each edition's table is a stream of its own. */
export interface Arena {
  readonly charter: ArenaCharter | null;
  readonly edition: number;
  readonly startsAt: number;
  readonly endsAt: number;
  /** Of the earlier editions, the latest first. */
  readonly champions: readonly Champions[];
  readonly deleted: boolean;
}

export const NO_ARENA: Arena = {
  charter: null,
  edition: 0,
  startsAt: 0,
  endsAt: 0,
  champions: [],
  deleted: false,
};

export type ArenaEvent =
  | { readonly type: "founded"; readonly charter: ArenaCharter }
  | ({ readonly type: "scheduled" } & Pick<Arena, "edition" | "startsAt" | "endsAt">)
  | { readonly type: "crowned"; readonly champions: Champions }
  | { readonly type: "deleted" };

export type ArenaRefusal = Refusal<
  | "no-such-arena"
  | "arena-unnamed"
  | "arena-full"
  | "arena-not-on"
  | "arena-running"
  | "arena-members-only"
  | "not-arena-owner"
  | "league-has-arena"
  | "bad-start"
  | "code-taken"
>;

export type Decided = ArenaEvent[] | ArenaRefusal;

/** "closing": its time is up, and the last matches still count. */
export type ArenaStage = "soon" | "on" | "closing" | "over";

/** A match that was paired in the last moment may take this long to be stored. */
const PAIRING_MS = 3000;

export function stageOf({ startsAt, endsAt }: Arena, playing: number, now: number): ArenaStage {
  if (now < startsAt) return "soon";
  if (now < endsAt) return "on";
  return playing > 0 || now < endsAt + PAIRING_MS ? "closing" : "over";
}

function schedule({ startsAt: wanted, minutes }: Schedule, edition: number, now: number): Decided {
  const isInRange = (at: number): boolean =>
    at >= now - LATE_MS && at <= now + MAX_DAYS_AHEAD * DAY_MS;
  if (wanted !== null && !isInRange(wanted)) return refuse("bad-start");
  const startsAt = Math.max(now, wanted ?? now);
  return [{ type: "scheduled", edition, startsAt, endsAt: startsAt + minutes * 60_000 }];
}

export function foundArena(
  arena: Arena,
  wanted: ArenaCharter,
  time: Schedule,
  now: number,
): Decided {
  if (arena.charter || arena.deleted) return refuse("code-taken");
  const charter = { ...wanted, title: cleanText(wanted.title) };
  if (!charter.title) return refuse("arena-unnamed");
  const scheduled = schedule(time, 0, now);
  return isRefusal(scheduled) ? scheduled : [{ type: "founded", charter }, ...scheduled];
}

/** Moves an arena that has not begun, or holds again one that is over and notes who won it. */
export function reschedule(
  arena: Arena,
  time: Schedule,
  { stage, champions, now }: { stage: ArenaStage; champions: Champions | null; now: number },
): Decided {
  if (stage === "soon") return schedule(time, arena.edition, now);
  if (stage !== "over") return refuse("arena-running");
  const scheduled = schedule(time, arena.edition + 1, now);
  if (isRefusal(scheduled) || !champions) return scheduled;
  return [{ type: "crowned", champions }, ...scheduled];
}

export function evolveArena(arena: Arena, event: ArenaEvent): Arena {
  switch (event.type) {
    case "founded":
      return { ...arena, charter: event.charter };
    case "scheduled":
      return { ...arena, edition: event.edition, startsAt: event.startsAt, endsAt: event.endsAt };
    case "crowned":
      return { ...arena, champions: [event.champions, ...arena.champions].slice(0, WINNERS_KEPT) };
    case "deleted":
      return { ...arena, deleted: true };
  }
}
