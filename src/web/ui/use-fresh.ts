import { useState } from "preact/hooks";
import { useListener } from "./use-listener.ts";
import { type Loaded, useLoaded } from "./use-loaded.ts";

/** What `load` gives, and a way to load it again. Coming back from another tab does so too. */
export function useFresh<Value>(load: () => Promise<Value>): [Loaded<Value>, () => void] {
  const [readings, setReadings] = useState(0);
  const reload = (): void => setReadings((count) => count + 1);
  useListener(["focus"], reload);
  return [useLoaded(String(readings), load), reload];
}
