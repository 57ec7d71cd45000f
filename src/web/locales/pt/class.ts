import type * as en from "../en/class.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const classes: Translated<typeof en.classes> = {
  unavailable: "Nenhuma turma para mostrar",
  newClass: "Nova turma",
  intro:
    "Escreva os nomes uma só vez. Cada criança recebe um cartão, e tudo o que você passa para a turma vai para um único diário de classe.",
  name: "Nome da turma",
  create: "Criar turma",
  onlyNames: "Só os nomes são guardados, e ninguém de fora da turma os vê.",
  haveCard: "Você é estudante?",
  pupilCount: (count) => counted(count, "aluno", "alunos"),
  workCount: (count) => counted(count, "atividade", "atividades"),
  closed: "encerrada",
  lessonIsOpen: "há uma aula aberta",
  setFor: (count) =>
    `A tarefa foi passada para ${counted(count, "turma", "turmas")}. Está na página inicial de cada aluno e em cada diário de classe.`,
  closedNote:
    "Esta turma está encerrada. O diário de classe fica, e ela não aceita mais atividades.",
  parts: { markbook: "Diário", pupils: "Alunos", cards: "Cartões", manage: "Gerenciar" },
  firstStep:
    "Agora imprima os cartões e distribua-os. Com o seu cartão, cada criança entra em qualquer dispositivo.",
  setHomework: "Passar tarefa",
  openLesson: "Abrir uma aula",
  backToLesson: "Voltar à aula",
  whichWords: "Quais palavras?",
  noPacks:
    "Você ainda não tem um pacote de palavras. Crie um com a sua lista ou use as palavras do jogo.",
  newPack: "Criar um pacote",
};

export const list: Translated<typeof en.list> = {
  pupils: "Alunos",
  example: "Um nome por linha, ou separados por vírgulas",
  file: "Ou pegue os nomes de um arquivo, como o que a sua escola exporta",
  emptyFile: "Não há nomes nesse arquivo.",
  copyInstead:
    "Não é possível ler um PDF, uma imagem, uma página da web ou este tipo de documento. Copie e cole os nomes, ou exporte a lista como CSV ou .xlsx.",
  parting: "Um novo nome começa",
  partings: {
    lines: "a cada linha",
    signs: "após cada vírgula ou célula",
    spaces: "após cada espaço",
  },
  read: (count) => `${counted(count, "nome lido", "nomes lidos")}.`,
  fromColumns: (columns) => `Tirados de ${columns}, e nada mais é guardado.`,
  twice: (names) =>
    `Mais de uma vez na lista: ${names}. Cada um recebe um cartão. Se forem crianças diferentes, acrescente uma inicial para distingui-las.`,
  tooLong: (names) => `Longo demais para um só nome: ${names}`,
};

export const pass: Translated<typeof en.pass> = {
  cannot: "Esse código não funciona",
  hello: (name) => `Olá, ${name}!`,
  namesake: (name) => `${name} já usa este dispositivo. É você?`,
  teachersDevice:
    "Um professor usa este dispositivo, e qualquer pessoa aqui pode abrir as suas turmas e relatórios. Dê outro dispositivo à criança ou, antes, saia deste em “Perfil”.",
  same: "Sim, sou eu",
  other: "Não, é outra pessoa",
  invited: (name) => `Dar aulas para ${name}`,
  invitedNote: "Você verá os alunos, os cartões e as notas, e poderá passar atividades.",
  teachesAlready:
    "Você já dá aulas para esta turma. Envie este link a quem vai dar aulas com você.",
  ownName: "O seu nome, como os colegas o veem",
  accept: "Entrar como docente",
};

export const own: Translated<typeof en.own> = {
  hello: (name) => `Olá, ${name}!`,
  joinLesson: "Entrar na aula",
  shutOut: "O seu cartão não funciona mais aqui. Use o novo ou fale com o professor.",
  nothingDue: "Nenhuma tarefa para fazer.",
  due: (date) => `Para ${date}`,
  dueToday: "Para hoje",
  wasDue: (date) => `Era para ${date}`,
  done: "Feita",
  closed: "Encerrada",
  lessonOn: (date) => `Aula de ${date}`,
  allWork: (name) => `Tudo o que fiz em ${name}`,
  notYou: (name) => `Você não é ${name}? Toque no seu nome ou use o seu cartão.`,
  nextScans: (name) => `Você não é ${name}? Escaneie o seu cartão ou escreva o código abaixo.`,
};

export const cards: Translated<typeof en.cards> = {
  title: "Cartões",
  note: "Saem oito por página. Quem tem um cartão pode trabalhar como aquela criança; por isso, se um se perder, substitua-o em “Alunos”. Em um tablet compartilhado, basta um toque para entrar como qualquer criança que já o usou.",
  which: "Mostrar",
  all: "Todos",
  unused: "Ainda não usados",
  howTo: (address) => `Escaneie aqui, ou abra ${address} e escreva:`,
};

export const register: Translated<typeof en.register> = {
  add: "Adicionar alunos",
  addNow: "Adicionar à turma",
  all: "Marcar todos",
  none: "Desmarcar todos",
  tick: "Marque alunos para mudá-los de turma, removê-los ou dar a eles novos cartões.",
  edit: (name) => `Editar ${name}`,
  cardUnused: "cartão ainda não usado",
  isHelped: "recebe ajuda",
  hasMoved: "mudou de turma",
  help: (name) => `Para ${name}, em todas as tarefas`,
  moreTime: "Mais tempo",
  moreTimeNote: (days) =>
    `Mais ${counted(days, "dia", "dias")} antes de contar como atraso, e 50% a mais de tempo na contagem regressiva.`,
  replace: "Substituir cartão",
  replaceNote: (names) =>
    `Para ${names}: o cartão antigo deixa de funcionar, assim como cada dispositivo que o usou. O trabalho feito é mantido.`,
  replaceNow: "Sim, substituir",
  replaced: (names) => `Novo cartão para ${names}. Imprima em “Cartões”.`,
  move: "Mudar de turma",
  moveNote: (names) =>
    `Para ${names}: o cartão continua valendo, e as notas até agora ficam neste diário. Para qual turma?`,
  noOtherClass: "Você não tem outra turma aberta. Crie uma primeiro.",
  moved: (names) => `Mudança de turma: ${names}`,
  removeNote: (names) =>
    `Isto apaga ${names} da turma, com todas as suas respostas e notas. Não é possível desfazer.`,
  removed: (names) => `Você removeu ${names}`,
};

export const manage: Translated<typeof en.manage> = {
  teachers: "Professores",
  you: "você",
  owner: "responsável pela turma",
  addTeacher: "Adicionar professor",
  addNote:
    "Outro professor pode fazer tudo o que você faz, menos adicionar professores ou apagar a turma. Depois, você pode transferi-la para essa pessoa.",
  inviteLink: "Link para o professor",
  inviteNote: (days) =>
    `Envie só a quem vai dar aulas com você. Vale uma só vez, por ${counted(days, "dia", "dias")}.`,
  newInvite: "Substituir o link",
  handOver: "Transferir a turma",
  handOverNote: (name) =>
    `${name} será responsável pela turma. Você continua como docente até sair.`,
  handOverNow: "Sim, transferir",
  removeNote: (name) =>
    `${name} deixa de ver a turma. Se tiver uma cópia dos cartões, substitua-os em “Alunos”.`,
  yearsEnd: "No fim do ano letivo",
  close: "Encerrar a turma",
  closeNote: (days) =>
    `Nenhuma atividade é mais passada nem entregue, e o diário de classe fica. Você pode reabrir a turma. Uma turma é apagada ${counted(days, "dia", "dias")} após o último uso.`,
  delete: "Apagar a turma",
  deleteNote: "Isto apaga a turma com todos os nomes, tarefas e notas. Não é possível desfazer.",
  leave: "Sair da turma",
  leaveNote: "Você deixa de ver esta turma. Tudo o que você passou continua nela.",
  leaveNow: "Sim, sair",
};

export const markbook: Translated<typeof en.markbook> = {
  title: "Diário de classe",
  empty: "As notas aparecem aqui depois que você passa uma tarefa ou dá uma aula.",
  key: "A nota é o número de acertos de primeira. A média é das atividades concluídas. A tendência mostra quanto as últimas notas são melhores ou piores que as anteriores.",
  recordKey:
    "A nota é a porcentagem de palavras certas de primeira, e a linha mostra as notas em ordem. A tendência mostra quanto as últimas são melhores ou piores que as anteriores.",
  current: "Tarefas em curso",
  lesson: (name) => `Aula: ${name}`,
  average: "Média",
  trend: "Tendência",
  late: "Atrasos",
  missing: "Sem entrega",
  work: "Atividade",
  mark: "Nota",
  classAverage: "Média da turma",
  states: {
    due: "não começou",
    begun: "em curso",
    unfinished: "incompleta",
    missing: "não entregou",
    partial: "só uma parte",
    absent: "faltou",
  },
  behind: "Ficando para trás",
  nobodyBehind: "Ninguém no momento.",
  worries: {
    missing: "deixou de entregar várias tarefas recentes",
    below: "notas recentes bem abaixo das da turma",
    falling: "notas em queda em relação à turma",
  },
  hardWords: "Palavras que a turma continua errando",
  hardTimes: (count) => `em ${counted(count, "atividade", "atividades")}`,
  setAgain: "Passar de novo",
  isSetAgain: "passada de novo",
  areSetAgain: "Todas foram passadas de novo.",
  againTitle: "Palavras para tentar de novo",
  toPractise: "Palavras para praticar",
};
