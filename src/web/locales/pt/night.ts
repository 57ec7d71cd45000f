import type * as en from "../en/night.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

const letters = (count: number): string => counted(count, "letra", "letras");
const points = (count: number): string => counted(count, "ponto", "pontos");

export const night: Translated<typeof en.night> = {
  title: "Noite de jogos",
  note: "Rodadas curtas de Doedle e Roleta, uma tabela e uma coroa. Depois de começar, tudo anda sozinho.",
  screenAdvice: "Tem TV? Abra nela a tela grande. Sem TV, cada telefone mostra tudo.",
  length: "Duração",
  minutes: (count) => `${count} min`,
  about: (count) => `Cerca de ${count} minutos`,
  sharing:
    "Nas rodadas que pedem um dispositivo por pessoa, vocês jogam em equipe neste e ganham os mesmos pontos.",
  names: {
    doedle: "Doedle",
    turns: "Por turnos",
    "toss-ups": "Frases-relâmpago",
    all: "Simultâneo",
    guests: "Frases caseiras",
    final: "A final",
    "shared-final": "A final",
    "play-off": "Morte súbita",
    "shared-play-off": "Morte súbita",
  },
  rules: {
    doedle: "Acerte a palavra com o mínimo de palpites, e depois todos veem o que você tentou.",
    turns: "Gire, escolha uma letra por vez e buzine para resolver quando metade aparecer.",
    "toss-ups": "As letras surgem uma a uma: você tem um palpite, e quanto antes, mais pontos.",
    all: "Todos giram pela mesma frase no próprio telefone, com cinco vidas.",
    guests: "Escreva uma frase secreta e pontue se alguém resolver, mas não todo mundo.",
    final: "Duas últimas palavras de Doedle, e a sua posição vale o dobro.",
    "shared-final": "Quatro últimas frases-relâmpago, e a sua posição vale o dobro.",
    "play-off": "Empate no topo: leva a coroa quem acertar a palavra primeiro.",
    "shared-play-off": "Empate no topo: leva a coroa quem resolver a frase primeiro.",
  },
  round: (number) => `Rodada ${number}`,
  timeLeft: (minutes) => `cerca de ${minutes} min para o fim`,
  after: (number) => `Após a rodada ${number}`,
  table: "A tabela da noite",
  gained: (count) => `${points(count)} nesta rodada`,
  climbed: (count) => `sobe ${counted(count, "posição", "posições")}`,
  fell: (count) => `cai ${counted(count, "posição", "posições")}`,
  climbs: (name, count) => `${name} sobe ${counted(count, "posição", "posições")}!`,
  leads: (name) => `${name} lidera`,
  nextUp: (name) => `A seguir: ${name}`,
  nextRound: "Você entra na próxima rodada, com os pontos do último lugar.",
  alongside: "Quem divide este dispositivo joga esta rodada em equipe.",
  drumRoll: "E a coroa vai para…",
  champion: (name) => `${name} leva a coroa!`,
  champions: (names) => `${names} dividem a coroa!`,
  youAreChampion: "A coroa é sua!",
  noChampion: "Hoje ninguém leva a coroa",
  awards: "Prêmios",
  again: "Mais uma noite",
  waitForAgain: "Fique aqui: o anfitrião pode começar outra noite.",
  skip: "Pular a rodada",
  skipNote: "Termina para todos e não dá pontos para a noite.",
  skipNow: "Sim, pular",
  end: "Terminar a noite",
  toFinal: "Ir para a final",
  endNote: "A tabela fica como está, e quem lidera leva a coroa.",
};

export const awards: Translated<typeof en.awards> = {
  fewRows: (count) => [
    "Bola de cristal",
    `Acertou uma palavra com ${counted(count, "palpite", "palpites")}`,
  ],
  quick: (count) => [
    "Vapt-vupt",
    `Acertou uma palavra em ${counted(count, "segundo", "segundos")}`,
  ],
  manyRows: (count) => ["Água mole…", `Acertou uma palavra no ${count}º palpite`],
  oneOff: (count) => ["Na trave", `Errou por uma letra ${counted(count, "vez", "vezes")}`],
  blanks: (count) => [
    "Tiro no escuro",
    `Deu ${counted(count, "palpite", "palpites")} sem nenhuma letra certa`,
  ],
  words: (count) => ["Caça-palavras", `Acertou ${counted(count, "palavra", "palavras")}`],
  bigLetter: (count) => ["Sorte grande", `Ganhou ${points(count)} com uma só letra`],
  tiles: (count) => ["Sopa de letrinhas", `Virou ${counted(count, "casa", "casas")}`],
  bankrupt: (count) => ["Mão furada", `Perdeu ${points(count)} na Falência`],
  hidden: (count) => [
    "Olho de lince",
    `Resolveu uma frase-relâmpago com ${counted(count, "letra oculta", "letras ocultas")}`,
  ],
  buzz: (count) => ["Dedo ligeiro", `Buzinou e resolveu ${counted(count, "frase", "frases")}`],
  author: (count) => ["Esfinge", `Ganhou ${points(count)} com uma frase que dividiu a sala`],
  phrases: (count) => ["Mata-charadas", `Resolveu ${counted(count, "frase", "frases")}`],
  moves: (count) => ["Topa tudo", `Fez ${counted(count, "jogada", "jogadas")}`],
};

export const party: Translated<typeof en.party> = {
  reveal: "A revelação",
  revealNote:
    "Após cada palavra, aparecem os palpites de todos. As palavras não descobertas são mostradas.",
  lastCall: "Última chamada",
  lastCallNote: "Após o primeiro acerto, o resto tem 45 segundos, e 25 quando faltam poucos.",
  hurry: "Última chamada!",
  final: "Com final",
  finalNote: "A última palavra vale o dobro.",
  double: "Vale o dobro",
  buzz: "Buzina",
  buzzNote:
    "Com metade das letras à vista, qualquer pessoa pode parar o jogo e resolver, uma vez por frase.",
  earlyPays: "Resolver cedo compensa",
  earlyPaysNote: "1.000 pontos por cada casa ainda oculta.",
  oneLetter: "Uma letra por vez",
  oneLetterNote: "A vez passa após cada letra, para que todos possam girar.",

  callOuts: { lucky: "Que sorte", bold: "Que coragem", near: "Por um triz" },
  callOutNotes: {
    lucky: (name, count) =>
      count === 0
        ? `${name} acertou sem saber uma letra sequer`
        : `${name} sabia ${letters(count)} e foi direto à palavra`,
    bold: (name, count, guess) =>
      `${name} abriu mão de ${counted(count, "verde", "verdes")} por ${guess}`,
    near: (name, count, guess) => `${name} tinha ${letters(count)} no lugar com ${guess}`,
  },
  othersPlay: "Os outros ainda estão tentando.",

  buzzButton: "Eu sei!",
  buzzAs: (name) => `Buzina: ${name}`,
  buzzOpen: "Já pode buzinar!",
  buzzed: (name) => `${name} buzinou!`,
  youBuzzed: "Você buzinou. Escreva a frase!",
  tossUpWatching: "As letras surgem uma a uma. Quanto antes resolver, mais pontos.",
  tryAgain: "Não é essa. Você tem mais um palpite!",

  tooFewGuests: "Com menos de três pessoas, ninguém pontua com a própria frase.",
  guestsPhrase: "Frase caseira",
  write: "Escreva uma frase secreta",
  writeNote: "Você pontua se alguém resolver, mas não todo mundo.",
  onPhones: "Cada pessoa escreve uma frase secreta no telefone.",
  phrase: "A sua frase",
  clue: "Uma dica",
  send: "Enviar",
  sent: "Enviada. Ainda dá para mudar.",
  sentCount: (count, of) => `Frases enviadas: ${count} de ${of}`,
  yours: "Esta é a sua. Faça cara de paisagem!",
  writtenBy: (name) => `Escrita por ${name}.`,
  authorScores: (name, count) => `Escrita por ${name}, que ganha ${points(count)}!`,
  veto: "Vetar a frase",
  vetoNote: "Ela sai sem ser mostrada, e ninguém fica com o que ganhou nela.",
  vetoNow: "Sim, vetar",
  vetoed: "O anfitrião vetou essa frase.",
  refusals: {
    "someone-solves": "Outra pessoa está resolvendo",
    "too-early-to-buzz": "Metade das letras precisa aparecer antes",
    "own-turn": "É a sua vez: gire ou resolva",
    "buzzed-once": "Você já buzinou nesta frase",
    "phrase-too-short": "Uma frase precisa de pelo menos 3 letras.",
    "phrase-too-long": "Uma frase pode ter até 60 caracteres, e 24 por palavra.",
    "phrase-no-key": "Há uma letra que não está no teclado deste jogo.",
    "clue-needed": "Dê também uma dica.",
    "clue-gives-away": "Essa dica entrega a frase. Tente outra.",
    "clue-too-long": "Uma dica pode ter até 80 caracteres.",
    rude: "Há uma palavra que é bloqueada aqui. Tente outra.",
  },

  reactions: "Reações",
  reactionsNote: "Quem espera pode mandar risadas ou palmas para a tela grande.",
  reactionNames: { laugh: "Risada", clap: "Palmas", wow: "Uau", groan: "Aff", love: "Amei" },
};
