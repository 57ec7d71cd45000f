import type { LanguageFacts, ListFacts } from "./facts.ts";

export const facts: LanguageFacts = {
  keys: ["QWERTYUIOPÅ", "ASDFGHJKLÆØ", "ZXCVBNM"],
  articles: "en|et|at",
  endings: ["- E EN ET ER NE ENE ERNE S T", "E ER TE T EDE ET ENDE"],
};

export const lists: ListFacts = {
  telltales: /[æøå]|hj|hv|[ae]j\b|[bfkms]j|lse\b|\b(og|af|jeg|ikke|til|det)\b/,
  csvHeader: ["Ord", "Kategori", "Ledetråd"],
  columns: {
    text: "ord|gloser?|udtryk|begreb|svar|løsning|frase|tekst|talemåde",
    category: "kategori|kategorier|emne|tema",
    hint: "ledetråd|hjælp|vink",
    meaning: "betydning|oversættelse|beskrivelse|forklaring|spørgsmål",
    example: "eksempel|sætning|bemærkning",
    side: "forside|bagside|navn",
    other: "niveau|sværhedsgrad|point|dato|ordklasse|bøjning|sprog",
  },
};
