import { best, fractionOf } from "../cells.ts";
import type { Mark } from "../types.ts";

/** Of two that read equally well, the earlier wins. */
const MARKS: readonly Mark[] = [
  { separator: "\t", pattern: /\S *\t/, belief: 1 },
  { separator: ";", pattern: /(?<!&#?\w{2,8});(?! )|";/, belief: 0.9 },
  { separator: ";", pattern: /(?<!&#?\w{2,8}); /, belief: 0.6 },
  { separator: "|", pattern: /\|/, belief: 0.9 },
  { separator: ",", pattern: /,(?!\s|\d{3}\b)|",/, belief: 0.8 },
  { separator: ",", pattern: /, /, belief: 0.3 },
  {
    separator: "pair",
    pattern: /\s(?:--?|[-=]>|→)\s|\s[–—]|[–—]\s|=|\S {3,}\S|\.{4}/,
    belief: 0.75,
  },
  { separator: "pair", pattern: /: \p{Ll}/u, belief: 0.65 },
  { separator: "pair", pattern: /: /, belief: 0.4 },
  { separator: ":", pattern: /\p{L}:\p{L}/u, belief: 0.7 },
];

const PAIR =
  /(?<!\s)\s+(?:--?|[-=]>|→)\s|\s[–—]|[–—]\s|:\s|=|(?<=\p{L})- (?!(?:und|oder|and|or|og|en) )|(?<=\S) {3,}|\.{4,}/u;
/** Signs between two words that are no part of either. */
const RUN =
  /(?<=[\p{L}\p{N}.)!?])( *(?:[^\p{L}\p{N}\p{M}\s"'’.,;?!()[\]_…&+-]{1,10}|-{2,10}) *)(?=[\p{L}\p{N}(¿¡])/u;

/** A list that was typed by hand may have a tab in some of its lines. */
const ONE_TAB = /^([^\t]+)\t+([^\t]+)$/;

/** Cuts "word - meaning", "word: meaning" or "word = meaning" in two. */
export function splitPair(line: string): string[] {
  const tabbed = ONE_TAB.exec(line);
  if (tabbed) return tabbed.slice(1);
  const found = PAIR.exec(line);
  return found ? [line.slice(0, found.index), line.slice(found.index + found[0].length)] : [line];
}

/** How surely the text holds a separator. */
export function beliefIn(text: string, marks: readonly Mark[] = MARKS): number {
  return marks.reduce(
    (most, { pattern, belief }) => (belief > most && pattern.test(text) ? belief : most),
    0,
  );
}

/** The usual marks, and whatever other sign most of these lines have between their words. */
export function marksOf(lines: readonly string[]): readonly Mark[] {
  const runs = lines.map((line) => RUN.exec(line)?.[1]?.trim());
  const share = (run: string | undefined): number => fractionOf(runs, (other) => other === run);
  const run = best([...new Set(runs)].filter(Boolean), share);
  const hasUsual = fractionOf(lines, (line) => beliefIn(line) >= 0.8) > 0.6;
  if (!run || hasUsual || share(run) < 0.6 || /^[:=–—|]$/.test(run)) return MARKS;
  const pattern = new RegExp(run.replace(/[\\^$*{}|/]/g, "\\$&"));
  return [{ separator: run, pattern, belief: run.length > 1 ? 0.95 : 0.6 }, ...MARKS];
}

/** Each separator that these lines have, with the belief that it earns in most of them. */
export function separatorsIn(
  lines: readonly string[],
  marks: readonly Mark[],
): Map<string, number> {
  const found = new Map<string, number>();
  for (const { separator } of marks) {
    const own = marks.filter((mark) => mark.separator === separator);
    const beliefs = lines
      .map((line) => beliefIn(line, own))
      .filter(Boolean)
      .sort();
    if (beliefs.length > 0) found.set(separator, beliefs[beliefs.length >> 1] ?? 0);
  }
  return found;
}
