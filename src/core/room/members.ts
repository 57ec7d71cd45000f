import { isRefusal, refuse } from "../base/refusal.ts";
import type { BotLevel } from "../match/form.ts";
import type { Seat } from "../match/match.ts";
import { cleanText } from "../words/clean.ts";
import { isRude } from "../words/rude.ts";
import type { Decision, RoomRefusal } from "./commands.ts";
import { MAX_BOTS, MAX_MEMBERS, MAX_PLAYERS, MAX_SEATS } from "./limits.ts";
import { findNameFault, freeName, type IsTaken, skeleton } from "./names.ts";
import { newNickname } from "./nicknames.ts";
import { seatsUnder } from "./seat-index.ts";
import type { Member, Presence, Room, RoomContext, RoomFact } from "./state.ts";
import { hasGoneForGood, isPresent, memberWithToken, roomLanguage } from "./state.ts";

type Named = Pick<Member, "name" | "nickname">;

export function hasFreePlace({ members }: Room): boolean {
  return (
    members.length < MAX_PLAYERS ||
    members.filter((member) => member.playing && isPresent(member)).length < MAX_PLAYERS
  );
}

function isFull({ members }: Room): boolean {
  if (members.length < MAX_MEMBERS) return false;
  return members.length >= MAX_SEATS || members.filter(isPresent).length >= MAX_MEMBERS;
}

/** Names and nicknames alike, since the host can switch from the one to the other. */
function takenExcept({ members, bearers }: Room, seat: Seat | null): IsTaken {
  return (wanted) =>
    seatsUnder(bearers, wanted).some((other) => {
      const { name, nickname = "", presence } = members[other] as Member;
      return (
        other !== seat && presence !== "kicked" && [name, nickname].map(skeleton).includes(wanted)
      );
    });
}

function checkName(text: string, isTaken: IsTaken): { name: string } | RoomRefusal {
  const name = cleanText(text);
  return findNameFault(name) ?? { name: freeName(name, isTaken) };
}

export function nameNewcomer(room: Room, text: string, context: RoomContext): Named | RoomRefusal {
  if (isFull(room)) return refuse("room-full");
  const taken = takenExcept(room, null);
  if (!room.lesson && isRude(text, roomLanguage(room), context.lists))
    return { name: newNickname(taken, context) };
  // A lesson's names are the class list's, exactly as its teacher has typed them.
  const named = room.lesson && room.members.length > 0 ? { name: text } : checkName(text, taken);
  if (!room.nicknames) return named;
  const nickname = newNickname(taken, context);
  return { name: isRefusal(named) ? nickname : named.name, nickname };
}

/** A token that already has a seat gets it back, even in a locked room. */
export function join(room: Room, text: string, tokenHash: string, context: RoomContext): Decision {
  const known = memberWithToken(room, tokenHash);
  if (known) return known.presence === "kicked" ? refuse("kicked") : [];
  if (room.locked) return refuse("locked");
  const named = nameNewcomer(room, text, context);
  if (isRefusal(named)) return named;
  const seat = room.members.length;
  return [{ type: "joined", seat, ...named, tokenHash, bot: null, playing: hasFreePlace(room) }];
}

export function connect(room: Room, { seat, presence, playing }: Member): Decision {
  if (presence === "kicked") return refuse("kicked");
  if (presence === "online") return [];
  const online: RoomFact = { type: "presence-changed", seat, presence: "online" };
  const placeTaken = presence !== "away" && playing && !hasFreePlace(room);
  const back = [online, ...companionsBack(room, seat, presence)];
  return placeTaken ? [{ type: "playing-changed", seat, playing: false }, ...back] : back;
}

/** Those who had to go because the owner of their device left or was kicked. */
function companionsBack({ members }: Room, seat: Seat, from: Presence): RoomFact[] {
  return members
    .filter(
      ({ keeper, withKeeper, presence }) => keeper === seat && withKeeper && presence === from,
    )
    .filter(hasGoneForGood)
    .map((companion) => ({ type: "presence-changed", seat: companion.seat, presence: "away" }));
}

/** A screen that closes gets the same time of grace as any dropped connection. */
export function noteScreen(
  { seat, presence, atScreen: was = false }: Member,
  atScreen: boolean,
): RoomFact[] {
  if (atScreen === was) return [];
  const changed: RoomFact = { type: "screen-changed", seat, atScreen };
  return !atScreen && presence === "gone"
    ? [changed, { type: "presence-changed", seat, presence: "away" }]
    : [changed];
}

/** Undoes a kick, also for those who shared the device. Whoever took the name meanwhile keeps it. */
export function letBack(room: Room, seat: Seat): Decision {
  const member = room.members[seat];
  if (member?.presence !== "kicked") return [];
  if (member.playing && !hasFreePlace(room)) return refuse("room-full");
  const isTaken = takenExcept(room, seat);
  const name = freeName(member.name, isTaken);
  const nickname = member.nickname && freeName(member.nickname, isTaken);
  const facts: RoomFact[] = name === member.name ? [] : [{ type: "renamed", seat, name }];
  // A new name clears the nickname, which must go on hiding it.
  if (nickname) facts.push({ type: "nicknamed", seat, nickname });
  facts.push({ type: "presence-changed", seat, presence: member.bot ? "online" : "away" });
  return [...facts, ...companionsBack(room, seat, "kicked")];
}

export function addBot(room: Room, bot: BotLevel, context: RoomContext): Decision {
  const bots = room.members.filter((member) => member.bot && isPresent(member));
  if (bots.length >= MAX_BOTS) return refuse("too-many-bots");
  if (isFull(room) || !hasFreePlace(room)) return refuse("room-full");
  // A narrow list shows only the start of a name.
  const starts = bots.map(({ name }) => skeleton(name.split(" ")[0] ?? ""));
  const isTaken = takenExcept(room, null);
  const name = newNickname(
    (wanted) =>
      isTaken(wanted) || (starts.some((start) => wanted.startsWith(start)) && !/\d/.test(wanted)),
    context,
  );
  return [{ type: "joined", seat: room.members.length, name, tokenHash: null, bot, playing: true }];
}

/** It changes the name that is on show. A real name behind a nickname stays as it is. */
export function rename(room: Room, seat: Seat, text: string): Decision {
  const named = checkName(text, takenExcept(room, seat));
  if (isRefusal(named)) return named;
  return room.nicknames && !room.members[seat]?.bot
    ? [{ type: "nicknamed", seat, nickname: named.name }]
    : [{ type: "renamed", seat, ...named }];
}

/** Whoever has had a nickname gets the same one again. */
export function handOutNicknames(room: Room, context: RoomContext): RoomFact[] {
  const [isTaken, handedOut] = [takenExcept(room, null), new Set<string>()];
  return room.members
    .filter(({ seat, bot, nickname }) => seat !== room.host && !bot && !nickname)
    .map(({ seat }) => {
      const nickname = newNickname((wanted) => handedOut.has(wanted) || isTaken(wanted), context);
      handedOut.add(skeleton(nickname));
      return { type: "nicknamed", seat, nickname };
    });
}
