import { isRefusal } from "../../../core/base/refusal.ts";
import type { ArenaView } from "../../../core/ladder/arena-view.ts";
import type { Failure } from "../../../protocol/failure.ts";
import { api } from "../../ui/remote/api.ts";
import { usePolled } from "../../ui/remote/requests.tsx";
import { useTimeout } from "../../ui/timers.ts";

/** A longer timer would overflow, and a poll comes long before it anyway. */
const LONGEST_WAIT_MS = 3_600_000;

export interface LiveArena extends ArenaView {
  readonly code: string;
  /** When it starts or ends, on `performance.now()`. */
  readonly dueAt: number;
}

/** Asks again and again, and also at the very moment at which the arena starts or ends. */
export function useArena(
  code: string,
  pauseMs = 2000,
): { arena: LiveArena | null; failure: Failure | null; refresh(): void } {
  const { value, failure, refresh } = usePolled<LiveArena>(
    code,
    async () => {
      const view = await api().arenas.open(code);
      return isRefusal(view) ? view : { ...view, code, dueAt: performance.now() + view.dueInMs };
    },
    pauseMs,
  );
  const arena = value?.code === code ? value : null;
  useTimeout(arena?.dueInMs ? Math.min(arena.dueInMs, LONGEST_WAIT_MS) : null, refresh);
  return { arena, failure, refresh };
}
