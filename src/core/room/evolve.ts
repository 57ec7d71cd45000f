import { evolve as evolveMatch } from "../doedle/match/evolve.ts";
import { isEarned } from "../doedle/match/ranking.ts";
import { type Match, type Seat, startMatch } from "../doedle/match/state.ts";
import type { Member, Room, RoomEvent } from "./state.ts";

export function evolve(room: Room, event: RoomEvent): Room {
  switch (event.type) {
    case "joined": {
      const { seat, name, tokenHash, bot, playing, at } = event;
      // A person is away until their socket opens.
      const arrival = { presence: bot ? "online" : "away", presenceSince: at } as const;
      const member = { seat, name, tokenHash, bot, playing, ...arrival, totalPoints: 0, wins: 0 };
      return { ...room, members: [...room.members, member] };
    }
    case "presence-changed":
      return change(room, event.seat, { presence: event.presence, presenceSince: event.at });
    case "renamed":
      return change(room, event.seat, { name: event.name });
    case "playing-changed":
      return change(room, event.seat, { playing: event.playing });
    case "host-changed":
      return { ...room, host: event.host, owner: event.owner };
    case "lock-changed":
      return { ...room, locked: event.locked };
    case "nicknames-changed":
      return { ...room, nicknames: event.on };
    case "configured":
      return { ...room, settings: event.settings };
    case "pack-changed":
      return { ...room, pack: event.pack };
    case "match-started":
      return {
        ...room,
        match: startMatch(event.rules, event.seats),
        matchNumber: room.matchNumber + 1,
        matchOrigin: event.at,
      };
    case "match": {
      if (!room.match) throw new Error("A match event stands outside a match.");
      const match = evolveMatch(room.match, event.event);
      return event.event.type === "finished" ? conclude(room, match) : { ...room, match };
    }
    case "paused":
      return { ...room, pausedAt: event.at };
    case "resumed": {
      const pauseMs = event.at - (room.pausedAt ?? event.at);
      return { ...room, pausedAt: null, matchOrigin: room.matchOrigin + pauseMs };
    }
    case "lobby-opened":
      return { ...room, match: null };
    case "clock-noted":
      return room;
  }
}

function change(room: Room, seat: Seat, update: Partial<Member>): Room {
  const members = room.members.map((member) =>
    member.seat === seat ? { ...member, ...update } : member,
  );
  return { ...room, members };
}

function conclude(room: Room, match: Match): Room {
  const members = room.members.map((member) => {
    const placing = match.ranking.find(({ seat }) => seat === member.seat);
    if (!placing) return member;
    const wins = member.wins + Number(placing.place === 1 && isEarned(placing));
    return { ...member, wins, totalPoints: member.totalPoints + placing.points };
  });
  const pastWords = [...room.pastWords, ...match.words.map(({ word }) => word)];
  return { ...room, match, members, pastWords, pausedAt: null };
}
