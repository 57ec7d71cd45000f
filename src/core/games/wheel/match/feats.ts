import type { Feat } from "../../../match/form.ts";
import { TOSS_UP_POINTS } from "./rules.ts";
import type { PhrasePlay, WheelMatch, WheelPlayer } from "./state.ts";

function featsOfActions({ rules }: WheelMatch, { actions, buzzed }: PhrasePlay): Feat[] {
  return actions.flatMap((action, at): Feat[] => {
    const before = actions[at - 1];
    const gain = action.earned - (before?.earned ?? 0);
    if (action.type === "authored") return [{ id: "author", value: gain, keep: "sum" }];
    if (action.type === "called") {
      const stake = before?.type === "spun" ? Number(before.prize) || 0 : 0;
      return [
        { id: "bigLetter", value: stake * action.count, keep: "most" },
        { id: "tiles", value: action.count, keep: "sum" },
      ];
    }
    // In a team, a mate's Bankrupt is recorded for all who lose by it, so only what was lost is told.
    if (action.type === "spun" && action.prize === "bankrupt")
      return [{ id: "bankrupt", value: -gain, keep: "sum" }];
    if (action.type !== "attempted" || !action.right) return [];
    if (rules.format === "toss-up")
      return [{ id: "hidden", value: Math.ceil(gain / TOSS_UP_POINTS.letter) - 1, keep: "most" }];
    // Someone who has buzzed in vain may still solve it on their turn.
    const hasFailed = actions
      .slice(0, at)
      .some(({ type }) => ["attempted", "timed-out"].includes(type));
    return buzzed && !hasFailed ? [{ id: "buzz", value: 1, keep: "sum" }] : [];
  });
}

export function wheelFeats(match: WheelMatch, { plays }: WheelPlayer): Feat[] {
  // In a toss-up, a team's solution ends the plays of all its members.
  const solved = plays.filter(({ actions, status }) => {
    const last = actions.at(-1);
    return status === "solved" && last && (last.type !== "attempted" || last.right);
  });
  return [
    ...plays.flatMap((play) => featsOfActions(match, play)),
    { id: "phrases", value: solved.length, keep: "sum" },
  ];
}
