import type { LanguageFacts, ListFacts } from "./facts.ts";

export const facts: LanguageFacts = {
  keys: ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM", "ĄĆĘŁŃÓŚŹŻ"],
  articles: "",
  endings: [
    "- A U Y I E O OW OM EM AMI ACH IE OWI",
    "AC AM ASZ A AMY AJA AL ALA",
    "IC YC E ISZ YSZ I Y IL YL",
  ],
};

export const lists: ListFacts = {
  telltales: /[ąćęłńśźż]|[csr]z|dzi/,
  csvHeader: ["Słowo", "Kategoria", "Podpowiedź"],
  columns: {
    text: "słowo|słowa|słówko|słówka|wyraz|hasło|odpowiedź|zwrot",
    category: "kategoria|temat|grupa",
    hint: "podpowiedź|wskazówka",
    meaning: "znaczenie|tłumaczenie|definicja|opis|pytanie",
    example: "przykład|zdanie|uwagi",
    side: "przód|tył|nazwa",
    other: "lp|numer|poziom|rodzaj|lekcja|język",
  },
};
