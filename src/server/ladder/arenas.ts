import { isRefusal, refuse } from "../../core/base/refusal.ts";
import type {
  Arena,
  ArenaCharter,
  ArenaEvent,
  ArenaRefusal,
  Decided,
} from "../../core/ladder/arena.ts";
import { evolveArena, NO_ARENA } from "../../core/ladder/arena.ts";
import type { Field, FieldEvent } from "../../core/ladder/field.ts";
import { evolveField, noteResult } from "../../core/ladder/field.ts";
import type { Edition, Pairing } from "../../core/room/duel/state.ts";
import type { Answer } from "../../protocol/failure.ts";
import { CACHE_BYTES } from "../limits.ts";
import type { Services } from "../services.ts";
import { SharedStreams } from "../streams/shared.ts";

/** An arena that exists, as of a moment ago. */
export interface OpenArena extends Arena {
  readonly code: string;
  readonly charter: ArenaCharter;
}

export const arenaKey = (code: string): string => `t:${code}`;
export const fieldKey = ({ code, edition }: Edition): string => `f:${code}:${edition}`;

function opened(code: string, arena: Arena): OpenArena | ArenaRefusal {
  const { charter, deleted } = arena;
  return charter && !deleted ? { ...arena, charter, code } : refuse("no-such-arena");
}

/** Where arenas are kept: a stream for each, and one for the players of its present edition. Names are the ladder's. */
export class ArenaStreams {
  readonly services: Services;
  readonly now: () => number;
  readonly arenas: SharedStreams<Arena, ArenaEvent>;
  readonly fields: SharedStreams<Field, FieldEvent>;
  /** A removal may have been cut short, by a failure or by the end of the last run. */
  needsSweep = true;

  constructor(services: Services, now: () => number = Date.now) {
    this.services = services;
    this.now = now;
    this.arenas = new SharedStreams(NO_ARENA, evolveArena, CACHE_BYTES.arenas, services, {
      kind: "arena",
      isThere: ({ charter, deleted }) => charter !== null && !deleted,
    });
    this.fields = new SharedStreams<Field, FieldEvent>(
      [],
      evolveField,
      CACHE_BYTES.arenaFields,
      services,
    );
  }

  async open(code: string): Answer<OpenArena> {
    return opened(code, await this.arenas.current(arenaKey(code)));
  }

  submit(code: string, decide: (arena: Arena) => Decided | Promise<Decided>): Answer<Arena> {
    return this.arenas.change(arenaKey(code), decide);
  }

  /** Decides only if the arena is still there. */
  change(code: string, decide: (arena: OpenArena) => Promise<Decided>): Answer<Arena> {
    return this.submit(code, (state) => {
      const arena = opened(code, state);
      return isRefusal(arena) ? arena : decide(arena);
    });
  }

  /** `score` is the first side's. A field that has been deleted has neither player, and so takes nothing. */
  async noteResult({ id, arena }: Pairing, score: number): Promise<void> {
    if (!arena) return;
    const field = await this.fields.change(fieldKey(arena), (state) =>
      noteResult(state, id, arena.entrants, score),
    );
    if (isRefusal(field)) throw new Error("An arena cannot store a result.");
  }
}
