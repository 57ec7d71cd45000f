import type { LanguageFacts, ListFacts } from "./facts.ts";

export const facts: LanguageFacts = {
  keys: ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
  articles: "de|het|een|'t|zich",
  endings: ["- E EN S JE JES TJE", "EN T TE TEN DE DEN D"],
};

export const lists: ListFacts = {
  telltales: /ij|aa|uu|oe|ui|sch[ao]|tje\b/,
  csvHeader: ["Woord", "Categorie", "Aanwijzing"],
  columns: {
    text: "woord|woorden|begrip|antwoord|uitdrukking",
    category: "categorie|onderwerp|groep",
    hint: "aanwijzing",
    meaning: "betekenis|vertaling|omschrijving|definitie|vraag",
    example: "voorbeeld|voorbeeldzin|opmerking",
    side: "voorkant|achterkant|naam",
    other: "lidwoord|meervoud|hoofdstuk|woordsoort|taal",
  },
};
