import { writeListeners } from "../data/changes.ts";
import { startKeeping, syncNow } from "../data/person/keeping.ts";
import { syncLeagues } from "../features/league/index.ts";
import { Notices } from "../features/me/index.ts";
import { loadTexts } from "../locales/areas.ts";
import { untilAnswered } from "../run/outbox.ts";
import { pageTop } from "../ui/page/Page.tsx";
import { prepareOffline } from "./offline.ts";

const RETRY_MS = 30_000;

function keepLeaguesPosted(): void {
  let latest = 0;
  const postResults = async (): Promise<void> => {
    // Each new try takes over from those that are still waiting.
    const own = ++latest;
    // Another device may have finished the same daily first.
    await syncNow(false);
    if (own === latest) await untilAnswered(syncLeagues, () => own === latest, RETRY_MS);
  };
  void postResults();
  let timer: ReturnType<typeof setTimeout> | undefined;
  writeListeners.add((name, id) => {
    if (name !== "games" || !id.startsWith("daily-")) return;
    clearTimeout(timer);
    timer = setTimeout(postResults, 100);
  });
  addEventListener("online", postResults);
}

/** What the app does by itself, on every page. */
export async function startChores(): Promise<void> {
  await loadTexts();
  if (pageTop.peek()) return;
  pageTop.value = <Notices />;
  prepareOffline();
  startKeeping();
  keepLeaguesPosted();
}
