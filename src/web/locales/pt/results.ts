import type * as en from "../en/results.ts";
import { counted, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const results: Translated<typeof en.results> = {
  endedBy: {
    time: "Acabou o tempo!",
    words: "Essa foi a última palavra!",
    player: "Série terminada",
  },
  gotIt: "Acertou!",
  notThisTime: "Não foi desta vez",
  guessed: (count) => plural(count, "palavra certa", "palavras certas"),
  inRows: (count) => plural(count, "No 1º palpite", `${count} palpites`),
  missed: "Errou",
  unfinished: "Não terminou",
  again: "Jogar de novo",
  review: "Análise",
  share: "Enviar",
};

export const several: Translated<typeof en.several> = {
  board: (number) => `Tabuleiro ${number}`,
  found: "resolvido",
  tally: (found, of) => `Acertos: ${found} de ${of}.`,
};

export const share: Translated<typeof en.share> = {
  skill: (score) => `Perícia ${score}`,
  result: "O seu resultado",
  style: "Mostrar como",
  symbols: "Símbolos",
  inWords: "Texto",
  send: "Enviar por app",
  guess: (number) => `Palpite ${number}`,
  word: (number) => `Palavra ${number}`,
  tally: (spins, found, missed) =>
    `${counted(spins, "giro", "giros")}, ${counted(found, "letra certa", "letras certas")}, ${missed ? counted(missed, "erro", "erros") : "nenhum erro"}.`,
  challenge: "Propor um duelo",
  challengeNote: {
    doedle: "A outra pessoa joga as mesmas palavras contra o seu fantasma.",
    wheel: "A outra pessoa joga a mesma frase, com os mesmos giros, contra o seu fantasma.",
  },
  name: "O seu nome (opcional)",
  link: "Link do duelo",
  tooLong: "Este jogo é longo demais para um link. Jogue um mais curto para propor um duelo.",
  localOnly:
    "Este endereço só funciona neste computador. Inicie o servidor com --host 0.0.0.0 para chegar a outras pessoas na sua rede.",
};

export const copy: Translated<typeof en.copy> = {
  copy: "Copiar",
  copied: "Copiado. Cole onde quiser.",
  selected: "Este navegador não permitiu copiar. O texto está selecionado para você copiar.",
};

export const stats: Translated<typeof en.stats> = {
  game: "Jogo",
  matches: "Partidas",
  empty: "Ainda não há jogos terminados",
  emptyAdvice: "Jogue um, e o seu histórico começa aqui.",
  play: "Jogar",
  filters: {
    source: "Tipo de jogo",
    boards: "Tabuleiros",
    length: "Tamanho",
    language: "Idioma",
  },
  sources: {
    daily: "Desafios diários",
    free: "Jogo livre",
    pack: "Pacotes",
    challenge: "Duelos",
  },
  all: "Todos",
  noneFit: "Nenhum jogo corresponde a todos estes filtros. Mude um deles para Todos.",
  boards: (count) => counted(count, "tabuleiro", "tabuleiros"),
  letters: (count) => counted(count, "letra", "letras"),
  inPlay: "Jogos em curso",
  duels: (name) => ({
    you: `Vitória contra ${name}`,
    ghost: `Derrota contra ${name}`,
    draw: `Empate com ${name}`,
  }),
  figures: {
    games: "Jogos",
    wins: "Vitórias",
    inARow: "Vitórias seguidas",
    dailyStreak: "Sequência diária",
    podiums: "Pódios",
  },
  points: (count) => counted(count, "ponto", "pontos"),
  streakOf: (language) => `Idioma da sequência diária: ${language}.`,
  longest: (count) => `recorde: ${count}`,
  winMeans: {
    doedle: "Uma vitória é uma série com algum acerto, um desafio resolvido ou um duelo vencido.",
    wheel: "Uma vitória é uma frase descoberta.",
    match: "Uma vitória é um primeiro lugar.",
  },
  bests: "Recordes pessoais",
  noBests: "Vença com as palavras do jogo para ter o primeiro.",
  untimed: "Sem relógio",
  highScore: "Maior pontuação",
  newBest: "Novo recorde pessoal!",
  yourBest: (time, words) => `O seu recorde em ${time}: ${words}`,
  yourUntimedBest: (words) => `O seu recorde sem relógio: ${words}`,
  guesses: "Palpites por palavra",
  livesLeft: "Vidas restantes",
  missed: "Erros",
  calendar: "Calendário",
  gamesCount: (count) => counted(count, "jogo", "jogos"),
  trend: "Evolução",
  trendOf: {
    doedle: "Palpites por palavra certa. Quanto menos, melhor.",
    wheel: "Pontos por jogo.",
    match: "Palavras por partida.",
  },
  trendTooShort: "Aparece depois de dois resultados.",
  averages: (count, lately, before) =>
    `Média ${plural(count, "do último jogo", `dos últimos ${count} jogos`)}: ${lately}. Antes: ${before}.`,
  past: "Jogos anteriores",
  newer: "Recentes",
  older: "Antigos",
  page: (page, of) => `${page} de ${of}`,
  challenge: "Duelo",
  words: (count) => counted(count, "palavra", "palavras"),
  solvedIn: (rows) => `Acertou em ${counted(rows, "palpite", "palpites")}`,
  unsolved: "Não acertou",
  wonWith: (points) => `Vitória com ${points} pontos`,
  lostWith: (points) => `Derrota com ${points} pontos`,
  place: (place, players) => `${place}º lugar de ${players}`,
  matchNames: { match: "Partida de Doedle", "wheel-match": "Partida de Roleta" },
  matchesOf: "Jogado em sala",
  places: "Lugares",
  lower: "Outros",
  noWinner: "Ninguém venceu",
};

export const backup: Translated<typeof en.backup> = {
  title: "Os seus dados",
  intro:
    "Exporte os seus jogos, pacotes e opções para ter a sua própria cópia ou mudar de servidor. A importação acrescenta ao que já existe e não substitui nada.",
  export: "Exportar",
  import: "Importar",
  limit: (megabytes) => `O arquivo pode ter até ${megabytes} MB.`,
  working: "Aguarde…",
  exported: (file) => `Procure ${file} nos seus downloads.`,
  imported: "Importação concluída",
  nothingNew: "O arquivo não tem nada de novo.",
  counts: {
    games: "Jogos adicionados",
    packs: "Pacotes adicionados",
    settings: "Opções aplicadas",
    rotation: "Históricos da Roleta unidos",
    damaged: "Dados danificados postos à parte",
    copies: "Guardados ao lado de outra versão",
    known: "Já existentes",
    unreadable: "Ilegíveis e ignorados",
    practice: "Pacotes com prática adicionada",
  },
  keepFile: "Guarde o arquivo: ele tem dados que não puderam ser lidos.",
  notSaved:
    "O armazenamento está cheio ou bloqueado, por isso uma parte só dura até você fechar a página. Guarde o arquivo.",
  problems: {
    "too-large": "Este arquivo é grande demais, por isso nada foi importado.",
    "cut-off":
      "Este arquivo está danificado ou cortado, por isso nada foi importado. Exporte-o de novo.",
    pack: "Isto é um pacote de palavras. Abra-o em Pacotes.",
    foreign:
      "Isto não é uma exportação do Doedle. Escolha um arquivo cujo nome comece com doedle-data.",
    newer:
      "Este arquivo é de uma versão mais recente. Fique online, recarregue a página e tente de novo.",
    unread: "Não foi possível abrir o arquivo. Escolha-o de novo.",
  },
  damaged: (count) => `Dados danificados: ${count}. São mantidos e entram em todas as exportações.`,
  deleteDamaged: "Apagar dados danificados",
  deleteWarning: "Não é possível desfazer. Se quiser mantê-los, exporte antes os seus dados.",
  delete: "Apagar",
};
