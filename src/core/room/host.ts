import type { MatchRules, Seat } from "../doedle/match/state.ts";
import { isRefusal, refuse } from "../game.ts";
import { MAX_ROOM_ENTRIES, type Pack, suitsDoedle } from "../words/pack.ts";
import type { Decision, HostCommand } from "./commands.ts";
import { tellMatch } from "./match-command.ts";
import { addBot, handOutNicknames, rename } from "./members.ts";
import { MIN_PLAYERS } from "./settings.ts";
import { isPresent, type Room, type RoomContext, type RoomFact, runningMatch } from "./state.ts";

export function decideForHost(room: Room, command: HostCommand, context: RoomContext): Decision {
  const running = runningMatch(room) !== null;
  switch (command.type) {
    case "start":
      return running ? refuse("match-running") : start(room);
    case "open-lobby":
      return running ? refuse("match-running") : [{ type: "lobby-opened" }];
    case "configure":
      return running ? refuse("match-running") : configure(room, command.settings, context);
    case "set-pack":
      return running ? refuse("match-running") : setPack(room, command.pack);
    case "pause":
      if (!running) return refuse("game-over");
      return room.pausedAt === null ? [{ type: "paused" }] : [];
    case "resume":
      return room.pausedAt === null ? [] : [{ type: "resumed" }];
    case "add-time":
      return tellMatch(room, command, context);
    case "end-word":
    case "end-match":
      return tellMatch(room, { type: command.type }, context);
    case "lock":
      return [{ type: "lock-changed", locked: command.locked }];
    case "nicknames": {
      const names = command.on ? handOutNicknames(room, context.random) : [];
      return [{ type: "nicknames-changed", on: command.on }, ...names];
    }
    case "add-bot":
      return addBot(room, command.level, context.random);
    case "rename":
      return room.members[command.seat]
        ? rename(room, command.seat, command.name)
        : refuse("no-such-player");
    case "kick":
      return kick(room, command.seat);
    case "pass-host":
      return passHost(room, command.seat);
  }
}

function start({ members, settings, pack }: Room): Decision {
  const players = members.filter((member) => member.playing && isPresent(member));
  if (players.length < MIN_PLAYERS) return refuse("too-few-players");
  // A pack is played through once at most.
  const words = pack ? Math.min(settings.words ?? Infinity, pack.entries.length) : settings.words;
  const seats = players.map(({ seat }) => seat);
  return [{ type: "match-started", rules: { ...settings, words }, seats }];
}

function configure(room: Room, changes: Partial<MatchRules>, context: RoomContext): Decision {
  // Unlike JSON, a socket message can carry undefined, which must not wipe a setting.
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const settings: MatchRules = { ...room.settings, ...Object.fromEntries(given) };
  if (settings.countdownMs === null && settings.words === null) return refuse("no-end");
  const facts: RoomFact[] = [{ type: "configured", settings }];
  if (room.pack && room.pack.language !== settings.language) {
    facts.push({ type: "pack-changed", pack: null });
  }
  // On the result screen, the house rule also uncovers the match that has just ended.
  const shown = changes.showMissed ? tellMatch(room, { type: "show-missed" }, context) : [];
  return isRefusal(shown) ? facts : [...facts, ...shown];
}

function setPack(room: Room, pack: Pack | null): Decision {
  if (!pack) return [{ type: "pack-changed", pack }];
  const { name, language } = pack;
  const playable = pack.entries.filter((entry) => suitsDoedle(entry, language));
  const entries = [...new Map(playable.map(({ text, hint }) => [text, { text, hint }])).values()];
  if (entries.length === 0) return refuse("pack-empty");
  if (entries.length > MAX_ROOM_ENTRIES) return refuse("pack-too-large");
  return [
    { type: "configured", settings: { ...room.settings, language } },
    { type: "pack-changed", pack: { name, language, entries } },
  ];
}

/** A stand-in cannot remove the room's owner. */
function kick(room: Room, seat: Seat): Decision {
  if (!room.members[seat] || seat === room.host) return refuse("no-such-player");
  if (seat === room.owner && room.members[seat].presence !== "left") return refuse("not-host");
  return [{ type: "presence-changed", seat, presence: "kicked" }];
}

function passHost(room: Room, seat: Seat): Decision {
  const heir = room.members[seat];
  if (heir?.presence !== "online" || heir.bot) return refuse("no-such-player");
  return [
    { type: "host-changed", host: seat, owner: room.host === room.owner ? seat : room.owner },
  ];
}
