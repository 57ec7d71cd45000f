import { findFinished, viewFinished } from "../room/replay.ts";

export function viewReplay(events, matchNumber, tokenHash) {
  const finished = findFinished(events, matchNumber);
  return finished && viewFinished(finished, tokenHash);
}
