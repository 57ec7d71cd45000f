import { type Refusal, refuse } from "../engine/refusal.ts";

/** In code points. */
export const MAX_NAME_LENGTH = 24;

const INVISIBLE = /[\p{C}\p{Default_Ignorable_Code_Point}\u2800\uFFFC\u{1D159}]/gu;
/** Emoji need their joiners and selectors, which are otherwise removed as invisible. */
const EMOJI =
  /(\p{Extended_Pictographic}(?:\uFE0F|\p{Emoji_Modifier})?(?:\u200D\p{Extended_Pictographic}(?:\uFE0F|\p{Emoji_Modifier})?)*)/u;

/** Cyrillic and Greek letters and digits, in lower case, and the Latin letters that they pass for. */
const LOOK_ALIKES = "аαвβсеεнηіιјкκмμνоοрρѕтτхχуυζ01i|";
const PASSED_FOR = "aabbceehhlljkkmmnooppsttxxyyzolll";

/** Removes what could hide, reorder or overflow. The result may be empty. */
export function cleanName(text: string): string {
  return text
    .replace(/\s/g, (space) => (space === "\uFEFF" ? "" : " "))
    .split(EMOJI)
    .map((part, index) => (index % 2 ? part : part.replace(INVISIBLE, "")))
    .join("")
    .normalize("NFC")
    .replace(/(\p{M}{3})\p{M}+/gu, "$1")
    .replace(/^[ \p{M}]+| +$/gu, "")
    .replace(/ +/g, " ");
}

/** For a name that has been cleaned. */
export function findNameFault(name: string): Refusal<"bad-name" | "name-too-long"> | null {
  if (!name) return refuse("bad-name");
  return [...name].length > MAX_NAME_LENGTH ? refuse("name-too-long") : null;
}

/** Two names with the same skeleton could be taken for each other on a screen. */
export function skeleton(name: string): string {
  const plain = name.normalize("NFKC").toLowerCase().replace(INVISIBLE, "").replaceAll(" ", "");
  return [...plain].map((letter) => PASSED_FOR[LOOK_ALIKES.indexOf(letter)] ?? letter).join("");
}

/** Whether someone got the name that they typed, and not a numbered one. */
export function isNamed(name: string, typed: string): boolean {
  return skeleton(name) === skeleton(cleanName(typed));
}

/** A second Ada is "Ada 2". */
export function freeName(name: string, isTaken: (skeleton: string) => boolean): string {
  let candidate = name;
  for (let copy = 2; isTaken(skeleton(candidate)); copy++) candidate = numbered(name, copy);
  return candidate;
}

/** Hands out names that differ from those taken and from each other. */
export function distinctNames(taken: readonly string[]): (name: string) => string {
  const skeletons = new Set(taken.map(skeleton));
  return (name) => {
    const free = freeName(name, (each) => skeletons.has(each));
    skeletons.add(skeleton(free));
    return free;
  };
}

function numbered(name: string, copy: number): string {
  const suffix = ` ${copy}`;
  return cleanName([...name].slice(0, MAX_NAME_LENGTH - suffix.length).join("") + suffix);
}

export function distinctName(name: string, taken: readonly string[]): string {
  return distinctNames(taken)(name);
}
