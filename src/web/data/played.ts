import type { Played, Run } from "../../core/game/played.ts";
import { isFinished, isMatch, isUntouched } from "../../core/game/played.ts";
import { database } from "./database.ts";
import { local } from "./local.ts";

/** A run in play is in localStorage, so that no reload can lose a move. It moves on once it is finished. */
const inPlay = local("game");
const finished = database("games");
const slots = local("slot");

export function savePlayed(played: Played): boolean {
  const isSaved = inPlay.put(played, played.id);
  if (!isFinished(played)) return isSaved;
  void finished.put(played).then((saved) => saved && inPlay.remove(played.id));
  return isSaved;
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
