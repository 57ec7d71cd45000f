import { groupBy } from "../base/group.ts";
import type { Try } from "./result.ts";

const COMMONEST_ANSWERS = 5;

export interface WrongAnswer extends Pick<Try, "text" | "slip"> {
  /** How many gave it. */
  readonly count: number;
}

/** Capitals tell two answers apart only where they are the slip. */
export function commonestOf(answers: readonly Pick<Try, "text" | "slip">[]): WrongAnswer[] {
  const groups = groupBy(answers, ({ text, slip }) =>
    slip === "case" ? text : text.toLowerCase(),
  );
  return [...groups.values()]
    .sort((one, other) => other.length - one.length)
    .slice(0, COMMONEST_ANSWERS)
    .flatMap(([first, ...others]) =>
      first ? { text: first.text, slip: first.slip, count: 1 + others.length } : [],
    );
}
