import { lastFinished } from "../data/played.ts";
import { syncLeagues } from "../features/league/index.ts";
import { untilAnswered } from "../run/outbox.ts";
import { prepareOffline } from "./offline.ts";

const RETRY_MS = 30_000;

/** What the app does by itself, on every page. */
export function startChores(): void {
  let latest = 0;
  const postResults = (): void => {
    // Each new try takes over from those that are still waiting.
    const own = ++latest;
    void untilAnswered(syncLeagues, () => own === latest, RETRY_MS);
  };
  prepareOffline();
  postResults();
  lastFinished.subscribe((played) => played?.origin.kind === "daily" && postResults());
  addEventListener("online", postResults);
}
