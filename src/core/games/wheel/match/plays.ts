import type { Timed } from "../../../base/time.ts";
import { addSolver, changePlayer } from "../../../match/match.ts";
import { notePlayed } from "../../../match/team-score.ts";
import type { PhrasePlay, WheelFact, WheelMatch, WheelPlayer } from "./state.ts";

export type Played = Timed<Extract<WheelFact, { type: "played" }>>;

/** Changes the player's latest play. */
export function changePlay(
  player: WheelPlayer,
  update: (play: PhrasePlay) => Partial<PhrasePlay>,
): WheelPlayer {
  const play = player.plays.at(-1);
  return play ? { ...player, plays: player.plays.with(-1, { ...play, ...update(play) }) } : player;
}

/** Adds an action to its player's play, and its gain to their points. */
export function record(
  match: WheelMatch,
  { seat, action, gain, at }: Omit<Played, "type">,
  more: Partial<PhrasePlay> = {},
): WheelMatch {
  const counted = notePlayed(match, seat, match.phrases.length - 1, gain);
  const next = changePlayer(counted, seat, (player) =>
    changePlay({ ...player, points: player.points + gain }, ({ earned, actions }) => ({
      earned: earned + gain,
      actions: [...actions, { ...action, at, earned: earned + gain }],
      ...more,
    })),
  );
  return more.status === "solved" ? addSolver(next, seat) : next;
}
