import { isRecord, isString } from "./envelope.ts";
import { readLocal, writeLocal } from "./local.ts";

interface KnownPupil {
  readonly token: string;
  readonly name: string;
}

function isPupils(value: unknown): value is KnownPupil[] {
  return (
    Array.isArray(value) &&
    value.every((pupil) => isRecord(pupil) && isString(pupil.token) && isString(pupil.name))
  );
}

/** Everyone who has worked on a homework on this device. */
export function pupilsOf(code: string): KnownPupil[] {
  return readLocal(`pupils:${code}`, isPupils) ?? [];
}

/** Without a name, the pupil is forgotten. */
export function keepPupil(code: string, token: string, name?: string): void {
  const others = pupilsOf(code).filter((pupil) => pupil.token !== token);
  writeLocal(`pupils:${code}`, name === undefined ? others : [...others, { token, name }]);
}

interface BegunHomework {
  readonly code: string;
  readonly title: string;
  /** Words are left to play. */
  readonly isOpen: boolean;
}

const HOMEWORK_KEPT = 10;

function isBegun(value: unknown): value is BegunHomework[] {
  return (
    Array.isArray(value) &&
    value.every((each) => isRecord(each) && isString(each.code) && isString(each.title))
  );
}

/** What pupils have worked on with this device, the latest first. */
export function begunHomework(): BegunHomework[] {
  return readLocal("begun-homework", isBegun) ?? [];
}

/** Without a state, the homework is forgotten. */
export function noteHomework(code: string, state?: Omit<BegunHomework, "code">): void {
  const others = begunHomework().filter((each) => each.code !== code);
  writeLocal(
    "begun-homework",
    state ? [{ code, ...state }, ...others].slice(0, HOMEWORK_KEPT) : others,
  );
}
