import type { LanguageFacts, ListFacts } from "./facts.ts";

export const facts: LanguageFacts = {
  keys: ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
  articles: "[oa]s?|uma?",
  endings: [
    "- S ES",
    "O A OS AS",
    "AO OES AES",
    "L IS",
    "AR O AS A AMOS AM ADO ANDO OU",
    "ER IR O ES E EMOS IMOS EM IDO ENDO",
  ],
};

export const lists: ListFacts = {
  telltales: /[ãõçâêôáíóú]|[nl]h[aeo]|eir[oa]\b/,
  csvHeader: ["Palavra", "Categoria", "Dica"],
  columns: {
    text: "palavras?|vocabulário|termo|resposta|expressão",
    category: "categoria|assunto",
    hint: "dica",
    meaning: "tradução|definição|descrição|pergunta",
    example: "exemplo|comentário|observação",
    side: "frente",
    other: "nível|gênero|artigo|lição|unidade",
  },
};
