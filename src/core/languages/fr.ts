import type { LanguageFacts, ListFacts } from "./facts.ts";

export const facts: LanguageFacts = {
  keys: ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"],
  articles: "les?|la|l'|une?|des|du|se|s'",
  endings: [
    "- S X E ES",
    "AL AUX",
    "ER E ES ONS EZ ENT EE EES AIT ANT",
    "IR IS IT I IE ISSONS ISSENT",
    "RE S U ONS EZ ENT",
  ],
};

export const lists: ListFacts = {
  telltales: /[çèêéœîôûà]|eau|eu[rx]\b|oi[rs]|ien\b|ette\b/,
  csvHeader: ["Mot", "Catégorie", "Indice"],
  columns: {
    text: "mots?|vocabulaire|terme|réponse",
    category: "catégorie|thème|groupe|rubrique",
    hint: "indice|aide|astuce",
    meaning: "sens|signification|traduction|définition",
    example: "exemple|remarque|commentaire",
    side: "recto|verso|nom",
    other: "numéro|niveau|difficulté|pluriel|leçon|unité|langue",
  },
};
