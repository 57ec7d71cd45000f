import { computed } from "@preact/signals";
import { SCHEDULES, schedulePath } from "../../core/daily/schedule.ts";
import { DEFAULT_WORD_LENGTH } from "../../core/letters.ts";
import { loadBlocked, loadPhrases } from "../../core/words/files.ts";
import { settings } from "../storage/settings.ts";
import { loadLexicons, readWordFile } from "../words/word-files.ts";

/** On a game's page, the rest of the app waits until the game has had the network to itself. */
const GAME_HEAD_START_MS = 5000;

/** Reading a word file is what keeps it. Other languages and lengths are kept once played. */
function keepWords(): Promise<unknown> {
  const { gameLanguage, length } = settings.peek();
  return Promise.allSettled([
    loadLexicons(gameLanguage, [DEFAULT_WORD_LENGTH, length]),
    loadPhrases(readWordFile, gameLanguage),
    loadBlocked(readWordFile, gameLanguage),
    ...SCHEDULES.map((schedule) => readWordFile(schedulePath(gameLanguage, schedule))),
  ]);
}

async function install(): Promise<void> {
  await keepWords();
  // If this fails, it is tried again when the network returns or on the next visit.
  await navigator.serviceWorker.register("/sw.js").catch(() => undefined);
}

/**
 * Makes the app work without a network. A new version installs beside the running one and takes
 * over only when every tab has closed, so an update never interrupts a game.
 */
export function prepareOffline(): void {
  // Service workers are missing on plain HTTP, where the app simply needs its server.
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  const inGame = /^\/(doedle|wheel)/.test(location.pathname);
  const language = computed(() => settings.value.gameLanguage);
  setTimeout(() => language.subscribe(() => void install()), inGame ? GAME_HEAD_START_MS : 0);
  addEventListener("online", install);
}
