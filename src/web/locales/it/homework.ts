import type * as en from "../en/homework.ts";
import { counted, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const teacher: Translated<typeof en.teacher> = {
  title: "Compiti",
  assignTitle: "Nuovo compito",
  intro:
    "Scegli le parole, manda un link e guarda dove la classe ha sbagliato. Non serve nessun account.",
  assignPack: "Da un pacchetto",
  assignBuiltIn: "Con le parole del gioco",
  name: "Titolo",
  due: "Scadenza",
  wordsOf: (count, all) =>
    count === all
      ? `${counted(all, "parola,", "parole, ognuna")} con il suo indizio, se ne ha uno.`
      : `${counted(count, "voce", "voci")} su ${all} ${plural(count, "è adatta", "sono adatte")} a questo gioco.`,
  noClue: (words) => `Si giocano senza indizio: ${words}`,
  noClueSpoken: (words) =>
    `Le parole senza indizio vengono lette ad alta voce, oppure mostrate e coperte su un dispositivo senza voce. Aggiungi una frase a quelle che suonano uguali. Senza indizio: ${words}`,
  leftOut: (game, entries) => `Queste non sono adatte a ${game}, quindi restano fuori: ${entries}`,
  onlyAGame: (game) =>
    `${game} guida gli alunni verso ogni parola e non chiede accenti né articoli. Per verificare l’ortografia, scegli Dettato.`,
  needsPack: (game) => `${game} non ha parole sue. Scegli un pacchetto e premi «Assegna».`,
  choosePack: "Scegli un pacchetto",
  forOnePupil: (name) => `Solo per ${name}, in questo compito`,
  ownDue: "La sua scadenza",
  overTime: "Tutti i suoi voti",
  wordsAreFixed:
    "Una modifica successiva al pacchetto non cambia il compito. Puoi correggere o togliere una parola nel resoconto.",
  forAnyone: "Senza una classe, può farlo chiunque abbia il link, con qualsiasi nome.",
  forClasses: "Compare nella pagina iniziale di ogni alunno e finisce nel registro.",
  classesNote: "Per gli stessi alunni tutto l’anno, con tessere e registro:",
  onTheirHomePage: (name) =>
    `È nella pagina iniziale di ogni alunno della classe ${name}, quindi non serve un link. Non entra nessun altro.`,
  lessonOn: (date) => `Lezione: ${date}`,
  setAsHomework: "Dai le parole per compito",
  deleteLessonNote:
    "La lezione viene tolta dal registro, con tutte le risposte. Non si può annullare.",
  excuse: "Segna come assente",
  excuseNote: (name) =>
    `Le risposte date come ${name} in questa lezione vengono eliminate, e non riceve alcun voto.`,
  dueStays: (date) => `La scadenza resta invariata: ${date}.`,
  mend: (word) => `Correggi o togli ${word}`,
  word: "Parola",
  clue: "Indizio",
  correctNote:
    "Le risposte date qui vengono rivalutate, quindi una con la vecchia grafia può perdere il punto. Il pacchetto e le stesse parole assegnate a un’altra classe non cambiano.",
  correct: "Salva la correzione",
  drop: "Togli la parola",
  dropNote: (word) =>
    `La parola ${word} non viene più chiesta e non conta più in nessun voto. Non si può annullare.`,
  dropNow: "Sì, togli",
  tidy: "Unisci o rimuovi",
  tidyNote: "Seleziona due voci dello stesso alunno per unirle, o quante ne vuoi per rimuoverle.",
  merge: "Unisci",
  mergeNote: (names) =>
    `${names} diventano una sola persona, su entrambi i dispositivi. Per ogni parola conta la prima risposta. Non si può annullare.`,
  mergeNow: "Sì, unisci",
  removeSeveralNote: (names) => `Elimini ${names} dal resoconto, con tutte le mosse giocate.`,
  create: "Crea il compito",
  forPupils: "Per i tuoi alunni",
  code: "Codice del compito",
  link: "Link del compito",
  done: (count, all) => `${counted(count, "consegnato", "consegnati")} su ${all}`,
  closed: "Chiuso",
  closedNote:
    "Finché non lo chiudi, le consegne dopo la scadenza sono accettate e segnate in ritardo.",
  copy: "Copia per un’altra classe",
  delete: "Elimina",
  deleteNote: "Il compito viene eliminato con tutti i nomi e le mosse. Non si può annullare.",
  deleteNow: "Sì, elimina",
  reset: "Azzera",
  resetNote: (name) =>
    `${name} ricomincia da capo, e tutte le sue mosse in questo compito vengono eliminate.`,
  resetNow: "Sì, azzera",
  remove: "Rimuovi",
  removeNote: (name) => `${name} esce dal resoconto, e tutte le sue mosse vengono eliminate.`,
  pastDue: (date) =>
    `La scadenza (${date}) è passata: le consegne successive sono segnate in ritardo.`,
};

export const pupil: Translated<typeof en.pupil> = {
  unavailable: "Nessun compito da mostrare",
  due: (date) => `Entro ${date}`,
  scanCard: "Questo è per una classe. Inquadra la tua tessera o scrivi il codice.",
  otherName: (name) => `Quel nome qui non si può usare, quindi sei ${name}.`,
  tellTeacher:
    "Di’ all’insegnante che sei tu. Se hai iniziato su un altro dispositivo, può unire i due lavori.",
  begun: "Compiti che hai iniziato",
  teacherSees: "L’insegnante vede come te la cavi.",
  next: "Avanti",
  offline: "Sei offline. La tua mossa è salva e verrà inviata.",
  notYou: (name) => `Non sei ${name}?`,
  right: (count, all) => `${count} su ${all} ${plural(count, "giusta", "giuste")} al primo colpo`,
  foundInTheEnd: (count, all) =>
    `Alla fine ne hai ${plural(count, "trovata", "trovate")} ${count} su ${all}.`,
  handedIn: "L’insegnante ha il tuo risultato.",
  handedInLate: "L’insegnante ha il tuo risultato, segnato in ritardo.",
  wasClosed: "Questo compito è chiuso.",
  timed: (minutes) =>
    `Hai ${counted(minutes, "minuto", "minuti")} per tutte le parole, da quando premi «Inizia».`,
};

export const report: Translated<typeof en.report> = {
  title: "Resoconto",
  none: "Nessun resoconto da mostrare",
  words: "Parole, dalla più difficile",
  noWords: "Ogni parola compare qui una volta conclusa.",
  missedBy: (count, all) => `mancata da ${count} su ${all}`,
  foundBy: (count) => `${count} di loro ${plural(count, "l’ha", "l’hanno")} trovata dopo`,
  countsFirstTries: {
    rows: "Una parola conta come mancata se non era giusta alla prima riga.",
    mistakes:
      "Una frase conta come mancata, a meno che sia risolta senza lettere o tentativi sbagliati.",
    tries: "Una parola conta come mancata se la prima risposta non era giusta.",
  },
  wrongAnswers: (list) => `Errori al primo tentativo: ${list}`,
  slips: { accent: "accento", article: "articolo", case: "maiuscole" },
  hiddenWord: (number) => `Parola ${number}`,
  youPlayed:
    "Hai giocato anche tu, quindi le parole che non hai trovato sono nascoste. Potrai mostrarle a fine gara.",
  playMissed: "Gioca le più mancate",
  assignMissed: "Dalle per compito",
  mostMissedOf: (name) => `Le più mancate: ${name}`,
  pupils: "Alunni",
  pupil: "Nome",
  state: "Stato",
  states: { "not-begun": "da fare", begun: "in corso", done: "fatto", absent: "assente" },
  late: "in ritardo",
  adapted: "parole chieste in altro modo",
  notBegunCount: (count) => `Da iniziare: ${count}`,
  nobodyYet: "Gli alunni compaiono qui appena iniziano.",
  noBoards: "Non è stata ancora giocata nessuna parola.",
  firstTry: "Giuste al primo colpo",
  inTheEnd: "Trovate alla fine",
  columns: { right: "Giuste", outOf: "Su", perCent: "Percentuale", finishedAt: "Finito il" },
  cells: { right: "giusta al primo colpo", missed: "non trovata" },
  foundLater: "trovata alla fine",
  missed: "mancata",
  notReached: "non raggiunta",
  foundWith: {
    rows: (count) => `trovata in ${counted(count, "riga", "righe")}`,
    mistakes: (count) => `trovata con ${counted(count, "errore", "errori")}`,
    tries: (count) => `giusta al tentativo ${count}`,
  },
  print: "Stampa",
};

export const practice: Translated<typeof en.practice> = {
  title: "Ripasso",
  game: "Ripassa con",
  misses: "Ripassa gli errori",
  missesOf: (name) => `Errori: ${name}`,
  left: (count) => `Ancora ${count}`,
  doneForToday: "Per oggi hai finito",
  known: (count, all) => `Ne sai ${count} su ${all}`,
  comesBack: (date) => `La prossima parola torna ${date}.`,
  more: (count) => `Impara ${counted(count, "parola nuova", "parole nuove")}`,
};

export const privacy: Translated<typeof en.privacy> = {
  title: "Privacy",
  heading: "Che cosa sa questo server",
  what: "Che cosa viene salvato",
  stored:
    "Per compiti e stanze: le parole, il nome indicato da ogni giocatore e ogni mossa con il suo orario.",
  person:
    "Per te, appena giochi o crei qualcosa: nome, pacchetti di parole, partite, ripasso e opzioni e, per ogni tuo dispositivo, il tipo di browser e i giorni in cui si è collegato.",
  notStored:
    "Non ci sono account, indirizzi e-mail né terze parti, e gli indirizzi di rete non vengono salvati. Un solo cookie permette a questo server di riconoscere il tuo dispositivo, e non serve ad altro.",
  ownReaders: "I tuoi pacchetti, le partite e il ripasso compaiono solo sui tuoi dispositivi.",
  personKept: (days) =>
    `Il tuo profilo e tutti i tuoi dati vengono eliminati ${counted(days, "giorno", "giorni")} dopo la tua ultima visita.`,
  ownRemoval:
    "In «Profilo» puoi tenere i dati solo sul tuo dispositivo, disconnettere un dispositivo o eliminare tutto ciò che ti riguarda.",
  noServer:
    "Questa copia funziona senza server. Le tue partite e tutto ciò che crei restano nel tuo browser.",
  who: "Chi lo vede",
  readers:
    "L’insegnante vede i risultati del suo compito, e ogni alunno vede i propri. Nomi e punteggi di una stanza sono visibili a chiunque ne abbia il codice. Chi gestisce il server può leggerne il database.",
  howLong: "Per quanto tempo",
  kept: (homework, rooms) =>
    `Un compito viene eliminato ${counted(homework, "giorno", "giorni")} dopo la scadenza, o dopo l’ultima mossa se è successiva. Una stanza viene eliminata ${counted(rooms, "giorno", "giorni")} dopo l’ultima volta che era aperta.`,
  leagues:
    "Una lega salva il nome di ogni membro e i suoi tentativi nei giochi del giorno, visibili solo ai membri. Se la lasci, i tuoi risultati vengono eliminati. Una lega viene eliminata da chi la gestisce, oppure un anno dopo l’ultimo utilizzo.",
  rated:
    "Le gare classificate salvano il tuo nome, il tuo rating e il tuo bilancio contro ogni rivale, finché il tuo profilo viene conservato. I rivali e chiunque abbia il link di un’arena vedono il tuo nome, e la classifica lo mostra solo se lo scegli tu. Un’arena viene eliminata da chi l’ha creata, oppure un anno dopo l’ultima edizione.",
  classStored:
    "Una classe salva i nomi di insegnanti e alunni, la tessera di ogni alunno, gli eventuali aiuti che riceve e le risposte date nei compiti e nelle lezioni. Di un file con l’elenco della classe, solo i nomi lasciano il dispositivo dell’insegnante.",
  classReaders:
    "I suoi insegnanti vedono tutto questo, ma nessun’altra partita degli alunni. Ogni alunno vede il proprio lavoro e, in una lezione, nomi e punteggi dei presenti. Nessun altro vede i nomi, tranne nei dieci minuti in cui l’insegnante apre la porta di una lezione.",
  classKept: (days) =>
    `Una classe viene eliminata ${counted(days, "giorno", "giorni")} dopo l’ultimo utilizzo, oppure dall’insegnante. Rimuovere un alunno elimina subito il suo nome e il suo lavoro, e le sue mosse in una lezione in corso quando questa finisce.`,
  operator: "Chi gestisce questo server",
  unjoined:
    "Ciò in cui nessuno è entrato o ha giocato viene eliminato prima: una stanza, un compito o un’arena dopo una settimana, una lega dopo un mese e una classe dopo quattro mesi.",
  howToRemove: "Come eliminarlo",
  removal:
    "Per i compiti che hai consegnato, chiedi all’insegnante. Rimuovere un alunno elimina subito le sue mosse, ed eliminare il compito cancella tutto, nomi compresi. I backup sono nelle mani di chi gestisce il server.",
};
