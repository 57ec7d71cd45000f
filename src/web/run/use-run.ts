import type { ReadonlySignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Refusal } from "../../core/base/refusal.ts";
import type { RunCommand } from "../../core/game/run.ts";
import type { RunView } from "../../core/game/view.ts";
import { useInterval } from "../ui/timers.ts";

/** With the words for it, if it is not one of the game's own. */
export type RunRefusal = Refusal & { readonly text?: string };

/** The way to a run, wherever its rules are played: in this browser or on the server. */
export interface RunLink {
  /** Null until there is something to show. */
  readonly view: ReadonlySignal<RunView | null>;
  /** Of the countdown, just now. */
  timeLeft(): number | null;
  send(command: RunCommand): Promise<RunRefusal | null>;
  /** Starts to follow the run. Returns a function that stops it. */
  connect(): () => void;
}

/** Plays a run through its link for as long as the component is shown, and `basis` stays the same. */
export function useRun<Link extends RunLink>(open: () => Link, basis: readonly unknown[]): Link {
  const link = useMemo(open, basis);
  useEffect(link.connect, [link]);
  const view = link.view.value;
  const isTicking = view?.started && !view.endedBy && view.remainingMs !== null;
  // One long timer would not count the time that the device spends asleep.
  useInterval(isTicking ? 200 : null, () => link.timeLeft() === 0 && link.send({ type: "tick" }), [
    link,
  ]);
  return link;
}
