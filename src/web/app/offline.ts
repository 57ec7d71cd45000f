import { computed } from "@preact/signals";
import { DEFAULT_WORD_LENGTH, keysOf } from "../../core/languages/letters.ts";
import { loadBlocked, loadDefinition, loadEasy, loadLexicons } from "../../core/words/files.ts";
import { loadPhrases } from "../../core/words/phrases.ts";
import { SCHEDULES, schedulePath } from "../../core/words/schedule.ts";
import { settings } from "../data/settings.ts";
import { readWordFile } from "../data/word-files.ts";

/** Reading a word file is what keeps it. Other languages and lengths are kept once played. */
async function keepWords(): Promise<void> {
  const { gameLanguage, length } = settings.peek();
  const initials = gameLanguage === "en" ? [...keysOf("en").join("")] : [];
  await Promise.allSettled([
    loadLexicons(readWordFile, gameLanguage, [DEFAULT_WORD_LENGTH, length]),
    ...[true, false].map((sample) => loadPhrases(readWordFile, gameLanguage, sample)),
    loadEasy(readWordFile, gameLanguage),
    loadBlocked(readWordFile, gameLanguage),
    ...SCHEDULES.map((schedule) => readWordFile(schedulePath(gameLanguage, schedule))),
    ...initials.map((initial) => loadDefinition(readWordFile, initial)),
  ]);
}

async function install(): Promise<void> {
  await keepWords();
  // If this fails, it is tried again when the network returns or on the next visit.
  await navigator.serviceWorker.register("/sw.js").catch(() => undefined);
}

/** Makes the app work without a network. */
export function prepareOffline(): void {
  // Service workers are missing on plain HTTP, where the app simply needs its server.
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  const language = computed(() => settings.value.gameLanguage);
  language.subscribe(() => void install());
  addEventListener("online", install);
}
