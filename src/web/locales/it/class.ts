import type * as en from "../en/class.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const classes: Translated<typeof en.classes> = {
  unavailable: "Nessuna classe da mostrare",
  newClass: "Nuova classe",
  intro:
    "Inserisci i nomi una volta sola. Ogni alunno riceve una tessera, e tutto ciò che assegni alla classe finisce in un unico registro.",
  name: "Nome della classe",
  create: "Crea la classe",
  onlyNames: "Vengono salvati solo i nomi, e nessuno li vede fuori dalla classe.",
  haveCard: "Hai una tessera?",
  pupilCount: (count) => counted(count, "alunno", "alunni"),
  workCount: (count) => counted(count, "attività", "attività"),
  closed: "chiusa",
  lessonIsOpen: "lezione in corso",
  setFor: (count) =>
    `Il compito è assegnato a ${counted(count, "classe", "classi")}. È nella pagina iniziale di ogni alunno e in ogni registro.`,
  closedNote: "Questa classe è chiusa. Il registro resta, ma non accetta altre attività.",
  parts: { markbook: "Registro", pupils: "Alunni", cards: "Tessere", manage: "Gestisci" },
  firstStep:
    "Ora stampa le tessere e distribuiscile. Con la sua, ogni alunno entra da qualsiasi dispositivo.",
  setHomework: "Assegna un compito",
  openLesson: "Apri una lezione",
  backToLesson: "Torna alla lezione",
  whichWords: "Quali parole?",
  noPacks:
    "Non hai ancora un pacchetto di parole. Creane uno dal tuo elenco, oppure usa le parole del gioco.",
  newPack: "Crea un pacchetto",
};

export const list: Translated<typeof en.list> = {
  pupils: "Alunni",
  example: "Un nome per riga, oppure separati da virgole",
  file: "Oppure prendili da un file, ad esempio quello esportato dalla scuola",
  emptyFile: "In questo file non ci sono nomi.",
  copyInstead:
    "Non è possibile leggere un PDF, un’immagine, una pagina web o questo tipo di documento. Copia i nomi e incollali, oppure esporta l’elenco in CSV o .xlsx.",
  parting: "Un nuovo nome inizia",
  partings: {
    lines: "a ogni riga",
    signs: "dopo ogni virgola o cella",
    spaces: "dopo ogni spazio",
  },
  read: (count) => `${counted(count, "nome letto", "nomi letti")}.`,
  fromColumns: (columns) => `Presi da ${columns}; non viene conservato altro.`,
  twice: (names) =>
    `Più di una volta in elenco: ${names}. Ogni voce riceve una tessera. Se sono alunni diversi, aggiungi un’iniziale per distinguerli.`,
  tooLong: (names) => `Troppo lungo per un solo nome: ${names}`,
};

export const pass: Translated<typeof en.pass> = {
  cannot: "Questo codice non funziona",
  hello: (name) => `Ciao, ${name}!`,
  namesake: (name) => `${name} usa già questo dispositivo. Sei tu?`,
  teachersDevice:
    "Questo dispositivo è usato da chi insegna, e chiunque può aprirne le classi e i resoconti. Dai all’alunno un altro dispositivo, oppure prima disconnettiti in «Profilo».",
  same: "Sì, sono io",
  other: "No, non sono io",
  invited: (name) => `Insegna nella classe ${name}`,
  invitedNote: "Vedrai gli alunni, le loro tessere e i loro voti, e potrai assegnare attività.",
  teachesAlready: "Insegni già in questa classe. Manda questo link a chi insegna con te.",
  ownName: "Il tuo nome, come lo vedono i colleghi",
  accept: "Entra come insegnante",
};

export const own: Translated<typeof en.own> = {
  hello: (name) => `Ciao, ${name}!`,
  joinLesson: "Vai alla lezione",
  shutOut: "La tua tessera qui non funziona più. Usa quella nuova o chiedi all’insegnante.",
  nothingDue: "Non hai compiti.",
  due: (date) => `Entro ${date}`,
  dueToday: "Entro oggi",
  wasDue: (date) => `Era per ${date}`,
  done: "Fatto",
  closed: "Chiuso",
  lessonOn: (date) => `Lezione di ${date}`,
  allWork: (name) => `Tutti i miei lavori in ${name}`,
  notYou: (name) => `Non sei ${name}? Tocca il tuo nome o usa la tua tessera.`,
  nextScans: (name) => `Non sei ${name}? Inquadra la tua tessera o scrivi il codice qui sotto.`,
};

export const cards: Translated<typeof en.cards> = {
  title: "Tessere",
  note: "Se ne stampano otto per pagina. Chi ha una tessera può lavorare a nome di quell’alunno: se una va persa, sostituiscila in «Alunni». Su un tablet condiviso basta un tocco per passare a chiunque l’abbia usato.",
  which: "Mostra",
  all: "Tutte",
  unused: "Non ancora usate",
  howTo: (address) => `Inquadra qui, o vai su ${address} e scrivi:`,
};

export const register: Translated<typeof en.register> = {
  add: "Aggiungi alunni",
  addNow: "Aggiungi alla classe",
  all: "Seleziona tutti",
  none: "Deseleziona tutti",
  tick: "Seleziona gli alunni per spostarli, rimuoverli o dare loro una nuova tessera.",
  edit: (name) => `Modifica ${name}`,
  cardUnused: "tessera non ancora usata",
  isHelped: "con aiuto",
  hasMoved: "ha cambiato classe",
  help: (name) => `Per ${name}, in tutti i compiti`,
  moreTime: "Più tempo",
  moreTimeNote: (days) =>
    `${counted(days, "giorno", "giorni")} in più prima che la consegna sia in ritardo, e il 50% di tempo in più sul timer.`,
  replace: "Sostituisci tessera",
  replaceNote: (names) =>
    `Per ${names}: la vecchia tessera smette di funzionare, come ogni dispositivo che l’ha usata. Il lavoro svolto resta.`,
  replaceNow: "Sì, sostituisci",
  replaced: (names) => `Nuova tessera per ${names}. Stampala da «Tessere».`,
  move: "Sposta in un’altra classe",
  moveNote: (names) =>
    `Per ${names}: la tessera resta valida, e i voti presi finora rimangono in questo registro. In quale classe?`,
  noOtherClass: "Non hai altre classi aperte. Prima creane una.",
  moved: (names) => `Cambio di classe: ${names}`,
  removeNote: (names) =>
    `Elimini ${names} dalla classe, con tutte le risposte e i voti. Non si può annullare.`,
  removed: (names) => `Hai rimosso ${names}`,
};

export const manage: Translated<typeof en.manage> = {
  teachers: "Insegnanti",
  you: "tu",
  owner: "titolare della classe",
  addTeacher: "Aggiungi insegnante",
  addNote:
    "Chi si aggiunge può fare tutto ciò che fai tu, tranne aggiungere insegnanti o eliminare la classe. Poi potrai anche cedere la classe.",
  inviteLink: "Link per l’insegnante",
  inviteNote: (days) =>
    `Mandalo solo a chi insegnerà con te. Vale una sola volta, entro ${counted(days, "giorno", "giorni")}.`,
  newInvite: "Sostituisci il link",
  handOver: "Cedi la classe",
  handOverNote: (name) =>
    `${name} sarà titolare della classe. Tu resti insegnante finché non la lasci.`,
  handOverNow: "Sì, cedi",
  removeNote: (name) =>
    `${name} non vedrà più la classe. Se ha una copia delle tessere, sostituiscile in «Alunni».`,
  yearsEnd: "A fine anno",
  close: "Chiudi la classe",
  closeNote: (days) =>
    `Non si assegna né si consegna più nulla, e il registro resta. Puoi riaprirla. Una classe viene eliminata ${counted(days, "giorno", "giorni")} dopo l’ultimo utilizzo.`,
  delete: "Elimina la classe",
  deleteNote:
    "La classe viene eliminata con tutti i nomi, i compiti e i voti. Non si può annullare.",
  leave: "Lascia la classe",
  leaveNote: "Non vedrai più questa classe. Tutto ciò che hai assegnato vi rimane.",
  leaveNow: "Sì, lascia",
};

export const markbook: Translated<typeof en.markbook> = {
  title: "Registro",
  empty: "I voti compaiono qui quando assegni un compito o tieni una lezione.",
  key: "Il voto è il numero di risposte giuste al primo colpo. La media riguarda le attività concluse. L’andamento dice di quanto gli ultimi voti sono migliori o peggiori dei precedenti.",
  recordKey:
    "Il voto è la percentuale di parole giuste al primo colpo, e la linea mostra i voti in ordine. L’andamento dice di quanto gli ultimi sono migliori o peggiori dei precedenti.",
  current: "Compiti in corso",
  lesson: (name) => `Lezione: ${name}`,
  average: "Media",
  trend: "Andamento",
  late: "Ritardi",
  missing: "Non svolti",
  work: "Attività",
  mark: "Voto",
  classAverage: "Media della classe",
  states: {
    due: "da fare",
    begun: "in corso",
    unfinished: "incompleto",
    missing: "non svolto",
    partial: "solo in parte",
    absent: "assente",
  },
  behind: "In difficoltà",
  nobodyBehind: "Nessuno, al momento.",
  worries: {
    missing: "compiti recenti spesso non svolti",
    below: "voti recenti molto sotto quelli della classe",
    falling: "voti in calo rispetto alla classe",
  },
  hardWords: "Parole che la classe continua a sbagliare",
  hardTimes: (count) => `in ${count} attività`,
  setAgain: "Assegnale di nuovo",
  isSetAgain: "riassegnata",
  areSetAgain: "Sono state tutte riassegnate.",
  againTitle: "Parole da riprovare",
  toPractise: "Parole da ripassare",
};
