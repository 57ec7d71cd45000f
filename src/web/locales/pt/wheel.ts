import type * as en from "../en/wheel.ts";
import { counted, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const wheel: Translated<typeof en.wheel> = {
  spin: "Girar",
  lives: "Vidas",
  category: "Categoria",
  chooseCategories: "Escolher categorias",
  phrase: "Frase",
  blank: "oculta",
  begin: "Gire a roleta para começar.",
  spinning: "Girando… toque para avançar.",
  pick: (value) => `${value} por letra. Escolha uma!`,
  exclaim: (words) => `${words}!`,
  prizes: { "extra-turn": "Vez extra", "miss-turn": "Perde a vez", bankrupt: "Falência" },
  effects: {
    "extra-turn": "Você ganha uma vida.",
    "miss-turn": "Menos uma vida.",
    bankrupt: "Você perde os pontos.",
  },
  found: (letter, count, points) => `${count} × ${letter}: +${points}.`,
  absent: (letter) => `Não tem ${letter}. Menos uma vida.`,
  wrong: "Não é essa. Menos uma vida.",
  livesLeft: (count) =>
    count
      ? `${plural(count, "Resta", "Restam")} ${counted(count, "vida", "vidas")}.`
      : "Sem vidas.",
  solve: "Resolver",
  yourAnswer: "A frase inteira",
  won: "Você venceu!",
  lost: "Você perdeu: sem vidas",
  pointsAfter: (count) => plural(count, "ponto", "pontos"),
  next: "Outra frase",
  refusals: {
    "game-over": "O jogo acabou",
    "spin-first": "Primeiro gire a roleta",
    "letter-first": "Primeiro escolha uma letra",
    "letter-tried": "Já saiu: escolha outra",
    "no-key": "Essa letra não entra neste jogo",
    "solving-off": "A regra de resolver está desativada",
    empty: "Primeiro escreva a frase",
  },
  together: "Girar com amigos",
  packDone: "O pacote chegou ao fim.",
  packAgain: "Recomeçar",
};
