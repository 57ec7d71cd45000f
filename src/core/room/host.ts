import type { Refusal } from "../base/refusal.ts";
import { isRefusal, refuse } from "../base/refusal.ts";
import type { MatchForms } from "../match/form.ts";
import type { Match, MatchRules, Seat } from "../match/match.ts";
import { commandMatch } from "./command-match.ts";
import type { Decision, HostCommand, RoomRefusal } from "./commands.ts";
import { canTakePart } from "./companions.ts";
import { applyPreset, configure, setPack } from "./configure.ts";
import { MIN_PLAYERS } from "./limits.ts";
import { addBot, handOutNicknames, letBack, rename } from "./members.ts";
import { beginNight, cutShort, planNight } from "./night/decide.ts";
import { isUnderWay } from "./night/state.ts";
import type { Room, RoomContext, RoomFact } from "./state.ts";
import { chosenGame, isPresent, roomLanguage, runningMatch, settingsOf } from "./state.ts";
import { bestKey } from "./tally.ts";
import { formTeams, moveToTeam, withTeams } from "./teams.ts";

/** All that someone may do who holds the role only until its owner is back. */
const FOR_STAND_INS: readonly HostCommand["type"][] = [
  "start",
  "pause",
  "resume",
  "add-time",
  "end-word",
  "next",
  "veto",
];
const BETWEEN_MATCHES: readonly HostCommand["type"][] = [
  "start",
  "open-lobby",
  "configure",
  "night",
  "preset",
  "set-pack",
  "teams",
  "move-to-team",
  "show-missed",
];

export function decideForHost(room: Room, command: HostCommand, context: RoomContext): Decision {
  const match = runningMatch(room);
  if (room.host !== room.owner && !FOR_STAND_INS.includes(command.type)) return refuse("not-owner");
  const isBusy = match !== null || isUnderWay(room.night);
  if (isBusy && BETWEEN_MATCHES.includes(command.type)) return refuse("match-running");
  if ("seat" in command && !room.members[command.seat]) return refuse("no-such-player");
  switch (command.type) {
    case "start":
      return room.night ? beginNight(room, room.night, context) : startNextMatch(room, context);
    case "night":
      return planNight(room, command.minutes);
    case "skip-round":
    case "go-to-final":
      return command.step === room.night?.rounds.length
        ? cutShort(room, command.type, context)
        : [];
    case "end-night":
      return cutShort(room, command.type, context);
    case "reactions":
      return [{ type: "reactions-changed", on: command.on }];
    case "open-lobby":
      return [{ type: "lobby-opened" }];
    case "configure":
      return configure(room, command, context);
    case "preset":
      return applyPreset(room, command.preset, context);
    case "set-pack":
      return setPack(room, command.pack, context);
    case "teams":
      if (room.night && command.count === 1) return refuse("bad-request");
      return formTeams(room, command.count, context.random);
    case "move-to-team":
      return moveToTeam(room, command.seat, command.team);
    case "pause":
      if (!isBusy) return refuse("game-over");
      return room.pausedAt === null ? [{ type: "paused" }] : [];
    case "resume":
      return room.pausedAt === null ? [] : [{ type: "resumed" }];
    case "add-time":
      return commandMatch(room, command, context);
    case "end-word":
    case "next":
    case "veto":
    case "end-match":
      return match && hasPassed(match, command)
        ? []
        : commandMatch(room, { type: command.type }, context);
    case "show-missed":
      return commandMatch(room, { type: command.type }, context);
    case "lock":
      return [{ type: "lock-changed", locked: command.locked }];
    case "nicknames": {
      const names = command.on ? handOutNicknames(room, context) : [];
      return [{ type: "nicknames-changed", on: command.on }, ...names];
    }
    case "add-bot":
      return addBot(room, command.level, context);
    case "rename":
      return rename(room, command.seat, command.name);
    case "help":
      return [{ type: "help-changed", seat: command.seat, helped: command.helped }];
    case "kick":
      if (command.seat === room.host) return refuse("no-such-player");
      return [{ type: "presence-changed", seat: command.seat, presence: "kicked" }];
    case "let-back":
      return letBack(room, command.seat);
    case "pass-host":
      return passHost(room, command.seat);
  }
}

function hasPassed(
  { stage, round, lastRound }: Match,
  meant: Extract<HostCommand, { type: "end-match" | "end-word" | "next" | "veto" }>,
): boolean {
  if (meant.type === "end-match") return meant.stage !== stage;
  return meant.wordNumber !== ((meant.type === "next" ? lastRound : round)?.number ?? null);
}

/** The rules of a match that began now. */
export function nextRules(games: MatchForms, room: Room): MatchRules | Refusal {
  const game = chosenGame(games, room);
  const teams = room.teams.length;
  const sides =
    teams || room.members.filter((member) => member.playing && isPresent(member)).length;
  const packSize = room.pack && (room.pack.sizes[game.id] ?? 0);
  if (packSize === null && game.alone.needsPack) return refuse("pack-needed");
  if (packSize === 0) return refuse("pack-empty");
  const language = room.pack?.language ?? roomLanguage(room);
  const rules = game.resolve({ ...settingsOf(game, room), language }, { sides, packSize });
  return withTeams(rules, room);
}

export function startNextMatch(room: Room, { games }: RoomContext): Decision {
  const game = chosenGame(games, room);
  const rules = nextRules(games, room);
  if (isRefusal(rules)) return rules as RoomRefusal;
  const players = room.members.filter(
    (member) => isPresent(member) && canTakePart(member, game, rules),
  );
  if (players.length < MIN_PLAYERS) return refuse("too-few-players");
  const toBeat = room.bests[bestKey(game.id, rules, room.pack)];
  return [
    {
      type: "match-started",
      game: game.id,
      rules: { ...rules, toBeat },
      seats: players.map(({ seat }) => seat),
    },
  ];
}

function passHost(room: Room, seat: Seat): Decision {
  const heir = room.members[seat];
  // The role opens the reports, which no pupil may see.
  if (room.lesson) return refuse("bad-request");
  if (heir?.presence !== "online" || !heir.tokenHash) return refuse("no-such-player");
  return [{ type: "host-changed", host: seat, owner: seat }];
}

/** Such a host is in charge of the others, or of words that they must not be shown. */
export function waitsForOwner({ members, owner, pack, locked, lesson }: Room): boolean {
  return !members[owner]?.playing || pack !== null || locked || lesson !== undefined;
}

/** Gives the role back to its owner, or to the longest-seated person if the host is gone. */
export function handOverHost(room: Room): RoomFact[] {
  const owner = room.members[room.owner];
  const host = room.members[room.host];
  if (!owner || !host) return [];
  if (host !== owner && (owner.presence === "online" || owner.atScreen)) {
    return [{ type: "host-changed", host: owner.seat, owner: owner.seat }];
  }
  if (isPresent(host) || host.atScreen || waitsForOwner(room)) return [];
  const heir = room.members.find(({ presence, tokenHash }) => presence === "online" && tokenHash);
  if (!heir) return [];
  const heirOwns = owner.presence === "left";
  return [{ type: "host-changed", host: heir.seat, owner: heirOwns ? heir.seat : owner.seat }];
}
