import type * as en from "../en/me.ts";
import { isolate } from "../format.ts";
import type { Translated } from "../translated.ts";

export const me: Translated<typeof en.me> = {
  title: "Profilo",
  joined: "Questo dispositivo è stato aggiunto.",
  signedOut: "La sessione è chiusa, e su questo dispositivo non resta nulla di tuo.",
  deleted: "È stato eliminato tutto, dal server e da questo dispositivo.",
  state: {
    saving: "Verifica con il server…",
    saved: "Le tue partite, i pacchetti e le opzioni sono salvati anche su questo server.",
    nothingYet:
      "Appena giochi o crei qualcosa, questo server lo conserva per te. Non serve un account.",
    waiting:
      "Il server non è raggiungibile. Le tue modifiche restano qui e verranno inviate appena possibile.",
    deviceOnly: "Le tue partite, i pacchetti e le opzioni sono solo su questo dispositivo.",
  },
  devices: {
    title: "I tuoi dispositivi",
    intro: "Ritrova pacchetti, partite, compiti e leghe sul telefono o su un altro computer.",
    unknown: "Un browser",
    thisOne: "Questo dispositivo",
    seen: (date) => `Ultimo utilizzo: ${date}`,
    since: (moment) => `Aggiunto il giorno ${moment}`,
    add: "Aggiungi dispositivo",
    haveCode:
      "Usi già Doedle altrove? Crea lì un codice e scrivilo nella casella della pagina iniziale.",
    how: (address) =>
      `Sull’altro dispositivo apri ${address} e scrivi questo codice in «Hai un codice?», oppure inquadra il codice QR.`,
    codeNote:
      "Vale una sola volta, entro dieci minuti. Chi lo usa entra a nome tuo, quindi non mostrarlo a nessuno.",
    runOut: "Questo codice è scaduto.",
    newCode: "Crea un nuovo codice",
    added: (device) => `Dispositivo aggiunto: ${device}.`,
    done: "Fatto",
    signOut: "Disconnetti",
    onlyCopy:
      "Non tieni una copia sul server, quindi prima esporta partite e pacchetti da quel dispositivo.",
    endsRecovery:
      "Potrebbe conoscere il tuo codice di recupero, che quindi smette di funzionare. Dopo creane uno nuovo.",
    signOutNote: (device) =>
      `${device} non potrà più agire a nome tuo. I tuoi dati verranno rimossi da quel dispositivo alla prossima apertura di Doedle, compresi quelli non ancora inviati.`,
  },
  recovery: {
    title: "Codice di recupero",
    intro:
      "Ti fa rientrare se perdi tutti i tuoi dispositivi, o se cambia l’indirizzo di questo server.",
    offer:
      "Ora qui altre persone contano su di te. Con un codice di recupero puoi rientrare anche se perdi questo dispositivo.",
    has: "Hai un codice di recupero. Se l’hai perso o qualcun altro l’ha visto, sostituiscilo.",
    make: "Crea il codice",
    later: "Non ora",
    replace: "Sostituisci il codice",
    replaceNote: "Ricevi un nuovo codice di recupero, e quello vecchio smette di funzionare.",
    replaceNow: "Sì, sostituisci",
    sheetTitle: (name) =>
      name ? `Codice di recupero Doedle per ${isolate(name)}` : "Codice di recupero Doedle",
    how: (address) =>
      `Apri ${address} su un dispositivo qualsiasi e scrivi questo codice in «Hai un codice?».`,
    secret: "Chi ce l’ha può agire a nome tuo, quindi tienilo al sicuro.",
    shownOnce: "Stampalo o salvalo ora. Non potrà più essere mostrato.",
    print: "Stampa",
    save: "Salva",
  },
  people: {
    title: "Chi usa questo dispositivo",
    intro:
      "Possono usarlo più persone, ognuna con le sue partite, il suo ripasso e i suoi compiti.",
    add: "Aggiungi qualcuno",
    addNote:
      "Questa persona inizia senza nulla di tuo. Chiunque usi il dispositivo può passare da una persona all’altra.",
    theirName: "Il suo nome",
    nameTaken: "Qui c’è già qualcuno con questo nome. Aggiungi una lettera del cognome.",
    addNow: "Aggiungi",
    signOut: "Esci dal dispositivo",
    signOutNote:
      "Tutti i tuoi dati vengono rimossi da questo dispositivo. Restano sul server, e li ritrovi con un codice da un altro dispositivo o con il tuo codice di recupero.",
    signOutLast:
      "Questo è il tuo unico dispositivo e non hai un codice di recupero, quindi non potresti più ritrovare i tuoi dati. Crea prima un codice di recupero, a meno che tu non voglia lasciarli per sempre.",
    signOutLoses:
      "Tutti i tuoi dati vengono rimossi da questo dispositivo, e il server non li ha tutti. Se vuoi tenerli, prima esportali.",
    signOutNow: "Sì, disconnetti",
  },
  joining: {
    cannot: "Il codice non ha funzionato",
    unnamed: "una persona senza nome",
    title: (name) => `Questo codice è di ${name}`,
    intro:
      "Continua solo se sei tu. Questo dispositivo avrà gli stessi pacchetti, partite, compiti e leghe di questi:",
    keepsNoData:
      "Continua solo se sei tu. Non tieni partite né pacchetti sul server, quindi questo dispositivo condividerà solo compiti, leghe e stanze con questi:",
    alreadyHere:
      "Questa persona è già su questo dispositivo. Usa il codice sull’altro tuo dispositivo.",
    join: "Sono io",
    shared: "Sono io, su un dispositivo condiviso",
    sharedNote: "Ogni pagina mostrerà il tuo nome, così ti ricordi di uscire.",
    usedBy: (name) => `Al momento questo dispositivo è usato da ${name}.`,
    hasData: "Questo dispositivo ha già dei dati suoi.",
    merge: "Sono io: unisci i dati",
    mergeNote: (name) =>
      `Ciò che c’è qui passa a ${name}, insieme agli altri dispositivi che lo condividono. Non si può annullare.`,
    apart: "Sono io: tienili separati",
    apartNote: (name) =>
      `Per un dispositivo condiviso. Si aggiunge ${name} come altro profilo, e ciò che c’è qui resta com’è.`,
    working: "Caricamento dei tuoi dati…",
  },
  privacy: {
    title: "Privacy",
    page: "Che cosa sa questo server",
    deviceOnlyNote: "Per stanze, compiti e leghe serve comunque il server.",
    deviceOnlyWarning:
      "Il server elimina la sua copia di partite, pacchetti, ripasso e opzioni. Ogni tuo dispositivo tiene ciò che ha, ma non si sincronizza più con gli altri. Se un browser svuota la memoria, quei dati vanno persi.",
    deviceOnlyNow: "Sì, elimina la copia",
    delete: "Elimina tutti i miei dati",
    deleteNote:
      "Partite, rating, pacchetti, ripasso, opzioni e nome vengono eliminati dal server e da tutti i tuoi dispositivi. Non si può annullare, quindi esporta ciò che vuoi tenere.",
    homeworkGoes: (titles) =>
      `I compiti che hai assegnato vengono eliminati, con i risultati dei tuoi alunni: ${titles}.`,
    classesGo: (names) => `Queste classi vengono eliminate, con tutti i voti: ${names}.`,
    classesStay: (names) => `Queste classi restano agli altri insegnanti: ${names}.`,
    leaguesGo: (titles) => `Le leghe in cui ci sei solo tu vengono eliminate: ${titles}.`,
    leaguesPass: (titles) =>
      `Le leghe che gestisci passano a chi ne fa parte da più tempo, senza i tuoi risultati: ${titles}.`,
    leaguesLeft: (titles) =>
      `Lasci queste leghe, e i tuoi risultati al loro interno vengono eliminati: ${titles}.`,
    whatStays:
      "I compiti che hai consegnato restano all’insegnante, e il tuo nome e le tue mosse in una stanza restano finché la stanza non viene eliminata.",
    sharedStays:
      "Se un’altra persona o un altro dispositivo ha accesso a qualcosa con uno dei tuoi vecchi link con chiave, lo conserva.",
    deleteNow: "Sì, elimina tutto",
  },
};
