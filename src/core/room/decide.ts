import type { MatchCommand } from "../doedle/match/decide.ts";
import { nextDeadline as nextMatchDeadline } from "../doedle/match/flow.ts";
import type { Match } from "../doedle/match/state.ts";
import { earliest, isDue, isRefusal, refuse, stamp, withConsequences } from "../game.ts";
import type { Decision, PlayerCommand, RoomCommand, RoomRefusal } from "./commands.ts";
import { evolve } from "./evolve.ts";
import { decideForHost } from "./host.ts";
import { tellMatch } from "./match-command.ts";
import { connect, handOverHost, hasFreePlace, join } from "./members.ts";
import { GRACE_MS } from "./settings.ts";
import {
  isPresent,
  type Member,
  type Room,
  type RoomContext,
  type RoomEvent,
  type RoomFact,
  runningMatch,
} from "./state.ts";

function graceEnd({ presence, presenceSince }: Member): number | null {
  return presence === "away" ? presenceSince + GRACE_MS : null;
}

function matchDeadline({ match, pausedAt, matchOrigin }: Room): number | null {
  const deadline = match && pausedAt === null ? nextMatchDeadline(match) : null;
  return deadline === null ? null : deadline + matchOrigin;
}

export function nextDeadline(room: Room): number | null {
  return earliest([matchDeadline(room), ...room.members.map(graceEnd)]);
}

/** The events of every deadline up to now, each at its scheduled time. Call it before `decide`. */
export function settle(room: Room, context: RoomContext): RoomEvent[] {
  return withConsequences<Room, RoomEvent>(room, [], evolve, (state) => {
    const deadline = nextDeadline(state);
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
  // A guess has no consequences outside its match, and it is by far the most common command.
  if (command.type === "guess") return events;
  return withConsequences(room, events, evolve, (state) =>
    stamp(nextStep(state, context), context.now),
  );
}

function factsOf(room: Room, command: RoomCommand, context: RoomContext): Decision {
  if ("by" in command) {
    const member = room.members[command.by];
    if (!member || member.presence === "kicked") return refuse("kicked");
    if (command.type === "guess" || command.type === "play" || command.type === "leave") {
      return decideForPlayer(room, member, command, context);
    }
    return member.seat === room.host ? decideForHost(room, command, context) : refuse("not-host");
  }
  switch (command.type) {
    case "join":
      return join(room, command.name, command.tokenHash, context.random);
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
  }
}

function decideForPlayer(
  room: Room,
  { seat, playing }: Member,
  command: PlayerCommand,
  context: RoomContext,
): Decision {
  switch (command.type) {
    case "guess": {
      if (command.match !== room.matchNumber) return refuse("word-over");
      const { id, number, guess } = command;
      const facts = tellMatch(room, { type: "guess", seat, id, number, guess }, context);
      // The retry of a guess that was taken has no events, and is acknowledged whatever came since.
      const isRetry = !isRefusal(facts) && facts.length === 0;
      return isRetry || room.pausedAt === null ? facts : refuse("paused");
    }
    case "play":
      if (command.playing === playing) return [];
      if (command.playing && !hasFreePlace(room)) return refuse("room-full");
      return [{ type: "playing-changed", seat, playing: command.playing }];
    case "leave":
      return [{ type: "presence-changed", seat, presence: "left" }];
  }
}

/** Keeps the host's role with someone who is here, and the match in step with who is here. */
function nextStep(room: Room, context: RoomContext): RoomFact[] {
  const handover = handOverHost(room);
  const match = runningMatch(room);
  if (handover.length > 0 || !match) return handover;
  const facts = tellMatch(room, rosterChange(room, match) ?? { type: "tick" }, context);
  return isRefusal(facts) ? [] : facts;
}

function rosterChange({ members, pausedAt }: Room, match: Match): MatchCommand | null {
  const players = new Map(match.players.map((player) => [player.seat, player]));
  for (const member of members) {
    const { seat, presence } = member;
    const player = players.get(seat);
    if (player && presence === "kicked") return { type: "remove", seat };
    if (member.playing && isPresent(member)) {
      if (player ? !player.present : match.stage === "regular") return { type: "enter", seat };
    } else if (member.playing && presence === "gone") {
      // Phones lock during a pause, and that must not end the word or the match.
      if (player?.present && pausedAt === null) return { type: "drop", seat };
    } else if (player && !player.left) return { type: "leave", seat };
  }
  return null;
}
