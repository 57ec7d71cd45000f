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

/** A run or a kept match of this game. */
function schemaOf(game: Game): z.ZodMiniType {
  const { rules, word, fact, keptMatch = z.never() } = game.schemas;
  const shared: Record<string, z.ZodMiniType> = {
    "word-drawn": word,
    "clock-started": z.unknown(),
    held: z.unknown(),
    released: z.unknown(),
    ended: z.object({ cause: z.enum(["time", "words", "player"]) }),
  };
  const isEvent = (event: RunEvent): boolean =>
    (Object.hasOwn(shared, event.type) ? shared[event.type] : fact)?.safeParse(event).success ??
    false;
  const events = z
    .array(anyEvent.check(z.refine(isEvent)))
    .check(z.refine((all) => all.some(({ type }) => type === "word-drawn")));
  const run = z.object({ ...stored, origin, rules, events });
  return z.union([run, z.intersection(z.object({ ...stored, origin: matchOrigin }), keptMatch)]);
}

/** Each is checked against the schema of its own game alone, since years of them are read at once. */
export function playedSchema(games: readonly Game[]): z.ZodMiniType<Played> {
  const schemas = new Map(games.map((game) => [game.id, schemaOf(game)]));
  return z.custom(
    (played) => schemas.get((played as Played | null)?.game ?? "")?.safeParse(played).success,
  );
}
