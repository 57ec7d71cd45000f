import { signal } from "@preact/signals";
import type { Played, Run } from "../../core/game/played.ts";
import { isFinished, isMatch, isUntouched } from "../../core/game/played.ts";
import { database } from "./database.ts";
import { local } from "./local.ts";

/** A run in play is in localStorage, so that no reload can lose a move. It moves on once it is finished. */
const inPlay = local("game");
const finished = database("games");
const slots = local("slot");

/** The game that this page finished last. */
export const lastFinished = signal<Played | null>(null);

export function savePlayed(played: Played): boolean {
  const isSaved = inPlay.put(played, played.id);
  if (!isFinished(played)) return isSaved;
  lastFinished.value = played;
  void finished.put(played).then((saved) => saved && inPlay.remove(played.id));
  return isSaved;
}

/** Years of finished games would not fit through localStorage, as they do one at a time in play. */
export function putPlayed(played: Played): Promise<boolean> | boolean {
  return isFinished(played) && !inPlay.get(played.id) ? finished.put(played) : savePlayed(played);
}

export async function loadPlayed(id: string): Promise<Played | undefined> {
  const unfinished = inPlay.get(id);
  return (await finished.get(id)) ?? unfinished;
}

export async function loadRun(game: string, id: string | undefined): Promise<Run | undefined> {
  const played = id ? await loadPlayed(id) : undefined;
  return played?.game === game && !isMatch(played) ? played : undefined;
}

export function runsInPlay(): Run[] {
  return inPlay.entries().flatMap(([, played]) => (isMatch(played) ? [] : played));
}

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
  const unfinished = inPlay.entries().map(([, played]) => settle(played));
  const all = new Map(
    [...unfinished, ...(await finished.all())].map((played) => [played.id, played]),
  );
  return [...all.values()].sort((a, b) => a.createdAt - b.createdAt);
}

/** A slot names the run that a page of free play returns to, such as "wheel:en". */
export function slotOf({ game, origin, rules }: Pick<Run, "game" | "origin" | "rules">): string {
  const source = origin.kind === "pack" ? origin.id : rules.language;
  return `${game}:${source}${rules.boards ? `:${rules.boards}` : ""}`;
}

/** The run that was there is dropped only if nothing had been played in it. */
export function fillSlot(run: Run): void {
  const old = inPlay.get(slots.get(slotOf(run)));
  if (old && isUntouched(old)) inPlay.remove(old.id);
  savePlayed(run);
  slots.put(run.id, slotOf(run));
}
