import type { LanguageFacts, ListFacts } from "./facts.ts";

export const facts: LanguageFacts = {
  keys: ["QWERTYUIOPÅ", "ASDFGHJKLÖÄ", "ZXCVBNM"],
  articles: "en|ett|att",
  endings: [
    "- EN ET N AR ER OR ARNA ERNA A T S",
    "A AR ADE AT ER TE DE AN OR ORNA",
    "E EN AR ARNA",
  ],
};

export const lists: ListFacts = {
  telltales: /[åäö]|ck[a]|\b(och|jag|inte)\b/,
  csvHeader: ["Ord", "Kategori", "Ledtråd"],
  columns: {
    text: "glosa|glosor|uttryck|begrepp",
    category: "ämne|grupp",
    hint: "ledtråd",
    meaning: "betydelse|översättning|förklaring|beskrivning|fråga",
    example: "exempel|mening|anteckning",
    side: "framsida|baksida|namn",
    other: "nivå|ordklass|böjning|språk",
  },
};
