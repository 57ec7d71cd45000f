import { isRefusal, refuse } from "../../../core/game.ts";
import { MAX_ROOM_ENTRIES, type Pack, suitsDoedle } from "../../../core/words/pack.ts";
import { type Failure, uploadPack } from "../../../protocol/api.ts";

function playablePart({ name, language, entries }: Pack): Pack {
  const words = entries.filter((entry) => suitsDoedle(entry, language));
  return { name, language, entries: words.map(({ text, hint }) => ({ text, hint })) };
}

/** Sends only what a room can play. Null takes the room's pack away. */
export async function sendPack(
  code: string,
  token: string,
  pack: Pack | null,
): Promise<Failure | null> {
  const part = pack && playablePart(pack);
  if (part && part.entries.length > MAX_ROOM_ENTRIES) return refuse("pack-too-large");
  const result = await uploadPack(location.origin, code, token, part);
  return isRefusal(result) ? result : null;
}
