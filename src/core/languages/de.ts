import type { LanguageFacts, ListFacts } from "./facts.ts";

export const facts: LanguageFacts = {
  keys: ["QWERTZUIOPÜ", "ASDFGHJKLÖÄ", "YXCVBNM"],
  guessSources: ["guesses-igerman", "guesses-names", "guesses-extra", "guesses-own"],
  articles: "der|die|das|eine?|sich",
  endings: ["- E EN ER ERN ES EM N S", "EN E ST T TE TEN TEST ET EST ETE END"],
};

export const lists: ListFacts = {
  telltales: /[äöüß]|sch[^o]|tz|pf|zw|cht|ung\b|[hk]eit\b|\b(und|ich|ist|nicht)\b/,
  csvHeader: ["Wort", "Kategorie", "Hinweis"],
  columns: {
    text: "wort|wörter|begriffe?|vokabeln?|antwort|lösung|lösungswort|ausdruck|redewendung|infinitiv",
    category: "kategorien?|thema|themen|gruppe|rubrik",
    hint: "hinweise?|tipp|hilfe",
    meaning: "bedeutung|übersetzung|beschreibung|erklärung|frage",
    example: "beispiel|beispielsatz|satz|notiz|kommentar|bemerkung(en)?|notizen",
    side: "vorderseite|rückseite",
    other:
      "nummer|stufe|schwierigkeit|punkte|datum|wortart|artikel|formen|präteritum|partizip|perfekt|lautschrift|lektion|seite|sprache",
  },
};
