import type * as en from "../en/homework.ts";
import { counted, formatNumber } from "../format.ts";
import type { Translated } from "../translated.ts";

export const teacher: Translated<typeof en.teacher> = {
  title: "Läxor",
  assignTitle: "Ny läxa",
  intro: "Välj ord, skicka en länk och se vad klassen missade. Ingen behöver ett konto.",
  assignPack: "Från ett paket",
  assignBuiltIn: "Med inbyggda ord",
  name: "Rubrik",
  due: "Sista dag",
  wordsOf: (count, all) =>
    count === all
      ? `${formatNumber(all)} ord, med ledtråd där det finns en.`
      : `${count} av ${counted(all, "post", "poster")} passar det här spelet.`,
  noClue: (words) => `Eleverna får ingen ledtråd till: ${words}`,
  noClueSpoken: (words) =>
    `Ord utan ledtråd läses upp, eller visas och döljs på en enhet utan röst. Ge ord som låter lika en mening. Utan ledtråd: ${words}`,
  leftOut: (game, entries) => `De här passar inte i ${game} och tas inte med: ${entries}`,
  onlyAGame: (game) =>
    `${game} leder eleverna fram till varje ord och kräver inte accenter eller artiklar. Välj Stava för att testa stavning.`,
  needsPack: (game) => `${game} har inga inbyggda ord. Välj ett paket och tryck på Ge i läxa.`,
  choosePack: "Välj ett paket",
  forOnePupil: (name) => `Bara för ${name}, i den här läxan`,
  ownDue: "Elevens sista dag",
  overTime: "Alla elevens resultat",
  wordsAreFixed:
    "Senare ändringar i paketet påverkar inte läxan. Du kan rätta eller stryka ett ord i läxans rapport.",
  forAnyone: "Utan klass kan alla som har länken göra den, under vilket namn som helst.",
  forClasses: "Den syns på varje elevs startsida och hamnar i resultatlistan.",
  classesNote: "För samma elever hela läsåret, med kort och resultatlista:",
  onTheirHomePage: (name) =>
    `Den finns på startsidan hos varje elev i ${name}, så de behöver ingen länk. Ingen annan kommer in.`,
  lessonOn: (date) => `Lektion ${date}`,
  setAsHomework: "Ge orden i läxa",
  deleteLessonNote:
    "Lektionen tas bort från resultatlistan, med alla svar. Det går inte att ångra.",
  excuse: "Räkna som frånvarande",
  excuseNote: (name) =>
    `Svaren som har getts som ${name} på den här lektionen raderas, och eleven får inget resultat för den.`,
  dueStays: (date) => `Sista dag är fortfarande ${date}.`,
  mend: (word) => `Rätta eller stryk ${word}`,
  word: "Ord",
  clue: "Ledtråd",
  correctNote:
    "Svaren här rättas om, så ett svar med den gamla stavningen kan förlora sin poäng. Paketet, och samma ord hos en annan klass, ändras inte.",
  correct: "Spara rättelsen",
  drop: "Stryk ordet",
  dropNote: (word) =>
    `${word} förhörs inte längre och räknas bort från alla elevers resultat. Det går inte att ångra.`,
  dropNow: "Ja, stryk det",
  tidy: "Slå ihop eller ta bort",
  tidyNote:
    "Markera två rader för samma barn för att slå ihop dem, eller hur många du vill för att ta bort dem.",
  merge: "Slå ihop",
  mergeNote: (names) =>
    `${names} blir en enda elev, på båda enheterna. För varje ord räknas det första svaret. Det går inte att ångra.`,
  mergeNow: "Ja, slå ihop",
  removeSeveralNote: (names) => `${names} raderas från rapporten, med allt som har spelats.`,
  create: "Skapa läxa",
  forPupils: "Till dina elever",
  code: "Läxkod",
  link: "Läxlänk",
  done: (count, all) => `Klara: ${count} av ${all}`,
  closed: "Stängd",
  closedNote: "Tills du stänger läxan tas svar emot även efter sista dagen och markeras som sena.",
  copy: "Kopiera till en annan klass",
  delete: "Radera",
  deleteNote: "Läxan raderas med alla namn och drag. Det går inte att ångra.",
  deleteNow: "Ja, radera",
  reset: "Nollställ",
  resetNote: (name) => `Allt som ${name} har spelat i den här läxan raderas, och eleven börjar om.`,
  resetNow: "Ja, nollställ",
  remove: "Ta bort",
  removeNote: (name) => `${name} tas bort från rapporten, och allt eleven har spelat raderas.`,
  pastDue: (date) => `Den ${date} har passerat, så allt som görs efter det markeras som sent.`,
};

export const pupil: Translated<typeof en.pupil> = {
  unavailable: "Ingen läxa att visa",
  due: (date) => `Senast ${date}`,
  scanCard: "Det här är för en klass. Skanna ditt kort, eller skriv koden.",
  otherName: (name) => `Det namnet går inte att använda här, så du heter ${name}.`,
  tellTeacher:
    "Säg till din lärare att det är du. Om du började på en annan enhet kan läraren slå ihop de två.",
  begun: "Läxor som du har börjat på",
  teacherSees: "Din lärare ser hur det går.",
  next: "Nästa",
  offline: "Ingen anslutning. Ditt drag är sparat och skickas senare.",
  notYou: (name) => `Inte ${name}?`,
  right: (count, all) => `${count} av ${all} rätt på första försöket`,
  foundInTheEnd: (count, all) => `Till slut klarade du ${count} av ${all}.`,
  handedIn: "Din lärare har fått ditt resultat.",
  handedInLate: "Din lärare har fått ditt resultat, markerat som sent.",
  wasClosed: "Den här läxan är stängd.",
  timed: (minutes) =>
    `Från Starta har du ${counted(minutes, "minut", "minuter")} på dig för alla ord.`,
};

export const report: Translated<typeof en.report> = {
  title: "Rapport",
  none: "Ingen rapport att visa",
  words: "Ord, svårast först",
  noWords: "Varje ord hamnar här när det är färdigspelat.",
  missedBy: (count, all) => `${count} av ${all} missade`,
  foundBy: (count) => `${count} av dem klarade det senare`,
  countsFirstTries: {
    rows: "Ett ord räknas som missat om det inte var rätt på första raden.",
    mistakes:
      "En fras räknas som missad om den inte löstes utan en enda felaktig bokstav eller gissning.",
    tries: "Ett ord räknas som missat om det första svaret inte var rätt.",
  },
  wrongAnswers: (list) => `Fel på första försöket: ${list}`,
  slips: { accent: "accent", article: "artikel", case: "stor bokstav" },
  hiddenWord: (number) => `Ord ${number}`,
  youPlayed:
    "Du spelade själv, så orden du inte klarade är dolda. Du kan visa dem när matchen är slut.",
  playMissed: "Spela de mest missade",
  assignMissed: "Ge dem i läxa",
  mostMissedOf: (name) => `Mest missade: ${name}`,
  pupils: "Elever",
  pupil: "Elev",
  state: "Status",
  states: { "not-begun": "inte börjat", begun: "pågår", done: "klar", absent: "frånvaro" },
  late: "sen",
  adapted: "förhörs på annat sätt",
  notBegunCount: (count) => `Inte börjat: ${count}`,
  nobodyYet: "Eleverna syns här när de börjar.",
  noBoards: "Inget ord har spelats än.",
  firstTry: "Rätt på första försöket",
  inTheEnd: "Lösta till slut",
  columns: { right: "Rätt", outOf: "Av", perCent: "Procent", finishedAt: "Klar den" },
  cells: { right: "rätt på första försöket", missed: "inte löst" },
  foundLater: "löst till slut",
  missed: "missat",
  notReached: "inte nått",
  foundWith: {
    rows: (count) => `löst på ${counted(count, "rad", "rader")}`,
    mistakes: (count) => `löst med ${count} fel`,
    tries: (count) => `rätt på försök ${count}`,
  },
  print: "Skriv ut",
};

export const practice: Translated<typeof en.practice> = {
  title: "Övning",
  game: "Öva med",
  misses: "Öva på mina missar",
  missesOf: (name) => `Missar: ${name}`,
  left: (count) => `${count} kvar`,
  doneForToday: "Klart för i dag",
  known: (count, all) => `Du kan ${count} av ${all}`,
  comesBack: (date) => `Nästa ord kommer tillbaka ${date}.`,
  more: (count) => `Lär dig ${counted(count, "nytt ord", "nya ord")}`,
};

export const privacy: Translated<typeof en.privacy> = {
  title: "Integritet",
  heading: "Det här vet servern",
  what: "Vad som sparas",
  stored:
    "För läxor och rum: orden, namnet som varje spelare anger och varje drag med sin tidpunkt.",
  person:
    "För dig, när du har spelat eller skapat något: ditt namn, dina ordpaket, spel, övningar och inställningar, och för varje enhet typen av webbläsare och vilka dagar den har varit här.",
  notStored:
    "Det finns inga konton, e-postadresser eller tredje parter, och nätverksadresser sparas inte. En enda kaka gör att servern känner igen din enhet, och den används inte till något annat.",
  ownReaders: "Dina paket, spel och övningar visas bara på dina egna enheter.",
  personKept: (days) =>
    `Du och alla dina saker raderas ${counted(days, "dag", "dagar")} efter ditt senaste besök.`,
  ownRemoval:
    "Under ”Jag” kan du välja att spara dina data bara på din enhet, logga ut en enhet eller radera allt om dig.",
  noServer:
    "Den här kopian körs utan server. Allt du spelar eller skapar stannar i din webbläsare.",
  who: "Vem som ser det",
  readers:
    "Läraren ser läxans resultat, och varje elev ser sina egna. Namn och poäng i ett rum syns för alla som har koden. Den som driver servern kan läsa databasen.",
  howLong: "Hur länge",
  kept: (homework, rooms) =>
    `En läxa raderas ${counted(homework, "dag", "dagar")} efter sista dagen, eller efter det sista draget om det kom senare. Ett rum raderas ${counted(rooms, "dag", "dagar")} efter att det senast var öppet.`,
  leagues:
    "En liga sparar varje medlems namn och gissningar i dagens pussel, och bara medlemmarna ser dem. Om du lämnar ligan raderas dina resultat. En liga raderas av den som leder den, eller ett år efter att den senast användes.",
  rated:
    "Rankade matcher sparar ditt namn, din rating och dina resultat mot varje motståndare, lika länge som dina andra data. Motståndare och alla som har länken till en arena ser ditt namn, och topplistan visar det bara om du väljer det. En arena raderas av den som skapade den, eller ett år efter att den senast hölls.",
  classStored:
    "En klass sparar lärarnas och elevernas namn, varje elevs kort, eventuellt stöd som en elev får och svaren i läxor och lektioner. Från en fil med en klasslista är det bara namnen som lämnar lärarens enhet.",
  classReaders:
    "Klassens lärare ser allt detta, men inget annat som en elev spelar. En elev ser sitt eget arbete, och på en lektion namn och poäng för dem som är med. Ingen annan ser något namn, utom när läraren öppnar dörren till en lektion i tio minuter.",
  classKept: (days) =>
    `En klass raderas av sin lärare, eller ${counted(days, "dag", "dagar")} efter att den senast användes. När en elev tas bort raderas elevens namn och arbete direkt, och dragen i en pågående lektion när den tar slut.`,
  operator: "Vem som driver servern",
  unjoined:
    "Det som ingen har gått med i eller spelat raderas tidigare: ett rum, en läxa eller en arena efter en vecka, en liga efter en månad och en klass efter fyra månader.",
  howToRemove: "Så tas det bort",
  removal:
    "Be läraren om det gäller en läxa som du har lämnat in. När en elev tas bort raderas elevens drag direkt, och när läxan raderas försvinner allt, även namnen. Säkerhetskopior sköts av den som driver servern.",
};
