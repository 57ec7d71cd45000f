import type { Timed } from "../../base/time.ts";
import { gameOf } from "../../game/game.ts";
import type { MatchForms } from "../../match/form.ts";
import type { Room } from "../state.ts";
import { withFeats } from "./awards.ts";
import { lineUp, sideOf } from "./rounds.ts";
import { isUnderWay, type Night, type NightFact, plannedNight } from "./state.ts";
import { withSides } from "./table.ts";

export function evolveNight(games: MatchForms, room: Room, event: Timed<NightFact>): Room {
  const { night } = room;
  if (event.type === "night-planned")
    return { ...room, match: null, night: event.minutes ? plannedNight(event.minutes) : null };
  if (!night) return room;
  const change = (changes: Partial<Night>): Room => ({ ...room, night: { ...night, ...changes } });
  switch (event.type) {
    case "night-begun": {
      const begun = admit(room, { ...plannedNight(night.minutes), stage: "between" });
      return { ...room, match: null, night: begun };
    }
    case "round-announced": {
      const { round, dueAt, at } = event;
      const usedMs = night.usedMs + dueAt - at;
      return change({ stage: "break", rounds: [...night.rounds, round], dueAt, usedMs });
    }
    case "round-scored": {
      const scored = { table: event.table, scored: night.scored + 1, showsTable: true };
      return change({ ...endRound(games, room, night, event.at), ...scored });
    }
    case "round-skipped":
      return change({ ...endRound(games, room, night, event.at), showsTable: false });
    case "round-withdrawn":
      return change({ stage: "between", rounds: night.rounds.slice(0, -1), showsTable: false });
    case "final-called":
      return change({ usedMs: night.minutes * 60_000 });
    case "night-called-off":
      return change({ isCalledOff: true });
    case "night-ended":
      return change({ stage: "over", awards: event.awards });
  }
}

/** What was done in a round counts for the awards, also if it was cut short. */
function endRound(games: MatchForms, room: Room, night: Night, at: number): Partial<Night> {
  const { match, matchOrigin } = room;
  // A break that is skipped gives back the time that it had been given.
  if (night.stage !== "round" || !match)
    return { stage: "between", usedMs: night.usedMs - Math.max(0, night.dueAt - at) };
  return {
    stage: "between",
    usedMs: night.usedMs + at - matchOrigin,
    feats: withFeats(night.feats, gameOf(games, match.game), match),
  };
}

function admit(room: Room, night: Night): Night {
  const players = lineUp(room, night);
  const seats = [...new Set([...night.seats, ...players.map(({ seat }) => seat)])];
  return { ...night, seats, table: withSides(room, night.table, players.map(sideOf)) };
}

/** A match that starts during a night is its round. Latecomers are let in now, unless it is for the title. */
export function withRoundBegun(room: Room, isPlayOff: boolean): Night | null {
  const { night } = room;
  if (!night || !isUnderWay(night)) return night;
  return { ...(isPlayOff ? night : admit(room, night)), stage: "round" };
}
