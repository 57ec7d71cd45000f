import { refuse } from "../base/refusal.ts";
import type { Preset } from "../game/rules.ts";
import { followsBook, withPreset } from "../game/rules.ts";
import { hasWords } from "../languages/language.ts";
import { MAX_ROOM_ENTRIES } from "../words/pack.ts";
import type { Decision, HostCommand } from "./commands.ts";
import type { Room, RoomContext, RoomFact, RoomPack } from "./state.ts";
import { chosenGame, roomLanguage, settingsOf } from "./state.ts";

/** Choosing a game or a pack leaves a game night. */
const NO_NIGHT: RoomFact = { type: "night-planned", minutes: null };

export function configure(
  room: Room,
  command: Extract<HostCommand, { type: "configure" }>,
  { games }: RoomContext,
): Decision {
  const game = command.game ? games.find(({ id }) => id === command.game) : chosenGame(games, room);
  const given = Object.entries(command.settings).filter(([, value]) => value !== undefined);
  const changes = Object.fromEntries(given);
  if (!game || !followsBook(game.rules, changes)) return refuse("bad-request");
  const settings = { ...settingsOf(game, room), ...changes };
  const dropsPack = room.pack && roomLanguage(room) !== settings.language;
  const facts: RoomFact[] = [{ type: "configured", game: game.id, settings }];
  if (dropsPack) facts.push({ type: "pack-changed", pack: null });
  if (room.night && command.game) facts.push(NO_NIGHT);
  return facts;
}

/** It sets the switches of every game, so that it still holds when the host picks another. */
export function applyPreset(room: Room, preset: Preset, { games }: RoomContext): Decision {
  const chosen = chosenGame(games, room);
  const facts = [...games.filter((game) => game !== chosen), chosen].map((game): RoomFact => {
    const settings = withPreset(game.rules, settingsOf(game, room), preset);
    return { type: "configured", game: game.id, settings };
  });
  // A class's host watches. No preset makes a player of a host who has chosen to watch.
  const standsAside = preset === "class" && room.members[room.host]?.playing;
  return standsAside
    ? [...facts, { type: "playing-changed", seat: room.host, playing: false }]
    : facts;
}

export function setPack(room: Room, pack: RoomPack | null, { games }: RoomContext): Decision {
  if (!pack) return [{ type: "pack-changed", pack }];
  const game = chosenGame(games, room);
  if (!pack.sizes[game.id]) return refuse("pack-empty");
  if (Math.max(...Object.values(pack.sizes)) > MAX_ROOM_ENTRIES) return refuse("pack-too-large");
  const language = hasWords(pack.language) ? pack.language : roomLanguage(room);
  const settings = { ...settingsOf(game, room), language };
  return [
    { type: "configured", game: game.id, settings },
    { type: "pack-changed", pack },
    ...(room.night ? [NO_NIGHT] : []),
  ];
}
