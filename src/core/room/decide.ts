import { isRefusal, refuse } from "../base/refusal.ts";
import { earliest, isDue, stamp, withConsequences } from "../base/time.ts";
import { gameOf } from "../game/game.ts";
import type { MatchCommand } from "../match/decide.ts";
import { matchDeadline } from "../match/flow.ts";
import type { MatchForm, MatchForms } from "../match/form.ts";
import type { Match } from "../match/match.ts";
import { bySeat } from "../match/match.ts";
import { commandMatch } from "./command-match.ts";
import type { Decision, PlayerCommand, RoomCommand, RoomRefusal } from "./commands.ts";
import { isForPlayers } from "./commands.ts";
import { addCompanion, canTakePart, followKeepers, removeCompanion } from "./companions.ts";
import { dropsDueAt } from "./drops.ts";
import { duelStep, inDuels } from "./duel/decide.ts";
import { evolverOf } from "./evolve.ts";
import { decideForHost, handOverHost } from "./host.ts";
import { GRACE_MS } from "./limits.ts";
import { connect, hasFreePlace, join, noteScreen } from "./members.ts";
import { nightDeadline, nightStep } from "./night/decide.ts";
import {
  isPresent,
  type Member,
  type Room,
  type RoomContext,
  type RoomEvent,
  type RoomFact,
  runningMatch,
} from "./state.ts";
import { placeLatecomer } from "./teams.ts";

function graceEnd({ presence, presenceSince }: Member): number | null {
  return presence === "away" ? presenceSince + GRACE_MS : null;
}

export function nextDeadline(games: MatchForms, room: Room): number | null {
  const { match, pausedAt, matchOrigin } = room;
  const running = runningMatch(room);
  const inMatch =
    match && pausedAt === null ? matchDeadline(gameOf(games, match.game), match) : null;
  const away = room.members.filter(({ presence }) => presence === "away");
  return earliest([
    inMatch === null ? null : inMatch + matchOrigin,
    nightDeadline(games, room),
    running && dropsDueAt(room, running),
    ...away.map(graceEnd),
  ]);
}

/** The events of every deadline up to now, each at its scheduled time. Call it before `decide`. */
export function settle(room: Room, context: RoomContext): RoomEvent[] {
  return withConsequences<Room, RoomEvent>(room, [], evolverOf(context.games), (state) => {
    const deadline = nextDeadline(context.games, state);
    if (deadline === null || deadline > context.now) return [];
    const events = decide(state, { type: "tick" }, { ...context, now: deadline });
    return isRefusal(events) ? [] : events;
  });
}

export function decide(
  room: Room,
  command: RoomCommand,
  context: RoomContext,
): RoomEvent[] | RoomRefusal {
  const facts = factsOf(room, command, context);
  if (isRefusal(facts)) return facts;
  const events = stamp(facts, context.now);
  // A move is by far the most common command, and only in a duel has it consequences outside its match. A game night goes on by its deadline.
  if (command.type === "move" && !room.duel) return events;
  return withConsequences(room, events, evolverOf(context.games), (state) =>
    stamp(nextStep(state, context), context.now),
  );
}

function factsOf(room: Room, command: RoomCommand, context: RoomContext): Decision {
  if ("by" in command) {
    const member = room.members[command.by];
    if (!member || member.presence === "kicked") return refuse("kicked");
    if (isForPlayers(command)) return decideForPlayer(room, member, command, context);
    return member.seat === room.host ? decideForHost(room, command, context) : refuse("not-host");
  }
  switch (command.type) {
    case "join":
      return join(room, command.name, command.tokenHash, context);
    case "screen": {
      const member = room.members[command.seat];
      return member ? noteScreen(member, command.atScreen) : [];
    }
    case "connect": {
      const member = room.members[command.seat];
      return member ? connect(room, member) : refuse("no-such-player");
    }
    case "disconnect":
      if (room.members[command.seat]?.presence !== "online") return [];
      return [{ type: "presence-changed", seat: command.seat, presence: "away" }];
    case "tick":
      return room.members
        .filter((member) => isDue(graceEnd(member), context.now))
        .map(({ seat }) => ({ type: "presence-changed", seat, presence: "gone" }));
    case "note-clock":
      return [{ type: "clock-noted" }];
    case "cut-off":
      return [{ type: "duel-cut-off", seat: command.seat }];
    case "note-ratings":
      return room.duel?.changes ? [] : [{ type: "duel-rated", changes: command.changes }];
  }
}

function decideForPlayer(
  room: Room,
  { seat, playing, presence }: Member,
  command: PlayerCommand,
  context: RoomContext,
): Decision {
  switch (command.type) {
    case "move": {
      if (command.match !== room.matchNumber) return refuse("word-over");
      const { id, wordNumber, move } = command;
      const mover = command.seat ?? seat;
      if (mover !== seat && room.members[mover]?.keeper !== seat) return refuse("not-playing");
      const facts = commandMatch(
        room,
        { type: "move", seat: mover, id, wordNumber, move },
        context,
      );
      // The retry of a move that was taken has no events, and is acknowledged whatever came since.
      const isRetry = !isRefusal(facts) && facts.length === 0;
      return isRetry || room.pausedAt === null ? facts : refuse("paused");
    }
    case "add-companion":
      if (room.duel) return refuse("locked");
      return addCompanion(room, seat, command.name, context);
    case "remove-companion":
      return removeCompanion(room, seat, command.seat);
    case "play":
      if (command.playing === playing) return [];
      if (command.playing && !hasFreePlace(room)) return refuse("room-full");
      return [{ type: "playing-changed", seat, playing: command.playing }];
    case "leave":
      return presence === "left" ? [] : [{ type: "presence-changed", seat, presence: "left" }];
  }
}

/** Keeps the host's role with someone who is here, and the match in step with who is here. */
function nextStep(room: Room, context: RoomContext): RoomFact[] {
  const handover = [...followKeepers(room), ...handOverHost(room), ...placeLatecomer(room)];
  const match = runningMatch(room);
  if (handover.length > 0) return handover;
  const inDuel = duelStep(room, context);
  if (inDuel.length > 0) return inDuel;
  if (!match) return nightStep(room, context);
  const change = rosterChange(room, match, gameOf(context.games, match.game), context.now);
  const facts = commandMatch(room, change ? inDuels(room, change) : { type: "tick" }, context);
  return isRefusal(facts) ? [] : facts;
}

function rosterChange(room: Room, match: Match, game: MatchForm, now: number): MatchCommand | null {
  const [players, removed] = [bySeat(match.players), bySeat(match.removed)];
  const dropsAreDue = isDue(dropsDueAt(room, match), now);
  for (const member of room.members) {
    const { seat, presence, team, bot, keeper, helped = false } = member;
    const player = players[seat];
    if (player && presence === "kicked") return { type: "remove", seat };
    if (removed[seat] && presence !== "kicked") return { type: "enter", seat, team };
    if (player && player.helped !== helped) return { type: "help", seat, helped };
    const takesPart = canTakePart(member, game, match.rules);
    if (takesPart && isPresent(member)) {
      // A latecomer to a game night waits for the next round.
      const mayJoin = match.stage === "regular" && (room.night?.seats.includes(seat) ?? true);
      if (player ? !player.present : mayJoin) return { type: "enter", seat, team, bot, keeper };
    } else if (takesPart && presence === "gone") {
      if (player?.present && dropsAreDue) return { type: "drop", seat };
    } else if (player && !player.left) return { type: "leave", seat };
  }
  return null;
}
