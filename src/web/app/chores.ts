import { isPassing } from "../../protocol/api.ts";
import { syncLeagues } from "../kit/league/posting.ts";
import { lastFinished } from "../kit/records/games.ts";
import { prepareOffline } from "./offline.ts";

const RETRY_MS = 30_000;
let retry: ReturnType<typeof setTimeout> | undefined;

async function postResults(): Promise<void> {
  const failure = await syncLeagues();
  clearTimeout(retry);
  if (failure && isPassing(failure)) retry = setTimeout(postResults, RETRY_MS);
}

/** What the app does by itself, on every page. */
export function startChores(): void {
  prepareOffline();
  void postResults();
  lastFinished.subscribe((game) => {
    if (game && "origin" in game && game.origin.kind === "daily") void postResults();
  });
  addEventListener("online", postResults);
}
