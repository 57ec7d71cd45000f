import type { ValueOf } from "./collections.ts";
import { local } from "./local.ts";

type Begun = ValueOf<"begun-homework">;

const HOMEWORK_KEPT = 10;

export function begunHomework(): Begun {
  return local("begun-homework").get() ?? [];
}

export function joinBegun<List extends readonly { code: string }[]>(
  later: List,
  earlier: List,
): List[number][] {
  const others = earlier.filter(({ code }) => !later.some((each) => each.code === code));
  return [...later, ...others].slice(0, HOMEWORK_KEPT);
}

/** Without a state, the homework is forgotten. */
export function noteHomework(code: string, state?: Omit<Begun[number], "code">): void {
  const others = begunHomework().filter((each) => each.code !== code);
  if (state || others.length < begunHomework().length)
    local("begun-homework").put(joinBegun(state ? [{ code, ...state }] : [], others));
}
