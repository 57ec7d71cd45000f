import type * as en from "../en/home.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const home: Translated<typeof en.home> = {
  tagline: "Jogos de palavras para a família, o escritório ou a turma.",
  doedle: "Adivinhe palavra após palavra contra o relógio.",
  wheel: "Gire, escolha letras e descubra a frase.",
  waiting: "À sua espera",
  newToday: "Novo hoje",
  alone: "Jogar sozinho",
  together: "Jogar em grupo",
  teach: "Ensinar",
  match: "Partida ao vivo",
  matchNote: "Doedle ou Roleta, de 2 a 1.000. Basta um link.",
  night: "Noite de jogos",
  bots: "Jogar contra bots",
  findMatch: "Buscar partida",
  ladder: "Ranking",
  arenas: "Arenas",
  drill: "Treino diário",
  daily: "Desafios diários",
  leagues: "Ligas",
  me: "Perfil",
  stats: "Estatísticas",
  backToRoom: (code) => `Voltar à sala ${code}`,
  sample: ["TIGRE", "LITRO", "LETRA"],
  sources: "Fontes das palavras e licenças",
  homework: "Tarefas",
  classes: "Turmas",
  classesNote: "Suas próprias palavras, como tarefa ou na aula.",
  privacy: "Privacidade",
  code: "Tem um código?",
  go: "Ir",
  badCode: "Isso não é um código: confira cada caractere.",
  toPractise: (count) => `${counted(count, "palavra", "palavras")} para praticar hoje`,
};

export const daily: Translated<typeof en.daily> = {
  names: {
    doedle: "Doedle do dia",
    wheel: "Roleta do dia",
    doedle2: "Dupla do dia",
    doedle4: "Quadra do dia",
  },
  notes: {
    doedle: "Uma palavra, cinco palpites.",
    wheel: "Uma frase, os mesmos giros para todos.",
    doedle2: "Duas palavras de uma vez, sete palpites.",
    doedle4: "Quatro palavras de uma vez, nove palpites.",
  },
  states: { new: "Não jogado", started: "Em curso", won: "Vitória", lost: "Derrota" },
  actions: { new: "Jogar", started: "Continuar", won: "Resultado", lost: "Resultado" },
  streak: (days) => `Sequência: ${counted(days, "dia", "dias")}`,
  best: (days) => `Recorde: ${days}`,
  nextIn: (hours, minutes) => `Novos desafios em ${hours} h ${minutes} min`,
  toLeagues: "Competir em uma liga",
  archive: "Dias anteriores",
  puzzle: "Desafio",
  archiveNote:
    "Jogue qualquer dia que ficou para trás. Para a sequência, só conta a vitória no próprio dia.",
  toToday: "Desafio de hoje",
  noPuzzle: "Não há desafio nesta data",
  noPuzzleAdvice: (first) => `Há um para cada dia, de ${first} até hoje.`,
  forLeague: (league, puzzle) => `Jogar para ${league}: ${puzzle}`,
};

export const calendar: Translated<typeof en.calendar> = {
  previous: "Mês anterior",
  next: "Mês seguinte",
};

export const challenge: Translated<typeof en.challenge> = {
  you: "Você",
  friend: "Rival",
  challenger: "Desafiante",
  opponent: "Rival",
  ghost: "Fantasma",
  invites: "quer um duelo",
  winners: (name) => ({
    you: "Você venceu o duelo!",
    ghost: `${name} venceu desta vez`,
    draw: "Empate!",
  }),
  words: "Palavras",
  guesses: "Palpites",
  time: "Tempo",
  ranking: {
    doedle:
      "Vence quem acerta mais palavras; depois contam os palpites usados e, por fim, o tempo.",
    wheel: "Vence quem descobre a frase; depois contam os pontos e, por fim, as vidas.",
  },
  countsAsDaily: "Vale como desafio diário",
  maySolve: "Você pode resolver a frase",
  reply: "Enviar o resultado",
  replyNote: (name) => `Com este link, ${name} vê quem venceu.`,
  replyLink: "Link do resultado",
  problems: {
    empty: {
      title: "Não há nenhum duelo aqui",
      advice:
        "Abra o link completo que recebeu, ou termine um jogo e escolha Enviar para criar um.",
    },
    damaged: {
      title: "Este link está danificado",
      advice: "Talvez falte uma parte. Copie o link inteiro ou peça-o de novo.",
    },
    newer: {
      title: "Este link precisa de uma versão mais recente",
      advice: "Fique online, recarregue a página e abra o link de novo.",
    },
  },
  dailyOf: (date) => `O desafio diário de ${date}`,
};
