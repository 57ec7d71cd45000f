import type * as en from "../en/play.ts";
import { counted, plural } from "../format.ts";

export const common: typeof en.common = {
  wheel: "Roleta",
  home: "Início",
  back: "Voltar",
  help: "Como jogar",
  settings: "Opções",
  close: "Fechar",
  loading: "Carregando…",
  stillLoading: "Está demorando",
  loadFailed: "Não foi possível carregar",
  loadAdvice: "Verifique a rede e tente de novo. Os seus jogos estão seguros.",
  updatedAdvice: "O Doedle foi atualizado. Tente de novo para carregar a nova versão.",
  wordsAdvice:
    "Estas palavras precisam de rede na primeira vez. Tente de novo ou escolha outro idioma ou tamanho nas opções.",
  retry: "Tentar de novo",
  notFound: "Não há nada aqui",
  notFoundAdvice: "Confira o link ou escolha um jogo na página inicial.",
  packEmpty: "Sem palavras para este jogo",
  packEmptyAdvice: "Este pacote não está neste navegador, ou nenhum dos itens serve para o jogo.",
  packs: "Pacotes",
  points: "Pontos",
  hint: "Dica",
  keyboard: "Teclado",
  enter: "Enter",
  backspace: "Apagar letra",
  marks: { correct: "certa", present: "em outro lugar", absent: "ausente" },
  storage: {
    full: "Não há mais espaço, por isso os novos jogos não são guardados. Exporte os seus dados em Estatísticas.",
    blocked: "Este navegador bloqueia o armazenamento. Você pode jogar, mas nada é guardado.",
    damaged:
      "Alguns dados guardados estão danificados. Foram mantidos e podem ser exportados em Estatísticas.",
  },
};

export const board: typeof en.board = {
  board: "Tabuleiro",
  row: (number) => `Linha ${number}`,
  empty: "vazia",
  letters: (count) => counted(count, "letra", "letras"),
  timeLeft: "Tempo restante",
  secondsLeft: (count) =>
    `${plural(count, "Falta", "Faltam")} ${counted(count, "segundo", "segundos")}`,
  solved: (word) => `Certo! Era ${word}.`,
  missed: "Errou: acabaram as linhas.",
  unfinished: "Essa palavra já acabou.",
  itWas: (word) => `Era ${word}.`,
  meaning: "Significado",
  noMeaning: "Esta palavra não está no dicionário.",
  words: (count) => counted(count, "palavra", "palavras"),
  keepLetter: (letter, position) => `A ${position}ª letra deve ser ${letter}`,
  useLetter: (letter, count) =>
    `É preciso usar ${plural(count, "a letra", `${["duas", "três"][count - 2] ?? count} letras`)} ${letter}`,
  refusals: {
    "too-short": "Faltam letras na linha",
    "too-long": "Há letras a mais",
    "not-a-word": "Não está na lista",
    "already-tried": "Já tentou essa",
    "word-over": "Tarde demais: a palavra acabou",
    "game-over": "O jogo acabou",
  },
  skip: "Passar",
  skipped: "Você passou.",
  startsWith: (letter) => `Começa com ${letter}`,
};

export const solo: typeof en.solo = {
  begin: (letters) => `Escreva uma palavra de ${counted(letters, "letra", "letras")}.`,
  clockWaits: "O relógio espera por você.",
  guess: (number, of) => `Palpite ${number} de ${of}`,
  finish: "Terminar",
  yourWords: "As suas palavras",
  noWordsYet: "Cada palavra certa vale um ponto, e logo vem outra.",
};

export const wheel: typeof en.wheel = {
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
  ownWords: "Suas palavras",
  progress: (number, of) => `${number} de ${of}`,
  packDone: "O pacote chegou ao fim.",
  packAgain: "Recomeçar",
};
