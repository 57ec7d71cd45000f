import { gameOf } from "../game/game.ts";
import { evolveMatch, startMatch } from "../match/evolve.ts";
import type { MatchForms } from "../match/form.ts";
import type { Seat } from "../match/match.ts";
import { evolveDuel, withReturn } from "./duel/evolve.ts";
import { skeleton } from "./names.ts";
import { evolveNight, withRoundBegun } from "./night/evolve.ts";
import { plannedNight } from "./night/state.ts";
import { fileUnder } from "./seat-index.ts";
import type { Member, Room, RoomEvent } from "./state.ts";
import { NO_TALLY } from "./state.ts";
import { conclude } from "./tally.ts";

export function evolverOf(games: MatchForms): (room: Room, event: RoomEvent) => Room {
  return (room, event) => evolve(games, room, event);
}

function evolve(games: MatchForms, room: Room, event: RoomEvent): Room {
  switch (event.type) {
    case "joined": {
      const { seat, name, nickname, keeper, tokenHash, bot, playing, at } = event;
      // A person is away until their socket opens.
      const arrival = { presence: bot ? "online" : "away", presenceSince: at } as const;
      const tally = { ...NO_TALLY, lastMatch: 0 };
      const member = {
        seat,
        name,
        nickname,
        keeper,
        tokenHash,
        bot,
        playing,
        ...arrival,
        ...tally,
      };
      const bearers = tokenHash ? fileUnder(room.bearers, tokenHash, seat) : room.bearers;
      return noteNames({ ...room, bearers, members: room.members.concat(member) }, seat);
    }
    case "lesson-opened":
      return { ...room, lesson: event.lesson };
    case "presence-changed": {
      const { seat, presence, at } = event;
      const keeper = room.members[room.members[seat]?.keeper ?? -1];
      const following = keeper && { withKeeper: keeper.presence === presence };
      const changed = change(room, seat, { presence, presenceSince: at, ...following });
      return presence === "online" ? withReturn(changed, seat) : changed;
    }
    case "renamed":
      return noteNames(
        change(room, event.seat, { name: event.name, nickname: undefined }),
        event.seat,
      );
    case "nicknamed":
      return noteNames(change(room, event.seat, { nickname: event.nickname }), event.seat);
    case "teams-formed": {
      const members = room.members.map((member) => ({ ...member, team: undefined }));
      return { ...room, members, teams: Array(event.count).fill(NO_TALLY) };
    }
    case "team-changed":
      return change(room, event.seat, { team: event.team });
    case "help-changed":
      return change(room, event.seat, { helped: event.helped });
    case "screen-changed":
      return change(room, event.seat, { atScreen: event.atScreen });
    case "playing-changed":
      return change(room, event.seat, { playing: event.playing });
    case "host-changed":
      return { ...room, host: event.host, owner: event.owner };
    case "lock-changed":
      return { ...room, locked: event.locked };
    case "nicknames-changed":
      return { ...room, nicknames: event.on };
    case "configured":
      return {
        ...room,
        game: event.game,
        settings: { ...room.settings, [event.game]: event.settings },
      };
    case "pack-changed":
      return { ...room, pack: event.pack };
    case "match-started":
      return {
        ...room,
        match: startMatch(
          gameOf(games, event.game),
          event.rules,
          event.seats.map((seat) => room.members[seat] ?? { seat }),
        ),
        night: withRoundBegun(room, event.rules.playOff === true),
        fromPack: room.pack !== null,
        matchNumber: room.matchNumber + 1,
        matchOrigin: event.at,
      };
    case "match": {
      if (!room.match) throw new Error("A match event stands outside a match.");
      const game = gameOf(games, room.match.game);
      const match = evolveMatch(game, room.match, event.event);
      return event.event.type === "finished" ? conclude(game, room, match) : { ...room, match };
    }
    case "paused":
      return { ...room, pausedAt: event.at };
    case "resumed": {
      const pauseMs = event.at - (room.pausedAt ?? event.at);
      const night = room.night && { ...room.night, dueAt: room.night.dueAt + pauseMs };
      return { ...room, night, pausedAt: null, matchOrigin: room.matchOrigin + pauseMs };
    }
    case "lobby-opened":
      return { ...room, match: null, night: room.night && plannedNight(room.night.minutes) };
    case "reactions-changed":
      return { ...room, reactions: event.on };
    case "clock-noted":
      return room;
    case "duel-paired":
    case "duel-cut-off":
    case "duel-ended":
    case "duel-rated":
      return evolveDuel(room, event);
    default:
      return evolveNight(games, room, event);
  }
}

function change(room: Room, seat: Seat, update: Partial<Member>): Room {
  const member = room.members[seat];
  return member ? { ...room, members: room.members.with(seat, { ...member, ...update }) } : room;
}

function noteNames(room: Room, seat: Seat): Room {
  const { name, nickname } = room.members[seat] ?? {};
  let { bearers } = room;
  for (const each of [name, nickname]) if (each) bearers = fileUnder(bearers, skeleton(each), seat);
  return { ...room, bearers };
}
