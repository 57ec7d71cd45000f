import * as z from "zod/mini";
import type { Game } from "./game.ts";
import type { Played } from "./played.ts";
import type { RunEvent } from "./run.ts";
import { calendarDate, count, moment, positive, rivalSchema, shortText } from "./schemas.ts";

const stored = { id: shortText.check(z.minLength(1)), createdAt: moment };

/** Where a run's words came from. */
const origin = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("free") }),
  z.object({ kind: z.literal("pack"), id: stored.id, name: shortText }),
  // `dueAt` is the midnight that ended the date where it was played; later travel can't move it.
  z.object({ kind: z.literal("daily"), date: calendarDate, dueAt: moment }),
  z.object({ kind: z.literal("challenge"), rival: z.optional(rivalSchema) }),
]);
export type Origin = z.infer<typeof origin>;

const matchOrigin = z.object({
  kind: z.literal("match"),
  fromPack: z.boolean(),
  /** False for a place that was got without finding anything. */
  earned: z.boolean(),
  place: positive,
  players: positive,
  points: count,
});
export type MatchOrigin = z.infer<typeof matchOrigin>;

export const anyEvent: z.ZodMiniType<RunEvent> = z.looseObject({ type: z.string(), at: moment });

function schemasOf(game: Game): z.ZodMiniType[] {
  const { rules, word, fact, keptMatch } = game.schemas;
  const anyFact = z.union([
    fact,
    z.intersection(z.object({ type: z.literal("word-drawn") }), word),
    z.object({ type: z.enum(["clock-started", "held", "released"]) }),
    z.object({ type: z.literal("ended"), cause: z.enum(["time", "words", "player"]) }),
  ]);
  const events = z
    .array(anyEvent.check(z.refine((event) => anyFact.safeParse(event).success)))
    .check(z.refine((all) => all.some(({ type }) => type === "word-drawn")));
  const own = { ...stored, game: z.literal(game.id) };
  const run = z.object({ ...own, origin, rules, events });
  return keptMatch
    ? [run, z.intersection(z.object({ ...own, origin: matchOrigin }), keptMatch)]
    : [run];
}

/** A run or a kept match of any of these games. */
export function playedSchema(games: readonly Game[]): z.ZodMiniType<Played> {
  return z.union(games.flatMap(schemasOf)) as z.ZodMiniType<Played>;
}
