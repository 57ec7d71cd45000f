import { useRef, useState } from "preact/hooks";
import { allowsMotion } from "../../../ui/motion.ts";
import { useTimeout } from "../../../ui/timers.ts";
import { SPIN_MS } from "./Spinner.tsx";

interface Spin<Seen> {
  /** As the player knows it: a spin is stored at once, but counts here when the wheel rests. */
  readonly known: Seen;
  readonly spinning: boolean;
  skip(): void;
}

/** Holds `seen` back while the wheel turns. Under a new `id` there is a new phrase, and nothing turns. */
export function useSpin<Seen>(id: string, spins: number, seen: Seen): Spin<Seen> {
  const now = { id, spins, seen };
  const [rested, latest] = [useRef(now), useRef(now)];
  const [, redraw] = useState<object>();
  const spinning = allowsMotion() && id === rested.current.id && spins > rested.current.spins;
  latest.current = now;
  if (!spinning) rested.current = now;
  const skip = (): void => {
    rested.current = latest.current;
    redraw({});
  };
  useTimeout(spinning ? SPIN_MS : null, skip);
  return { known: rested.current.seen, spinning, skip };
}
