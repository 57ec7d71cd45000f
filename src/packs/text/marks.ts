import { sum } from "../../core/base/sums.ts";
import { areForms } from "../../core/words/answers.ts";
import { ANY_LANGUAGE, articlesOf, IS_TAG, isEnding } from "../../core/words/notation.ts";
import { best, fractionOf, hasLetter, headwordOf } from "../cells.ts";
import { namesColumns } from "../names.ts";

/** A sign that may cut a line, and how surely it does so rather than punctuate: from 0 to 1. */
type Mark = readonly [separator: string, pattern: RegExp, belief: number];

const MARKS: readonly Mark[] = [
  ["\t", /\S *\t/, 1],
  [";", /(?<!&#?\w{2,8});(?! )|";/, 0.9],
  [";", /(?<!&#?\w{2,8}); /, 0.6],
  ["|", /\|/, 0.9],
  ["gap", /\S {2,}\S[^\t]* {2}\S/, 0.88],
  ["pair", /\s(?:--?|[-=]>|→)\s|\s[–—]|[–—]\s|=|\S {3,}\S|\.{4}|\S[\t\u3000]/, 0.85],
  ["pair", /: \p{Ll}/u, 0.7],
  ["pair", /: /, 0.4],
  [",", /,(?!\s|\d{3}\b)|",/, 0.8],
  [",", /, /, 0.3],
  [":", /\p{L}:\p{L}/u, 0.7],
  ["bracket", /\S [([][^()[\]]+[)\]]$/, 0.35],
];
/** A mark that is believed less cuts only where half the lines have it. */
const SURE = 0.7;

const PAIR =
  /(?<![\s,])\s+(?:--?|[-=]>|→)\s|(?<!,)\s[–—]|(?<!, )[–—]\s|:\s|=|(?<=\p{L})- (?!(?:und|oder|and|or|og|en) )|(?<=\S) {3,}|\.{4,}|\u3000/u;
/** For a line with no proper dash: "der Spaten, - spade" or "baño -bathroom". */
const SLIP = /\s[-–—]\s|(?<=\p{L}) -(?=\p{L}{6})/u;
/** Signs between two words that are no part of either. */
const RUN =
  /(?<=[\p{L}\p{N}.)!?])( *(?:[^\p{L}\p{N}\p{M}\s"'’.,;?!()（）[\]_…&+-]{1,10}|-{2,10}) *)(?=[\p{L}\p{N}(¿¡])/u;
/** A list that was typed by hand may have a tab in some of its lines. */
const ONE_TAB = /^([^\t]+)\t+([^\t]+)$/;

/** Cuts "word - meaning", "word: meaning" or "word = meaning" in two. */
export function splitPair(line: string): string[] {
  const tabbed = ONE_TAB.exec(line);
  if (tabbed) return tabbed.slice(1);
  const found = PAIR.exec(line) ?? SLIP.exec(line);
  return found ? [line.slice(0, found.index), line.slice(found.index + found[0].length)] : [line];
}

/** Cuts "word (meaning)" in two, but not "word (f)". */
export function splitBracket(line: string): string[] {
  const [, word = "", inside = ""] = /^(.*\S) [([]([^()[\]]+)[)\]]$/.exec(line) ?? [];
  const isNote = IS_TAG.test(inside) || articlesOf(ANY_LANGUAGE).alone.test(inside);
  return hasLetter(inside) && !isNote ? [word, inside] : [line];
}

/** Negative where the sign is part of an entry: "go, went, gone" or "alto/a". */
function beliefIn(line: string, [separator, pattern, belief]: Mark, isOnly: boolean): number {
  if (!pattern.test(line)) return 0;
  if (separator === "bracket") return !isOnly && splitBracket(line).length > 1 ? belief : 0;
  if (separator !== "," && separator !== "/") return belief;
  const parts = line.split(separator, 20).map((part) => part.trim());
  const words = parts.filter(Boolean);
  if (isEnding(words[1] ?? "", ANY_LANGUAGE) || (!isOnly && areForms(words, ANY_LANGUAGE)))
    return -0.3;
  // "Easy come, easy go"
  return belief >= SURE || parts.some((part) => !headwordOf(part).includes(" ")) ? belief : 0;
}

/** The usual marks, and whatever other sign most of these lines have between their words. */
function marksOf(lines: readonly string[]): readonly Mark[] {
  const runs = lines.map((line) => RUN.exec(line)?.[1]?.trim());
  const share = (run: string | undefined): number => fractionOf(runs, (other) => other === run);
  const run = best([...new Set(runs)].filter(Boolean), share);
  if (!run || share(run) < 0.6 || /^[:=–—|→]$|^(--|=>)$/.test(run)) return MARKS;
  const pattern = new RegExp(run.replace(/[\\^$*{}|/]/g, "\\$&"));
  return [[run, pattern, run.length > 1 ? 0.87 : 0.33], ...MARKS];
}

export interface Separator {
  readonly separator: string;
  /** Of the lines, which have it. */
  readonly share: number;
  /** Above 0 if it is likely to cut them. */
  readonly score: number;
}

/** Each separator that these lines have, the likeliest first. One that parts column names wins. */
export function separatorsIn(lines: readonly string[]): Separator[] {
  const marks = marksOf(lines);
  const found = [...new Set(marks.map(([separator]) => separator))].map((separator) => {
    const own = marks.filter((mark) => mark[0] === separator);
    const beliefs = lines.map(
      (line) =>
        own
          .map((mark) => beliefIn(line, mark, lines.length === 1))
          .find((belief) => belief !== 0) ?? 0,
    );
    const share = fractionOf(beliefs, (belief) => belief > 0);
    const mean = sum(beliefs) / (lines.length || 1);
    const split = (line: string): string[] =>
      separator === "pair" ? splitPair(line) : line.split(separator);
    const isNamed = lines.slice(0, 3).some((line) => namesColumns({ line: 0, cells: split(line) }));
    const counts = share >= 0.5 || beliefs.some((belief) => belief >= SURE);
    const isPresent = own.some(([, pattern]) => lines.some((line) => pattern.test(line)));
    return isPresent ? [{ separator, share, score: (counts ? mean : 0) + Number(isNamed) }] : [];
  });
  return found.flat().sort((one, other) => other.score - one.score);
}
