import { codeOf, type Language } from "../../languages/language.ts";
import { keysOf } from "../../languages/letters.ts";
import { withArticle } from "../../words/answers.ts";
import { signsOf } from "./difference.ts";
import { showsGender } from "./judge.ts";
import type { Marking, PromptKind, SpellWord } from "./schemas.ts";
import { endsSentence } from "./words.ts";

const ACCENTED: Readonly<Record<Language, string>> = {
  da: "æøåé",
  de: "äöüß",
  el: "άέήίόύώϊϋς",
  es: "áéíóúüñ",
  fr: "éèêëàâçîïôœùûü",
  it: "àèéìòù",
  nl: "éèëïöü",
  pl: "ąćęłńóśźż",
  pt: "áàâãçéêíóôõú",
  sv: "åäöé",
};

/** What a player is told of a word before they answer. */
export interface Prompt {
  readonly hint?: string;
  /** It is there only if it is to be spoken or shown. */
  readonly word?: string;
  /** What a voice says: the word, or the word, its sentence and the word again. */
  readonly speech?: readonly string[];
  /** The word is shown and covered: always, or on a device that has no voice for it. */
  readonly shows?: "always" | "unheard";
  /** The host says it. */
  readonly byHost?: true;
  readonly needsArticle: boolean;
  /** Its first letter, where that tells it from other words with this hint. */
  readonly first?: string;
  /** Letters that a keyboard may lack. */
  readonly keys: string;
}

/** The hint, if it is a sentence that a voice of the pack's language can say, and not a translation. */
function sentenceOf({ meaning = "", hint, answers }: SpellWord): string | undefined {
  const { length } = meaning.split(" ");
  if (endsSentence(meaning) && length > 2)
    return hasGap(hint) || !answers[0]?.word.includes(" ") ? meaning : undefined;
  // "train (on rails)" has a gap too, where the word is "le train".
  return hasGap(hint) && length > 3 && !/[(,;/]/.test(meaning) ? meaning : undefined;
}

function hasGap(hint = ""): boolean {
  return hint.includes("_");
}

export function speechOf(word: SpellWord): string[] {
  const [said, sentence] = [spellingsOf(word)[0] ?? "", sentenceOf(word)];
  // A gap that the teacher has typed is filled with the word.
  return sentence ? [said, sentence.replace(/_+/g, () => said), said] : [said];
}

export function spellingsOf({ answers }: Pick<SpellWord, "answers">): string[] {
  return answers.map(withArticle);
}

/** They are the same for all words of a pack, and so give none away. */
function keysFor({ keys = "" }: SpellWord, language: Language): string {
  const code = codeOf(language);
  const letters = (keysOf(language).join("").toLocaleLowerCase(code) + keys).match(
    /(?![a-z])\p{Ll}/gu,
  );
  return [...new Set([...(ACCENTED[code] ?? ""), ...(letters ?? [])])].join("");
}

function tellingLetter({ answers, twins }: SpellWord): string | undefined {
  const [first, ...others] = [...answers.slice(0, 1), ...(twins ?? [])].map(
    ({ word }) => signsOf(word)[0],
  );
  return twins && !others.includes(first) ? first : undefined;
}

export function promptOf(word: SpellWord, rules: Marking & { prompt: PromptKind }): Prompt {
  const { prompt, language, articles } = rules;
  const { hint, meaning, answers } = word;
  const needsArticle = articles && answers.every((answer) => showsGender(answer, language));
  const clues = { hint, needsArticle, keys: keysFor(word, language) };
  // "le bus" has no clue, since its hint is "the bus". Its article is then all that is left to ask for.
  const asksArticle = needsArticle && !hint && meaning && prompt !== "shown";
  const speech = asksArticle ? [answers[0]?.word ?? ""] : speechOf(word);
  if (prompt === "host") return { ...clues, byHost: true };
  if (prompt === "shown") return { ...clues, word: speech[0], speech, shows: "always" };
  if (prompt === "spoken" || !hint) return { ...clues, word: speech[0], speech, shows: "unheard" };
  // Many words would fill the gap in a sentence, so it is read out.
  const isDictated = prompt === "auto" && speech.length > 1 && hasGap(hint);
  return isDictated
    ? { ...clues, word: speech[0], speech }
    : { ...clues, first: tellingLetter(word) };
}
