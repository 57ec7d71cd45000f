import type { Played } from "../../core/game/played.ts";
import { isFinished, isMatch } from "../../core/game/played.ts";
import { database } from "./database.ts";
import { local } from "./local.ts";
import { savePlayed } from "./played.ts";

/** A run whose countdown ran out while no page showed it has ended all the same. */
function settle(played: Played): Played {
  if (isMatch(played) || isFinished(played)) return played;
  const start = played.events.find(({ type }) => type === "clock-started");
  const at = (start?.at ?? Infinity) + (played.rules.countdownMs ?? Infinity);
  if (at > Date.now()) return played;
  const ended = { ...played, events: [...played.events, { type: "ended", cause: "time", at }] };
  savePlayed(ended);
  return ended;
}

/** Finished and unfinished, oldest first. */
export async function allPlayed(): Promise<Played[]> {
  const unfinished = local("game")
    .entries()
    .map(([, played]) => settle(played));
  const all = new Map(
    [...unfinished, ...(await database("games").all())].map((played) => [played.id, played]),
  );
  return [...all.values()].sort((a, b) => a.createdAt - b.createdAt);
}
