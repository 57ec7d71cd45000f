import type { ValueOf } from "./collections.ts";
import { local } from "./local.ts";

const HOMEWORK_KEPT = 10;

export function pupilsOf(code: string): ValueOf<"pupils"> {
  return local("pupils").get(code) ?? [];
}

/** Without a name, the pupil is forgotten. */
export function keepPupil(code: string, token: string, name?: string): void {
  const others = pupilsOf(code).filter((pupil) => pupil.token !== token);
  local("pupils").put(name === undefined ? others : [...others, { token, name }], code);
}

export function begunHomework(): ValueOf<"begun-homework"> {
  return local("begun-homework").get() ?? [];
}

/** Without a state, the homework is forgotten. */
export function noteHomework(code: string, state?: { title: string; isOpen: boolean }): void {
  const others = begunHomework().filter((each) => each.code !== code);
  local("begun-homework").put(
    state ? [{ code, ...state }, ...others].slice(0, HOMEWORK_KEPT) : others,
  );
}
