import { useState } from "preact/hooks";
import { useInterval } from "../../../ui/timers.ts";

/** The first item on show of a list whose pages turn by themselves. With null they stand still. */
export function useTurningPage(count: number, size: number, pageMs: number | null): number {
  const [turns, setTurns] = useState(0);
  useInterval(pageMs, () => setTurns((before) => before + 1));
  return (turns % Math.ceil(count / size)) * size;
}
