import type { LanguageFacts, ListFacts } from "./facts.ts";

export const facts: LanguageFacts = {
  keys: ["QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"],
  articles: "el|las?|los|una?",
  endings: [
    "- S ES",
    "O A OS AS",
    "Z CES",
    "AR O AS A AMOS AN ADO ANDO",
    "ER IR O ES E EMOS IMOS EN IDO IENDO",
  ],
};

export const lists: ListFacts = {
  telltales: /[ñ¿¡áíóú]|ón\b|ll[ao]\b|j[ao]\b|dad\b/,
  csvHeader: ["Palabra", "Categoría", "Pista"],
  columns: {
    text: "palabras?|vocabulario|término|frase|respuesta|expresión",
    category: "categoría|tema|grupo",
    hint: "pista|ayuda",
    meaning: "significado|traducción|definición|descripción|pregunta",
    example: "ejemplo|oración|comentario|nota",
    side: "anverso|reverso|nombre",
    other: "número|nivel|fecha|género|artículo|unidad|lección|idioma",
  },
};
