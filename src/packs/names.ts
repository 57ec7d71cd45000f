import { LANGUAGES, type Language } from "../core/letters.ts";
import { tidy } from "./cells.ts";

/** In order of precedence: "Example translation" is an example, and "Word class" no word. */
const MEANINGS = ["example", "hint", "meaning", "category", "other", "text", "side"] as const;
type Meaning = (typeof MEANINGS)[number];

/** Column names. A "side" of a card may hold either the word or its hint. */
const NAMES: Record<Language, Record<Meaning, string>> = {
  en: {
    text: "word|phrase|term|text|answer|puzzle|solution|entry|vocabulary|vocab|expression|idiom",
    category: "category|categories|topic|theme|group|subject|genre",
    hint: "hint|clue|tip",
    meaning: "meaning|definition|translation|description|explanation|question|synonym",
    example: "example|sentence|note|comment|remark",
    side: "front|back|name|title|english|german|danish|french|spanish|italian|latin",
    other:
      "id|no|nr|number|index|level|difficulty|points|score|date|tag|deck|form|plural|type|class|" +
      "gender|article|audio|image|url|source|length|count|speech|pronunciation|status|unit|lesson|language",
  },
  de: {
    text: "wort|wörter|begriffe?|vokabeln?|antwort|lösung|lösungswort|ausdruck|redewendung",
    category: "kategorien?|thema|themen|gruppe|rubrik",
    hint: "hinweise?|tipp|hilfe",
    meaning: "bedeutung|übersetzung|beschreibung|erklärung|frage",
    example: "beispiel|beispielsatz|satz|notiz|kommentar|bemerkung(en)?|notizen",
    side: "vorderseite|rückseite|deutsch|englisch|dänisch|französisch|spanisch|italienisch|latein",
    other: "nummer|stufe|schwierigkeit|punkte|datum|wortart|artikel|formen|lektion|seite|sprache",
  },
  da: {
    text: "ord|gloser?|udtryk|begreb|svar|løsning|frase|tekst|talemåde",
    category: "kategori|kategorier|emne|tema",
    hint: "ledetråd|hjælp|vink",
    meaning: "betydning|oversættelse|beskrivelse|forklaring|spørgsmål",
    example: "eksempel|sætning|bemærkning",
    side: "forside|bagside|navn|dansk|engelsk|tysk|fransk|spansk|italiensk",
    other: "niveau|sværhedsgrad|point|dato|ordklasse|bøjning|sprog",
  },
};

const LANGUAGE_NAMES: Record<Language, RegExp> = {
  en: /\b(english|englisch|engelsk)/i,
  de: /\b(german|deutsch|tysk)/i,
  da: /\b(danish|dänisch|dansk)/i,
};

const PATTERNS = MEANINGS.flatMap((meaning) =>
  LANGUAGES.map((language) => ({
    meaning,
    language,
    pattern: new RegExp(`^(${NAMES[language][meaning]})s?$`),
  })),
);

export interface ColumnName {
  readonly meaning: Meaning;
  /** The language that the name is written in. */
  readonly language: Language;
  /** False if the known word is one of several. */
  readonly exact: boolean;
}

export function readName(cell: string): ColumnName | undefined {
  if (cell === "#") return { meaning: "other", language: "en", exact: true };
  const words =
    tidy(cell.slice(0, 60))
      .replace(/[([].*/, "")
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  if (words.length > 3) return undefined;
  const known = PATTERNS.find(({ pattern }) => words.some((word) => pattern.test(word)));
  return known && { meaning: known.meaning, language: known.language, exact: words.length === 1 };
}

/** The language that a column name such as "Englisch" or "Word (Danish)" speaks of. */
export function languageNamed(cell: string): Language | undefined {
  return LANGUAGES.find((language) => LANGUAGE_NAMES[language].test(cell));
}
