import type { Stored } from "../base/stored.ts";

/** A host's command names the word or the stage that it is meant for. Unless it says, that is the present one. */
export function meantForNow<Command extends { type: string }>(
  command: Command,
  match?: Stored | null,
): Command {
  const now: Stored = {
    "end-match": { stage: match?.stage === "sudden-death" ? match.stage : "regular" },
    "end-word": { wordNumber: match?.round?.number ?? match?.wordNumber ?? null },
    veto: { wordNumber: match?.round?.number ?? match?.wordNumber ?? null },
    next: { wordNumber: match?.lastRound?.number ?? match?.heldAfter ?? null },
  };
  return { ...now[command.type], ...command };
}
