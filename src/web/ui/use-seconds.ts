import { useRef, useState } from "preact/hooks";
import { useInterval } from "./timers.ts";

/** The time that `read` gives, in whole seconds rounded up. It draws again only when that changes. */
export function useSeconds(read: () => number): number {
  const seconds = (): number => Math.max(0, Math.ceil(read() / 1000));
  const [, redraw] = useState(0);
  const latest = useRef({ seconds, shown: 0 });
  latest.current = { seconds, shown: seconds() };
  useInterval(
    100,
    () => latest.current.seconds() !== latest.current.shown && redraw((count) => count + 1),
  );
  return latest.current.shown;
}
