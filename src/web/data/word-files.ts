import type { ReadWordFile } from "../../core/words/files.ts";

const loaded = new Map<string, Promise<string>>();

/** Each file is fetched once, and kept for play without a network where the browser allows it. */
export const readWordFile: ReadWordFile = (path) => {
  const text = loaded.get(path) ?? download(`/words/${path}?v=${WORDS_VERSION}`);
  loaded.set(path, text);
  text.catch(() => loaded.delete(path));
  return text;
};

async function download(url: string): Promise<string> {
  // The Cache API is missing on plain HTTP, and refuses when storage is blocked.
  const cache = await globalThis.caches?.open("doedle-words").catch(() => undefined);
  const kept = await cache?.match(url);
  if (kept) return kept.text();
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok && !response.headers.get("content-type")?.includes("html")) {
    const text = await response.text();
    await cache?.delete(url, { ignoreSearch: true });
    // A full cache costs only offline play, and saving a game reports full storage.
    await cache?.put(url, new Response(text)).catch(() => undefined);
    return text;
  }
  // Just after an update and with no network, the lists of the version before still play.
  const older = await cache?.match(url, { ignoreSearch: true });
  if (older) return older.text();
  throw new Error(`Could not load ${url}`);
}
