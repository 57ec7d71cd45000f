import { type Pack, suitsDoedle } from "../../../core/words/pack.ts";

/** Only what a room can play is sent to the server. */
export function roomPack({ name, language, entries }: Pack): Pack {
  const words = entries.filter((entry) => suitsDoedle(entry, language));
  return { name, language, entries: words.map(({ text, hint }) => ({ text, hint })) };
}
