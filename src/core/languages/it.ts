import type { LanguageFacts, ListFacts } from "./facts.ts";

export const facts: LanguageFacts = {
  keys: ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
  articles: "il|lo|la|l'|i|gli|le|un[oa]?|un'",
  endings: [
    "O A I E",
    "CO CA CHI CHE",
    "ARE O I A IAMO ATE ANO ATO ANDO",
    "ERE IRE O I E IAMO ONO UTO ITO ENDO",
  ],
};

export const lists: ListFacts = {
  telltales: /[àèìòù]|cc[hi]|zz[aio]|tt[aio]\b|gli|ione\b/,
  csvHeader: ["Parola", "Categoria", "Indizio"],
  columns: {
    text: "parola|parole|vocabolo|termine|risposta|espressione",
    category: "categoria|argomento|gruppo",
    hint: "indizio|suggerimento|aiuto",
    meaning: "significato|traduzione|definizione|descrizione|domanda",
    example: "esempio|commento",
    side: "fronte|retro|nome",
    other: "numero|livello|genere|articolo|plurale|lezione|lingua",
  },
};
