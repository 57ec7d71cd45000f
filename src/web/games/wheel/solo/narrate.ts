import type { Act } from "../../../../core/games/wheel/wheel.ts";
import { wheelText } from "../../../locales/play.ts";
import type { Message } from "../../../ui/Status.tsx";

/** What a move did to a player who has lives of their own. `gain` is what a letter earned. */
export function narrate(move: Act | undefined, gain: number): Message {
  const text = wheelText();
  if (!move) return { text: text.begin };
  if (move.type === "attempted") {
    return move.right ? { text: text.won, tone: "good" } : { text: text.wrong, tone: "bad" };
  }
  if (move.type === "called") {
    if (move.count === 0) return { text: text.absent(move.letter), tone: "bad" };
    return { text: text.found(move.letter, move.count, String(gain)), tone: "good" };
  }
  const { prize } = move;
  const testId = "spin-result";
  if (typeof prize === "number") return { text: text.pick(String(prize)), tone: "news", testId };
  const tone = prize === "extra-turn" ? "good" : "bad";
  return { text: `${text.exclaim(text.prizes[prize])} ${text.effects[prize]}`, tone, testId };
}
