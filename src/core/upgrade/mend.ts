import { markGuess } from "../games/doedle/marks.ts";
import type { DoedleFact, DoedleMatch } from "../games/doedle/match/state.ts";
import { openBoardOf } from "../games/doedle/match/state.ts";
import type { MatchForms } from "../match/form.ts";
import type { MatchFact } from "../match/match.ts";
import { playerAt } from "../match/match.ts";
import { evolverOf } from "../room/evolve.ts";
import type { Room, RoomEvent } from "../room/state.ts";

/**
 * The events of a history from which commits are missing. A commit is kept if it still makes sense
 * without them. Whatever the room then decides makes sense, so every later reading agrees.
 */
export function mend(
  games: MatchForms,
  start: Room,
  commits: readonly (readonly RoomEvent[])[],
): RoomEvent[] {
  const evolve = evolverOf(games);
  let room = start;
  return commits.flatMap((events) => {
    let next = room;
    for (const event of events) {
      if (!fits(next, event)) return [];
      next = evolve(next, event);
    }
    room = next;
    return events;
  });
}

type DoedleEvent = DoedleFact | MatchFact;

function seatsOf(event: RoomEvent | DoedleEvent): readonly number[] {
  if (event.type === "host-changed") return [event.host, event.owner];
  if (event.type === "ranked") return event.ranking.map(({ side }) => side);
  if ("seats" in event) return event.seats;
  return "seat" in event ? [event.seat] : [];
}

function fits({ members, match }: Room, event: RoomEvent): boolean {
  if (event.type === "joined") return event.seat === members.length;
  if (event.type !== "match") return seatsOf(event).every((seat) => seat < members.length);
  // Only the first release could lose commits, and it had no other game.
  if (match?.game !== "doedle") return match !== null;
  const inMatch = event.event as DoedleEvent;
  return (
    seatsOf(inMatch).every((seat) => seat < members.length) &&
    fitsMatch(match as DoedleMatch, inMatch)
  );
}

function fitsMatch(match: DoedleMatch, event: DoedleEvent): boolean {
  if (match.stage === "over") return event.type === "missed-shown";
  const player = "seat" in event ? playerAt(match, event.seat) : undefined;
  switch (event.type) {
    case "round-opened":
      return event.number === match.words.length - 1;
    case "board-opened":
      return event.number < match.words.length && event.number === player?.boards.length;
    case "guessed": {
      const word = match.words[(player && openBoardOf(player))?.number ?? -1]?.word;
      if (word?.length !== event.guess.length) return false;
      return markGuess(word, event.guess).join() === event.marks.join();
    }
    default:
      return true;
  }
}
