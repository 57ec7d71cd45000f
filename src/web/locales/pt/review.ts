import type * as en from "../en/review.ts";
import { counted, formatNumber, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const review: Translated<typeof en.review> = {
  word: "Palavra",
  thinking: "Analisando os seus palpites…",
  noGuesses: "Você não deu nenhum palpite neste jogo. Jogue uma palavra, e a análise aparece aqui.",
  noList:
    "Não é possível analisar esta palavra: nenhuma palavra das listas deste navegador combina com as cores. Deve ter vindo de um pacote. Você ainda pode analisar as outras.",
  solvedIn: (rows) => `Acertou em ${counted(rows, "palpite", "palpites")}`,
  unsolvedAfter: (rows) => `Não acertou em ${counted(rows, "palpite", "palpites")}`,
  summary: (skill, luck) => `Perícia ${skill} de 100 · ${luck}`,
  figures: (skill, luck) => `Perícia ${skill} · ${luck}`,
  hiddenInSolo:
    "A palavra continua oculta, por isso não há listas nem sugestões. Para vê-las, ative “Mostrar palavras perdidas”, abaixo.",
  hiddenInMatch: "A palavra continua oculta, por isso não há listas nem sugestões.",
  wordsLeft: "Palavras possíveis após cada palpite",
  start: "Início",
  narrowed: (before, after) =>
    `${counted(before, "palavra", "palavras")} antes, ${formatNumber(after)} depois`,
  foundAmong: (before) =>
    plural(before, "A única palavra possível", `Encontrada entre ${formatNumber(before)} palavras`),
  withheld: (count) =>
    `Fora da lista: ${formatNumber(count)} que ${plural(count, "pode", "podem")} ser uma palavra que você errou ou que nunca sugerimos.`,
  grades: {
    best: "Ideal",
    excellent: "Excelente",
    great: "Muito bom",
    good: "Bom",
    fair: "Razoável",
    weak: "Fraco",
  },
  luck: {
    "very-lucky": "Muita sorte",
    lucky: "Sorte",
    average: "Sorte média",
    unlucky: "Azar",
    "very-unlucky": "Muito azar",
    none: "Sem fator sorte",
  },
  noneBetter: "Nenhuma palavra comum era melhor.",
  noneFound: "Não encontramos palpite melhor.",
  bestGuess: "Palpite ideal:",
  bestFound: "Melhor encontrado:",
  reasons: {
    "worst-case": (best, played, few, many) =>
      `${best} deixa no máximo ${counted(few, "palavra", "palavras")}; ${played}, até ${formatNumber(many)}.`,
    groups: (best, played, many, few) =>
      `${best} divide as palavras possíveis em ${counted(many, "grupo", "grupos")}; ${played}, em apenas ${few}.`,
    "could-win": (best, played) => `${best} podia ser a palavra; ${played}, não.`,
    later: (best, played) =>
      `As palavras que restam após ${best} são mais fáceis de distinguir do que as que restam após ${played}.`,
  },
  took: (seconds) => `${seconds} s`,
  timeTaken: "Tempo gasto",
  tryAgain: "Tentar de novo daqui",
  yourGame: "O seu jogo",
  solverGame: "O jogo da máquina",
  basis: {
    pack: (count) =>
      `Calculado com ${counted(count, "palavra", "palavras")} deste tamanho no pacote.`,
    common: (count) => `Calculado com ${counted(count, "palavra comum", "palavras comuns")}.`,
    accepted: (count) =>
      `Nenhuma palavra comum serve, por isso o cálculo usa todas as palavras válidas: ${formatNumber(count)}.`,
  },
  caveats: {
    hostPack: "O pacote do anfitrião nunca é enviado aos jogadores.",
    challenge: "Um duelo não inclui a lista de onde vieram as palavras.",
    packGone: "O pacote mudou ou já não está neste navegador.",
  },
  explain: "O que significam os números?",
  explanations: [
    "A perícia avalia um palpite pelo que você sabia naquele momento. 100 iguala o melhor palpite que encontramos; 0 é uma linha desperdiçada.",
    "A sorte compara as cores que saíram com as que podiam ter saído. Com sorte, restam menos palavras do que o normal.",
    "“Ideal” quer dizer que nenhuma palavra comum seria melhor. Enquanto restam muitas palavras, só testamos os palpites promissores e dizemos “melhor encontrado”.",
  ],
  wheel: {
    noSpins:
      "Você não girou a roleta, por isso a sorte não contou. Da próxima vez, gire para ganhar pontos.",
    scored: (points, spins) =>
      `${counted(points, "ponto", "pontos")} em ${counted(spins, "giro", "giros")}`,
    expected: (points) =>
      `Com giros médios, as suas letras renderiam cerca de ${formatNumber(points)}.`,
    gained: (points) => `A sorte rendeu ${formatNumber(points)} a mais.`,
    lost: (points) => `O azar custou ${formatNumber(points)}.`,
    even: "A sorte não fez diferença.",
    bySpin: "Pontos após cada giro",
    spin: "Giro",
    letter: "Letra",
    attempts: { right: "Frase resolvida", wrong: "Solução errada" },
  },
};

export const coaching: Translated<typeof en.coaching> = {
  title: (days) => plural(days, "O último dia", `Os últimos ${days} dias`),
  skill: "Perícia",
  luck: "Sorte",
  scale: "Perícia 100 é jogar como a máquina. Sorte 50 é a média.",
  working: (count) => `Analisando mais ${counted(count, "jogo", "jogos")}…`,
  byDay: "Perícia, dia a dia",
  openers: "As suas aberturas",
  opener: "Palavra",
  played: "Vezes",
  guesses: "Palpites",
};

export const drill: Translated<typeof en.drill> = {
  retryPrompt: "As mesmas pistas, e qualquer palavra que se encaixe.",
  before: (guess) => `Da última vez, você jogou ${guess} aqui.`,
  onceMore: "Mais uma vez",
  gone: "Nenhuma posição para jogar",
  goneAdvice:
    "Esse jogo não está neste dispositivo, ou só se encaixa uma palavra que você perdeu. Uma palavra perdida continua oculta.",
  prompt: (number, of) => `Posição ${number} de ${of}: ache o melhor palpite.`,
  compare: (guess, skill) => `No seu jogo, você jogou ${guess}, com perícia ${skill}.`,
  next: "Avançar",
  choosing: "Examinando os seus jogos…",
  empty: "Nada para treinar",
  emptyAdvice:
    "O treino traz os palpites mais fracos dos seus próprios jogos. Jogue algumas palavras e volte.",
  done: "Treino de hoje concluído",
  score: (today, earlier) => `Perícia ${today} hoje e ${earlier} nos seus jogos.`,
  tomorrow: "Amanhã tem outro. Uma posição volta até você achar um palpite muito bom para ela.",
  earlier: "Antes",
  today: "Hoje",
};
