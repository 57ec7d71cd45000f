import type * as en from "../en/homework.ts";
import { counted, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const teacher: Translated<typeof en.teacher> = {
  title: "Tarefas",
  assignTitle: "Nova tarefa",
  intro: "Escolha as palavras, envie um link e veja o que a turma errou. Ninguém precisa de conta.",
  assignPack: "De um pacote",
  assignBuiltIn: "Com palavras do jogo",
  name: "Título",
  due: "Data de entrega",
  wordsOf: (count, all) =>
    count === all
      ? `${counted(all, "palavra,", "palavras, cada uma")} com a sua dica, se houver.`
      : `${count} de ${counted(all, "item", "itens")} ${plural(count, "serve", "servem")} para este jogo.`,
  noClue: (words) => `Ficam sem dica: ${words}`,
  noClueSpoken: (words) =>
    `As palavras sem dica são faladas ou, em um dispositivo sem voz, mostradas e cobertas. Dê uma frase às que têm o mesmo som. Sem dica: ${words}`,
  leftOut: (game, entries) => `Estes itens não servem para ${game} e ficam de fora: ${entries}`,
  onlyAGame: (game) =>
    `${game} guia os alunos até cada palavra e não pede acentos nem artigos. Para avaliar a ortografia, escolha Ditado.`,
  needsPack: (game) =>
    `${game} não tem palavras próprias. Escolha um pacote e toque em “Criar tarefa”.`,
  choosePack: "Escolher um pacote",
  forOnePupil: (name) => `Só para ${name}, nesta tarefa`,
  ownDue: "Prazo individual",
  overTime: "Todas as notas",
  wordsAreFixed:
    "Uma mudança posterior no pacote não chega à tarefa. Você pode corrigir ou retirar uma palavra no relatório.",
  forAnyone: "Sem turma, qualquer pessoa com o link pode fazê-la, com qualquer nome.",
  forClasses: "Ela aparece na página inicial de cada aluno e vai para o diário de classe.",
  classesNote: "Para os mesmos alunos o ano todo, com cartões e diário de classe:",
  onTheirHomePage: (name) =>
    `Está na página inicial de cada aluno da turma ${name}, por isso não é preciso link. Ninguém mais entra.`,
  lessonOn: (date) => `Aula de ${date}`,
  setAsHomework: "Passar palavras como tarefa",
  deleteLessonNote:
    "Isto tira a aula do diário de classe, com todas as respostas. Não é possível desfazer.",
  excuse: "Marcar falta",
  excuseNote: (name) =>
    `As respostas dadas como ${name} nesta aula são apagadas, e a aula não lhe dá nota.`,
  dueStays: (date) => `A data de entrega continua sendo ${date}.`,
  mend: (word) => `Corrigir ou retirar ${word}`,
  word: "Palavra",
  clue: "Dica",
  correctNote:
    "As respostas dadas aqui são avaliadas de novo, por isso uma com a grafia antiga pode perder o ponto. O pacote e as mesmas palavras passadas para outra turma não mudam.",
  correct: "Guardar a correção",
  drop: "Retirar a palavra",
  dropNote: (word) =>
    `A palavra ${word} deixa de ser pedida e sai da nota de todos os alunos. Não é possível desfazer.`,
  dropNow: "Sim, retirar",
  tidy: "Juntar ou remover",
  tidyNote:
    "Marque dois registros da mesma criança para juntá-los, ou quantos quiser para removê-los.",
  merge: "Juntar",
  mergeNote: (names) =>
    `${names} passam a ser uma só pessoa, nos dois dispositivos. Em cada palavra, vale a primeira resposta. Não é possível desfazer.`,
  mergeNow: "Sim, juntar",
  removeSeveralNote: (names) => `Isto apaga ${names} do relatório, com todas as suas jogadas.`,
  create: "Criar tarefa",
  forPupils: "Para os seus alunos",
  code: "Código da tarefa",
  link: "Link da tarefa",
  done: (count, all) => `${count} de ${all} ${plural(count, "terminou", "terminaram")}`,
  closed: "Encerrada",
  closedNote:
    "Até você encerrar a tarefa, as entregas fora do prazo valem e são marcadas como atrasadas.",
  copy: "Copiar para outra turma",
  delete: "Apagar",
  deleteNote: "Isto apaga a tarefa com todos os nomes e jogadas. Não é possível desfazer.",
  deleteNow: "Sim, apagar",
  reset: "Reiniciar",
  resetNote: (name) => `${name} começa de novo, e tudo o que jogou nesta tarefa é apagado.`,
  resetNow: "Sim, reiniciar",
  remove: "Remover",
  removeNote: (name) => `${name} sai do relatório, e tudo o que jogou é apagado.`,
  pastDue: (date) =>
    `O dia ${date} já passou, por isso as entregas posteriores são marcadas como atrasadas.`,
};

export const pupil: Translated<typeof en.pupil> = {
  unavailable: "Nenhuma tarefa para mostrar",
  due: (date) => `Entrega: ${date}`,
  scanCard: "Isto é para uma turma. Escaneie o seu cartão ou escreva o código.",
  otherName: (name) => `Esse nome não pode ser usado aqui, então você é ${name}.`,
  tellTeacher:
    "Avise o professor de que é você. Se você começou em outro dispositivo, dá para juntar os dois.",
  begun: "Tarefas que você começou",
  teacherSees: "O professor vê os seus resultados.",
  next: "Próxima",
  offline: "Sem rede. A sua jogada está guardada e será enviada.",
  notYou: (name) => `Você não é ${name}?`,
  right: (count, all) => `${count} de ${all} ${plural(count, "certa", "certas")} de primeira`,
  foundInTheEnd: (count, all) => `No fim, você acertou ${count} de ${all}.`,
  handedIn: "O professor já tem o seu resultado.",
  handedInLate: "O professor já tem o seu resultado, marcado como atrasado.",
  wasClosed: "Esta tarefa está encerrada.",
  timed: (minutes) =>
    `Depois de tocar em Começar, você tem ${counted(minutes, "minuto", "minutos")} para todas as palavras.`,
};

export const report: Translated<typeof en.report> = {
  title: "Relatório",
  none: "Nenhum relatório para mostrar",
  words: "Palavras, das mais difíceis às mais fáceis",
  noWords: "Cada palavra aparece aqui quando termina.",
  missedBy: (count, all) => `${count} de ${all} ${plural(count, "errou", "erraram")}`,
  foundBy: (count) => `${count} ${plural(count, "acertou", "acertaram")} depois`,
  countsFirstTries: {
    rows: "Uma palavra conta como erro se não estava certa na primeira linha.",
    mistakes:
      "Uma frase conta como erro, a menos que seja resolvida sem letras nem tentativas erradas.",
    tries: "Uma palavra conta como erro se a primeira resposta não estava certa.",
  },
  wrongAnswers: (list) => `Erros na primeira tentativa: ${list}`,
  slips: { accent: "acento", article: "artigo", case: "maiúsculas" },
  hiddenWord: (number) => `Palavra ${number}`,
  youPlayed:
    "Você também jogou, por isso as palavras que não acertou estão ocultas. Pode mostrá-las quando a partida terminar.",
  playMissed: "Jogar as mais difíceis",
  assignMissed: "Passar como tarefa",
  mostMissedOf: (name) => `Mais difíceis: ${name}`,
  pupils: "Alunos",
  pupil: "Aluno",
  state: "Estado",
  states: { "not-begun": "não começou", begun: "em curso", done: "terminou", absent: "faltou" },
  late: "com atraso",
  adapted: "com outra forma de perguntar",
  notBegunCount: (count) => `Sem começar: ${count}`,
  nobodyYet: "Os alunos aparecem aqui quando começam.",
  noBoards: "Nenhuma palavra foi jogada ainda.",
  firstTry: "Acertos de primeira",
  inTheEnd: "Acertos no fim",
  columns: { right: "Acertos", outOf: "De", perCent: "Porcentagem", finishedAt: "Terminou em" },
  cells: { right: "acertou de primeira", missed: "não acertou" },
  foundLater: "acertou no fim",
  missed: "errou",
  notReached: "não jogada",
  foundWith: {
    rows: (count) => `acertou em ${counted(count, "linha", "linhas")}`,
    mistakes: (count) =>
      count ? `acertou com ${counted(count, "erro", "erros")}` : "acertou sem erros",
    tries: (count) => `acertou na ${count}ª tentativa`,
  },
  print: "Imprimir",
};

export const practice: Translated<typeof en.practice> = {
  title: "Prática",
  game: "Praticar com",
  misses: "Praticar o que errei",
  missesOf: (name) => `Erros: ${name}`,
  left: (count) => `${plural(count, "Falta", "Faltam")} ${count}`,
  doneForToday: "Por hoje é tudo",
  known: (count, all) => `Você já sabe ${count} de ${all}`,
  comesBack: (date) => `A próxima palavra volta ${date}.`,
  more: (count) => `Aprender ${counted(count, "palavra nova", "palavras novas")}`,
};

export const privacy: Translated<typeof en.privacy> = {
  title: "Privacidade",
  heading: "O que este servidor sabe",
  what: "O que é guardado",
  stored:
    "Nas tarefas e nas salas: as palavras, o nome que cada pessoa informa e cada jogada com a sua hora.",
  person:
    "Sobre você, assim que joga ou cria algo: o seu nome, pacotes de palavras, jogos, prática e opções e, de cada dispositivo seu, o tipo de navegador e os dias em que se conectou.",
  notStored:
    "Não há contas, endereços de e-mail nem terceiros, e os endereços de rede não são guardados. Um único cookie permite a este servidor reconhecer o seu dispositivo, e não é usado para mais nada.",
  ownReaders:
    "Os seus pacotes, os seus jogos e a sua prática só aparecem nos seus próprios dispositivos.",
  personKept: (days) =>
    `O seu perfil e todos os seus dados são apagados ${counted(days, "dia", "dias")} após a sua última visita.`,
  ownRemoval:
    "Em “Perfil”, você pode guardar os seus dados só no seu dispositivo, desconectar um dispositivo ou apagar tudo sobre você.",
  noServer: "Esta cópia funciona sem servidor. Tudo o que você joga ou cria fica no seu navegador.",
  who: "Quem vê",
  readers:
    "O professor vê os resultados da tarefa, e cada aluno vê os seus. Qualquer pessoa com o código de uma sala vê os nomes e os pontos. Quem administra o servidor pode ler a base de dados.",
  howLong: "Por quanto tempo",
  kept: (homework, rooms) =>
    `Uma tarefa é apagada ${counted(homework, "dia", "dias")} após a data de entrega ou a última jogada, o que ocorrer mais tarde. Uma sala é apagada ${counted(rooms, "dia", "dias")} após a última vez em que esteve aberta.`,
  leagues:
    "Uma liga guarda o nome de cada membro e os palpites dos seus desafios diários, que só os membros veem. Ao sair, os seus resultados são apagados. A liga é apagada por quem a administra, ou um ano após o último uso.",
  rated:
    "As partidas ranqueadas guardam o seu nome, o seu rating e o seu histórico contra cada rival enquanto o seu perfil existir. Os rivais e qualquer pessoa com o link de uma arena veem o seu nome, e o ranking só o mostra se você quiser. A arena é apagada por quem a criou, ou um ano após a última edição.",
  classStored:
    "Uma turma guarda os nomes dos professores e dos alunos, o cartão de cada aluno, qualquer ajuda que ele receba e as respostas das tarefas e das aulas. De um arquivo com a lista da turma, só os nomes saem do dispositivo do professor.",
  classReaders:
    "Os professores da turma veem tudo isso, e nada mais do que um aluno joga. Cada aluno vê o próprio trabalho e, em uma aula, os nomes e os pontos de quem está nela. Ninguém mais vê nenhum nome, exceto nos dez minutos em que o professor abre a porta de uma aula.",
  classKept: (days) =>
    `Uma turma é apagada ${counted(days, "dia", "dias")} após o último uso, ou pelo professor. Remover um aluno apaga logo o nome e o trabalho dele, e as jogadas em uma aula aberta quando ela termina.`,
  operator: "Quem administra este servidor",
  unjoined:
    "Aquilo em que ninguém entrou nem jogou é apagado mais cedo: uma sala, uma tarefa ou uma arena após uma semana, uma liga após um mês e uma turma após quatro meses.",
  howToRemove: "Como apagar",
  removal:
    "Para as tarefas que você entregou, peça ao professor. Remover um aluno apaga logo as jogadas dele, e apagar a tarefa apaga tudo, inclusive os nomes. As cópias de segurança ficam a cargo de quem administra o servidor.",
};
