import { useEffect, useRef, useState } from "preact/hooks";
import type { Refusal } from "../../../core/engine/refusal.ts";
import { isRefusal } from "../../../core/engine/refusal.ts";
import { isUntouched, type SoloGame, type WheelGame } from "./game-records.ts";
import { claimSlot, loadGame, newerCopy, saveGame, watchGame } from "./games.ts";

type Play<Played extends SoloGame | WheelGame, Refused> = (
  decide: (latest: Played) => Played["events"] | Refused,
) => Played | Refused;

/**
 * Runs a solo game: each move is decided on the newest copy, whichever tab wrote it, and is stored
 * before it is shown.
 */
export function useGame<Played extends SoloGame | WheelGame, Refused extends Refusal>(
  initial: Played,
): [Played, Play<Played, Refused>] {
  const [, redraw] = useState(initial);
  // A ref, because two moves can arrive before the next render.
  const latest = useRef(initial);
  if (latest.current.id !== initial.id || isUntouched(latest.current)) latest.current = initial;
  const adopt = (next: Played): Played => {
    latest.current = next;
    redraw(next);
    return next;
  };

  useEffect(
    () =>
      watchGame(initial.id, async () => {
        const stored = await loadGame(initial.id);
        if (stored?.id === latest.current.id) adopt(newerCopy(latest.current, stored));
      }),
    [initial.id],
  );

  const play: Play<Played, Refused> = (decide) => {
    const before = adopt(newerCopy(latest.current));
    const events = decide(before);
    if (isRefusal(events)) return events as Refused;
    const added = events as Played["events"];
    if (added.length === 0) return before;
    const next = { ...before, events: [...before.events, ...added] };
    saveGame(next);
    if (isUntouched(before)) claimSlot(next);
    return adopt(next);
  };
  return [latest.current, play];
}
