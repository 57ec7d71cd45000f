import type { LanguageFacts, ListFacts } from "./facts.ts";

export const facts: LanguageFacts = {
  keys: ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
  articles: "the|an?|to",
  endings: ["- S ES ED ING LY", "E ES ED ING ER EST", "Y IES IED IER IEST ILY", "F FE VES"],
};

export const lists: ListFacts = {
  telltales: /th|wh|sh|ea|oo|ou|ow|ew|c[aloru]|ce\b|[^aeo]y\b|ple\b|\b(and|of|to|you)\b/,
  csvHeader: ["Word", "Category", "Hint"],
  columns: {
    text: "word|phrase|term|text|answer|puzzle|solution|entry|vocabulary|vocab|expression|idiom|spelling|infinitive",
    category: "category|categories|topic|theme|group|subject|genre",
    hint: "hint|clue|tip",
    meaning: "meaning|definition|translation|description|explanation|question|synonym",
    example: "example|sentence|note|comment|remark",
    side: "front|back|name|title",
    other:
      "incorrect|wrong|past|participle|ipa|id|no|nr|number|index|level|difficulty|points|score|date|tag|deck|form|plural|type|class|" +
      "gender|article|audio|image|url|source|length|count|speech|pronunciation|status|unit|lesson|language",
  },
};
