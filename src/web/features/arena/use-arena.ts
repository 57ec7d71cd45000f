import { useState } from "preact/hooks";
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

/** With each so many players a page waits once more between its requests, so that all of them together ask no more often. */
const PLAYERS_TO_A_PAUSE = 125;

/** Asks again and again, less often in a large arena, and also at the very moment at which it starts or ends. */
export function useArena(
  code: string,
  pauseMs = 2000,
): { arena: LiveArena | null; failure: Failure | null; refresh(): void } {
  const [pauses, setPauses] = useState(1);
  const { value, failure, refresh } = usePolled<LiveArena>(
    `${code} ${pauses}`,
    async () => {
      const view = await api().arenas.open(code);
      if (isRefusal(view)) return view;
      setPauses(Math.max(1, Math.ceil(view.players / PLAYERS_TO_A_PAUSE)));
      return { ...view, code, dueAt: performance.now() + view.dueInMs };
    },
    pauseMs * pauses,
  );
  const arena = value?.code === code ? value : null;
  useTimeout(arena?.dueInMs ? Math.min(arena.dueInMs, LONGEST_WAIT_MS) : null, refresh);
  return { arena, failure, refresh };
}
