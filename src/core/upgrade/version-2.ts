import type { Stored } from "../base/stored.ts";
import type { AttemptEvent } from "../modes/homework/attempt.ts";
import type { HomeworkEvent } from "../modes/homework/homework.ts";

/** Version 2 called what a player of Wheel did a "deed". */
export function renameDeed({ deed, ...event }: Stored): Stored {
  return { ...event, action: deed };
}

/** Version 2 played homework as a match of one. This gives the events of a run for one of its events. */
export function upgradeAttemptEvent(event: Stored): AttemptEvent[] {
  const { type, at, id } = event;
  // Its tasks have no rule for solving, since Wheel always allowed it in a match.
  if (type === "begun" && event.game === "wheel")
    return [{ ...event, rules: { solving: true, ...event.rules } } as AttemptEvent];
  if (type === "phrase-drawn") return [{ type: "word-drawn", ...event.phrase, at }];
  if (type === "played") return [{ ...event.deed, at, id }];
  if (type === "finished") return [{ type: "ended", cause: "words", at } as AttemptEvent];
  return ["round-opened", "round-closed", "ranked"].includes(type) ? [] : [event as AttemptEvent];
}

/** Version 2 took a class list with a homework, and had at most one device for each pupil. */
export function upgradeHomeworkEvent(event: Stored): HomeworkEvent[] {
  if (event.changes?.tokenHash !== undefined) {
    const { tokenHash, ...changes } = event.changes;
    const holders = tokenHash ? [tokenHash] : [];
    return [{ type: "pupil-changed", id: event.id, changes: { ...changes, holders } }];
  }
  const listed = (event.names as string[] | undefined)?.map(
    (name, id) => ({ type: "pupil-changed", id, changes: { name } }) as const,
  );
  return [event as HomeworkEvent, ...(listed ?? [])];
}
