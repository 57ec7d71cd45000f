import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { stageOf } from "../../core/ladder/arena.ts";
import { type ArenaRole, viewArena } from "../../core/ladder/arena-view.ts";
import { enter, entrantAmong, strengthOf } from "../../core/ladder/field.ts";
import type { Answer } from "../../protocol/failure.ts";
import { QUEUE_ID } from "../colyseus/queue-room.ts";
import { createArena, orderArena, roleIn } from "../ladder/arena-orders.ts";
import { fieldKey, type OpenArena } from "../ladder/arenas.ts";
import { careerOf } from "../ladder/careers.ts";
import { PER_ADDRESS } from "../limits.ts";
import type { Holdings } from "../people/removals.ts";
import { type CodeGuard, guardCodes } from "./code-guard.ts";
import type { Creations } from "./creators.ts";
import type { Handled, Handlers } from "./handlers.ts";
import { idsOf, type RatedGate } from "./rated-gate.ts";

export function arenaHandlers(
  all: Holdings,
  { enrolled, seeking }: RatedGate,
  creations: Creations,
): Handlers<"arenas"> {
  const { directory, arenas: streams } = all;
  const {
    services: { store },
    now,
  } = streams;
  const create = creations.within(PER_ADDRESS.newArenas);
  const guard = guardCodes("a", PER_ADDRESS.wrongArenas, async (code, holders) => {
    const arena = await streams.open(code);
    return (
      !isRefusal(arena) && !!entrantAmong(await streams.fields.current(fieldKey(arena)), holders)
    );
  });

  function inArena<Result extends object>(
    call: Parameters<CodeGuard>[0],
    handle: (arena: OpenArena, role: ArenaRole) => Handled<Result>,
  ): Answer<Result> {
    return guard(call, async (code) => {
      const arena = await streams.open(code);
      if (isRefusal(arena)) return arena;
      const role = await roleIn(all, arena, call.holders);
      return isRefusal(role) ? role : handle(arena, role);
    });
  }

  return {
    create: (call) =>
      call.withInput((wanted) => create(call, () => createArena(all, call.caller, wanted))),

    open: (call) =>
      inArena(call, async (arena, role) => {
        // The matches are read first, so a table that is called final has all their results.
        const [at, rooms] = [now(), await store.duellists.inArena(arena.code)];
        const field = await streams.fields.current(fieldKey(arena));
        const stage = stageOf(arena, rooms.size, at);
        const viewer = { ...role, holders: call.holders, stage, now: at, rooms };
        return viewArena(arena, field, viewer, (holders) =>
          store.ratings.names(holders, arena.charter.language),
        );
      }),

    join: (call) =>
      inArena(call, (arena, { mayPlay }) =>
        call.withInput(async ({ name }) => {
          if (!mayPlay) return refuse("arena-members-only");
          if (now() >= arena.endsAt) return refuse("arena-not-on");
          const stored = await enrolled(call, { language: arena.charter.language, name });
          if (isRefusal(stored)) return stored;
          const field = await streams.fields.change(fieldKey(arena), (state) =>
            enter(state, stored.holder, call.holders),
          );
          return isRefusal(field) ? field : { ok: true };
        }),
      ),

    seek: (call) =>
      inArena(call, (arena, { mayPlay }) =>
        seeking(call, async () => {
          const { code, edition, charter } = arena;
          if (!mayPlay) return refuse("arena-members-only");
          if (stageOf(arena, 0, now()) !== "on") return refuse("arena-not-on");
          const field = await streams.fields.current(fieldKey(arena));
          const own = entrantAmong(field, call.holders);
          const stored = await careerOf(store, call.holders, charter.language);
          if (!own || !stored) return refuse("not-playing");
          return directory.call(QUEUE_ID, "wait", {
            ...idsOf(call.caller),
            holder: stored.holder,
            entrant: own.holder,
            language: charter.language,
            arena: { code, edition },
            pool: fieldKey(arena),
            name: stored.career.name,
            strength: strengthOf(own, stored.career.rating),
            avoids: field.length > 2 ? own.lastRival : undefined,
          });
        }),
      ),

    order: (call) =>
      inArena(call, (arena, role) =>
        call.withInput((order) => orderArena(all, arena, role, order)),
      ),
  };
}
