import { useState } from "preact/hooks";
import { arrivals } from "../data/changes.ts";
import { useListener } from "./use-listener.ts";
import { type Loaded, useLoaded } from "./use-loaded.ts";

/** What `load` gives, and a way to load it again. Coming back from another tab does so too, and so does news from another device. */
export function useFresh<Value>(load: () => Promise<Value>): [Loaded<Value>, () => void] {
  const [readings, setReadings] = useState(0);
  const reload = (): void => setReadings((count) => count + 1);
  useListener(["focus", "hashchange"], reload);
  return [useLoaded(`${readings}:${arrivals.value}`, load), reload];
}
