import type * as en from "../en/play.ts";
import { counted, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const common: Translated<typeof en.common> = {
  wheel: "Roleta",
  home: "Início",
  back: "Voltar",
  help: "Como jogar",
  settings: "Opções",
  close: "Fechar",
  cancel: "Cancelar",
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
  ownWords: "Suas palavras",
  progress: (number, of) => `${number} de ${of}`,
  points: "Pontos",
  hint: "Dica",
  keyboard: "Teclado",
  enter: "Enter",
  backspace: "Apagar letra",
  marks: { correct: "certa", present: "em outro lugar", absent: "ausente" },
};

export const board: Translated<typeof en.board> = {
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

export const solo: Translated<typeof en.solo> = {
  begin: (letters) => `Escreva uma palavra de ${counted(letters, "letra", "letras")}.`,
  clockWaits: "O relógio espera por você.",
  guess: (number, of) => `Palpite ${number} de ${of}`,
  finish: "Terminar",
  yourWords: "As suas palavras",
  noWordsYet: "Cada palavra certa vale um ponto, e logo vem outra.",
};
