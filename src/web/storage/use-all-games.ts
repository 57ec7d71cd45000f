import { useEffect, useState } from "preact/hooks";
import { type Loaded, useLoaded } from "../ui/use-loaded.ts";
import type { Game } from "./game-records.ts";
import { allGames } from "./games.ts";

/** The stored games, and a way to read them again. Coming back from another tab does so too. */
export function useAllGames(): [Loaded<Game[]>, () => void] {
  const [readings, setReadings] = useState(0);
  const reload = (): void => setReadings((count) => count + 1);
  useEffect(() => {
    addEventListener("focus", reload);
    return () => removeEventListener("focus", reload);
  }, []);
  return [useLoaded(String(readings), allGames), reload];
}
