import type { Wheel, WheelMove } from "../../core/wheel/wheel.ts";
import { wheelText } from "../i18n/wheel.ts";
import type { Message } from "../ui/Status.tsx";

/** What the last move did. `before` is the game as it stood before that move. */
export function narrate(move: WheelMove | undefined, before: Wheel): Message {
  const text = wheelText();
  if (!move) return { text: text.begin };
  if (move.type === "attempted") {
    return move.right ? { text: text.won, tone: "good" } : { text: text.wrong, tone: "bad" };
  }
  if (move.type === "called") {
    if (move.count === 0) return { text: text.absent(move.letter), tone: "bad" };
    const points = String((before.stake ?? 0) * move.count);
    return { text: text.found(move.letter, move.count, points), tone: "good" };
  }
  const { prize } = move;
  const testId = "spin-result";
  if (typeof prize === "number") return { text: text.pick(String(prize)), tone: "news", testId };
  const tone = prize === "extra-turn" ? "good" : "bad";
  return { text: `${text.prizes[prize]}! ${text.effects[prize]}`, tone, testId };
}
