import { computed } from "@preact/signals";
import { SCHEDULES, schedulePath } from "../../core/daily/schedule.ts";
import { DEFAULT_WORD_LENGTH } from "../../core/letters.ts";
import { loadBlocked, loadPhrases } from "../../core/words/files.ts";
import { settings } from "../storage/settings.ts";
import { loadLexicons, readWordFile } from "../words/word-files.ts";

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

/**
 * Makes the app work without a network. A new version installs beside the running one and takes
 * over only when every tab has closed, so an update never interrupts a game.
 */
export async function install(): Promise<void> {
  computed(() => settings.value.gameLanguage).subscribe(() => void keepWords());
  await keepWords();
  await navigator.serviceWorker.register("/sw.js");
}
