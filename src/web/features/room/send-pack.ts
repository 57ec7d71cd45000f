import { useEffect } from "preact/hooks";
import { localDate } from "../../../core/base/dates.ts";
import { isRefusal, refuse } from "../../../core/base/refusal.ts";
import { gameOf } from "../../../core/game/game.ts";
import { GAMES } from "../../../core/games/list.ts";
import type { SentPack } from "../../../core/room/pack.ts";
import { MAX_ROOM_ENTRIES } from "../../../core/words/pack.ts";
import type { Failure } from "../../../protocol/failure.ts";
import { local } from "../../data/local.ts";
import { categoriesOf, MAX_PARTS, partOf } from "../../data/pack-play.ts";
import type { StoredPack } from "../../data/packs.ts";
import { packs, watchPacks } from "../../data/packs.ts";
import { fingerprint } from "../../data/seal.ts";
import { settings } from "../../data/settings.ts";
import type { RoomProps } from "../../match/room/live-room.ts";
import { isOwner } from "../../match/room/live-room.ts";
import { api } from "../../ui/remote/api.ts";

/** What any game can play, or else, if that is too much for a room, what this one can. */
function playablePart(pack: StoredPack, game: string): SentPack {
  const { name, language, entries } = pack;
  const all = entries.filter((entry) => GAMES.some(({ suits }) => suits(entry, language)));
  return {
    name,
    source: sourceOf(pack),
    language,
    entries:
      all.length > MAX_ROOM_ENTRIES
        ? all.filter((entry) => gameOf(GAMES, game).suits(entry, language))
        : all,
  };
}

/** Sends only what a room can play. Null takes the room's pack away. */
export async function sendPack(
  code: string,
  pack: StoredPack | null,
  game: string,
): Promise<Failure | null> {
  const part = pack && playablePart(pack, game);
  if (part && part.entries.length > MAX_ROOM_ENTRIES) return refuse("pack-too-large");
  const result = await api().rooms.setPack(code, { pack: part });
  return isRefusal(result) ? result : null;
}

/** Names a pack and its state, and tells a guest nothing. */
function sourceOf({ id, updatedAt }: StoredPack): string {
  return `${fingerprint(id)}@${updatedAt}`;
}

/** Each of this browser's packs, and after it its categories if it has a few. */
export async function ownParts(): Promise<StoredPack[]> {
  return (await packs.all()).flatMap((pack) => {
    const categories = categoriesOf(pack);
    const offered = categories.length > 1 && categories.length <= MAX_PARTS ? categories : [];
    return ["", ...offered].map((category) => partOf(pack, category));
  });
}

export function findSource(parts: readonly StoredPack[], source = ""): StoredPack | undefined {
  return parts.find(({ id }) => source.startsWith(`${fingerprint(id)}@`));
}

/** Between matches, the room gets the host's corrections of its pack. */
export function useCurrentPack(props: RoomProps): void {
  const { room, view } = props;
  const source =
    isOwner(props) && (view.match?.stage ?? "over") === "over" ? view.pack?.source : undefined;
  // What the room was sent may have been prepared for other games only.
  const lacksWords = view.pack?.words === 0;
  useEffect(() => {
    if (!source) return;
    const update = async (): Promise<void> => {
      const pack = findSource(await ownParts(), source);
      if (pack && (lacksWords || sourceOf(pack) !== source))
        await sendPack(room.code, pack, room.game.peek().id);
    };
    void update();
    return watchPacks(update);
  }, [source, lacksWords]);
}

/** Makes a room with this person as its host. With classes, it is their lesson. */
export async function openRoom(
  name: string,
  game: string,
  pack: StoredPack | undefined,
  classes: readonly string[] = [],
  night = false,
): Promise<{ code: string } | Failure> {
  const wanted = { name, language: settings.peek().gameLanguage, game };
  const room = await (classes.length > 0
    ? api().lessons.open({ ...wanted, classes, date: localDate(Date.now()) })
    : api().rooms.create({ ...wanted, night }));
  if (isRefusal(room)) return room;
  local("seated").put({ name }, room.code);
  return (pack && (await sendPack(room.code, pack, game))) ?? room;
}
