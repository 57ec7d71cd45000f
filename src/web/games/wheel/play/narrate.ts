import type { WheelView } from "../../../../core/games/wheel/view.ts";
import { wheelText } from "../../../locales/wheel.ts";
import type { Message } from "../../../ui/Status.tsx";

/** What the last move did to a player who has lives of their own. */
export function narrate({ last }: WheelView): Message {
  const text = wheelText();
  if (!last) return { text: text.begin };
  const { action: move, gain } = last;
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
