import { type Refusal, refuse } from "../base/refusal.ts";
import { cleanText, INVISIBLE } from "../words/clean.ts";

/** In code points. */
export const MAX_NAME_LENGTH = 24;

/** Cyrillic and Greek letters and digits, in lower case, and the Latin letters that they pass for. */
const LOOK_ALIKES = "аαвβсеεнηіιјкκмμνоοрρѕтτхχуυζ01i|";
const PASSED_FOR = "aabbceehhlljkkmmnooppsttxxyyzolll";
const LOOK_ALIKE = new RegExp(`[${LOOK_ALIKES}]`, "g");

/** For a name that has been cleaned. */
export function findNameFault(name: string): Refusal<"bad-name" | "name-too-long"> | null {
  if (!name) return refuse("bad-name");
  return [...name].length > MAX_NAME_LENGTH ? refuse("name-too-long") : null;
}

/** Two names with the same skeleton could be taken for each other on a screen. */
export function skeleton(name: string): string {
  const plain = name.normalize("NFKC").toLowerCase().replace(INVISIBLE, "").replaceAll(" ", "");
  return plain.replace(LOOK_ALIKE, (letter) => PASSED_FOR.charAt(LOOK_ALIKES.indexOf(letter)));
}

/** Whether someone got the name that they typed, and not a numbered one. */
export function isNamed(name: string, typed: string): boolean {
  return skeleton(name) === skeleton(cleanText(typed));
}

export type IsTaken = (key: string) => boolean;

const LONGEST_STRIDE = 1024;

/** A free number after one that is taken. It strides and then halves, so a crowd of namesakes costs few tries. */
function freeCopy(isFree: (copy: number) => boolean): number {
  let [taken, free] = [1, 2];
  while (!isFree(free)) [taken, free] = [free, free + Math.min(free - 1, LONGEST_STRIDE)];
  while (free - taken > 1) {
    const middle = Math.floor((taken + free) / 2);
    if (isFree(middle)) free = middle;
    else taken = middle;
  }
  return free;
}

/** A second Ada is "Ada 2". `isTaken` is asked about what `keyOf` makes of a name. */
export function freeName(name: string, isTaken: IsTaken, keyOf = skeleton): string {
  const isFree = (copy: number): boolean => !isTaken(keyOf(numbered(name, copy)));
  return isTaken(keyOf(name)) ? numbered(name, freeCopy(isFree)) : name;
}

function numbered(name: string, copy: number): string {
  const suffix = ` ${copy}`;
  return cleanText([...name].slice(0, MAX_NAME_LENGTH - suffix.length).join("") + suffix);
}

export function distinctName(name: string, taken: readonly string[], keyOf = skeleton): string {
  const keys = new Set(taken.map(keyOf));
  return freeName(name, (each) => keys.has(each), keyOf);
}
