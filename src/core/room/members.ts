import type { Seat } from "../doedle/match/state.ts";
import { isRefusal, refuse } from "../game.ts";
import type { Random } from "../random.ts";
import type { Decision, RoomRefusal } from "./commands.ts";
import { cleanName, distinctName, distinctNames, MAX_NAME_LENGTH } from "./names.ts";
import { drawNickname } from "./nicknames.ts";
import { type BotLevel, MAX_BOTS, MAX_MEMBERS, MAX_PLAYERS, MAX_SEATS } from "./settings.ts";
import { isPresent, type Member, memberWithToken, type Room, type RoomFact } from "./state.ts";

export function hasFreePlace({ members }: Room): boolean {
  return members.filter((member) => member.playing && isPresent(member)).length < MAX_PLAYERS;
}

function isFull({ members }: Room): boolean {
  return members.length >= MAX_SEATS || members.filter(isPresent).length >= MAX_MEMBERS;
}

function namesExcept({ members }: Room, seat: Seat | null): string[] {
  return members
    .filter((member) => member.seat !== seat && member.presence !== "kicked")
    .map(({ name }) => name);
}

function checkName(text: string, taken: readonly string[]): { name: string } | RoomRefusal {
  const name = cleanName(text);
  if (!name) return refuse("bad-name");
  if ([...name].length > MAX_NAME_LENGTH) return refuse("name-too-long");
  return { name: distinctName(name, taken) };
}

function nickname(room: Room, taken: readonly string[], random: Random): string {
  return distinctName(drawNickname(room.settings.language, taken, random), taken);
}

/** A token that already has a seat gets it back, even in a locked room. */
export function join(room: Room, text: string, tokenHash: string, random: Random): Decision {
  const known = memberWithToken(room, tokenHash);
  if (known) return known.presence === "kicked" ? refuse("kicked") : [];
  if (room.locked) return refuse("locked");
  if (isFull(room)) return refuse("room-full");
  const taken = namesExcept(room, null);
  const named = room.nicknames ? { name: nickname(room, taken, random) } : checkName(text, taken);
  if (isRefusal(named)) return named;
  const seat = room.members.length;
  return [{ type: "joined", seat, ...named, tokenHash, bot: null, playing: hasFreePlace(room) }];
}

export function connect(room: Room, { seat, presence, playing }: Member): Decision {
  if (presence === "kicked") return refuse("kicked");
  if (presence === "online") return [];
  const online: RoomFact = { type: "presence-changed", seat, presence: "online" };
  const placeTaken = presence !== "away" && playing && !hasFreePlace(room);
  return placeTaken ? [{ type: "playing-changed", seat, playing: false }, online] : [online];
}

export function addBot(room: Room, bot: BotLevel, random: Random): Decision {
  const bots = room.members.filter((member) => member.bot && isPresent(member));
  if (bots.length >= MAX_BOTS) return refuse("too-many-bots");
  if (isFull(room) || !hasFreePlace(room)) return refuse("room-full");
  const name = nickname(room, namesExcept(room, null), random);
  return [{ type: "joined", seat: room.members.length, name, tokenHash: null, bot, playing: true }];
}

export function rename(room: Room, seat: Seat, text: string): Decision {
  const named = checkName(text, namesExcept(room, seat));
  return isRefusal(named) ? named : [{ type: "renamed", seat, ...named }];
}

export function handOutNicknames(room: Room, random: Random): RoomFact[] {
  const seated = room.members.filter(({ presence }) => presence !== "kicked");
  const keepsName = ({ seat, bot }: Member): boolean => seat === room.host || bot !== null;
  const taken = seated.filter(keepsName).map(({ name }) => name);
  const distinct = distinctNames(taken);
  return seated
    .filter((member) => !keepsName(member))
    .map(({ seat }) => {
      const drawn = drawNickname(room.settings.language, taken, random);
      taken.push(drawn);
      return { type: "renamed", seat, name: distinct(drawn) };
    });
}

/** Gives the role back to its owner, or to the longest-seated person if the host is gone. */
export function handOverHost(room: Room): RoomFact[] {
  const owner = room.members[room.owner];
  const host = room.members[room.host];
  if (!owner || !host) return [];
  if (host !== owner && owner.presence === "online") {
    return [{ type: "host-changed", host: owner.seat, owner: owner.seat }];
  }
  if (isPresent(host)) return [];
  const heir = room.members.find(({ presence, bot }) => presence === "online" && !bot);
  if (!heir) return [];
  const heirOwns = owner.presence === "left";
  return [{ type: "host-changed", host: heir.seat, owner: heirOwns ? heir.seat : owner.seat }];
}
