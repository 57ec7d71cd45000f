import type * as en from "../en/homework.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const teacher: Translated<typeof en.teacher> = {
  title: "Lektier",
  assignTitle: "Ny lektie",
  intro: "Giv ord for, send et link, og se, hvad klassen missede. Ingen behøver en konto.",
  assignPack: "Fra en pakke",
  assignBuiltIn: "Med indbyggede ord",
  name: "Titel",
  due: "Frist",
  wordsOf: (count, all) =>
    `${count === all ? `${counted(all, "ord", "ord")}, hvert med sin ledetråd, hvis det har en.` : `${count} af de ${all} opslag passer til dette spil.`}`,
  noClue: (words) => `Eleverne får ingen ledetråd til: ${words}`,
  noClueSpoken: (words) =>
    `Ord uden ledetråd læses op, eller de vises og dækkes til på en enhed uden stemme. Giv ord, der lyder ens, en sætning. Uden ledetråd: ${words}`,
  leftOut: (game, entries) => `${game} kan ikke bruge disse, så de udelades: ${entries}`,
  onlyAGame: (game) =>
    `${game} leder eleverne frem til hvert ord og kræver ikke accenter eller artikler. Vælg Diktat for at teste stavning.`,
  needsPack: (game) => `${game} har ingen indbyggede ord. Vælg en pakke, og tryk på Giv for.`,
  choosePack: "Vælg en pakke",
  forOnePupil: (name) => `Kun for ${name}, i denne lektie`,
  ownDue: "Elevens frist",
  overTime: "Alle elevens resultater",
  wordsAreFixed:
    "Senere ændringer i pakken kommer ikke med i lektien. Du kan rette eller fjerne et ord i dens rapport.",
  forAnyone: "Uden en klasse kan alle med linket lave den, under et hvilket som helst navn.",
  forClasses: "Den vises på hver elevs forside og kommer i resultatlisten.",
  classesNote: "Til de samme elever hele året, med kort og resultatliste:",
  onTheirHomePage: (name) =>
    `Den står på forsiden hos hver elev i ${name}, så de behøver intet link. Ingen andre kan komme ind.`,
  lessonOn: (date) => `Time ${date}`,
  setAsHomework: "Giv ordene for som lektie",
  deleteLessonNote: "Det fjerner timen fra resultatlisten med alle svar. Det kan ikke fortrydes.",
  excuse: "Notér fravær",
  excuseNote: (name) =>
    `De svar, der er givet som ${name} i denne time, slettes, og eleven får intet resultat for den.`,
  dueStays: (date) => `Fristen er stadig ${date}.`,
  mend: (word) => `Ret eller fjern ${word}`,
  word: "Ord",
  clue: "Ledetråd",
  correctNote:
    "Svarene her bedømmes igen, så et svar med den gamle stavemåde kan miste sit point. Pakken og de samme ord hos en anden klasse ændres ikke.",
  correct: "Gem rettelsen",
  drop: "Fjern ordet",
  dropNote: (word) =>
    `Der spørges ikke længere om ${word}, og det udgår af alle elevers resultat. Det kan ikke fortrydes.`,
  dropNow: "Ja, fjern det",
  tidy: "Slå sammen eller fjern",
  tidyNote:
    "Vælg to rækker for samme barn for at slå dem sammen, eller så mange, du vil, for at fjerne dem.",
  merge: "Slå sammen",
  mergeNote: (names) =>
    `${names} bliver til én elev på begge enheder. For hvert ord tæller det første svar. Det kan ikke fortrydes.`,
  mergeNow: "Ja, slå sammen",
  removeSeveralNote: (names) => `Det sletter ${names} fra rapporten med alt, hvad der er spillet.`,
  create: "Opret lektie",
  forPupils: "Til dine elever",
  code: "Lektiens kode",
  link: "Link til lektien",
  done: (count, all) => `${count} af ${all} færdige`,
  closed: "Lukket",
  closedNote: "Indtil du lukker den, tages arbejde efter fristen imod og markeres som sent.",
  copy: "Kopiér til en anden klasse",
  delete: "Slet",
  deleteNote: "Det sletter lektien med alle navne og træk. Det kan ikke fortrydes.",
  deleteNow: "Ja, slet",
  reset: "Nulstil",
  resetNote: (name) =>
    `Alt, hvad ${name} har spillet i denne lektie, slettes, og der begyndes forfra.`,
  resetNow: "Ja, nulstil",
  remove: "Fjern",
  removeNote: (name) => `${name} forsvinder fra rapporten, og alt spillet slettes.`,
  pastDue: (date) => `${date} er passeret, så alt arbejde derefter markeres som sent.`,
};

export const pupil: Translated<typeof en.pupil> = {
  unavailable: "Ingen lektie at vise",
  due: (date) => `Frist ${date}`,
  scanCard: "Det her er til en klasse. Scan dit kort, eller skriv koden.",
  otherName: (name) => `Det navn kan ikke bruges her, så du hedder ${name}.`,
  tellTeacher:
    "Sig til din lærer, at det er dig. Begyndte du på en anden enhed, kan læreren slå de to sammen.",
  begun: "Lektier, du er begyndt på",
  teacherSees: "Din lærer ser, hvordan det går.",
  next: "Næste",
  offline: "Ingen forbindelse. Dit træk er gemt og bliver sendt.",
  notYou: (name) => `Ikke ${name}?`,
  right: (count, all) => `${count} af ${all} rigtige i første forsøg`,
  foundInTheEnd: (count, all) => `Du fandt ${count} af ${all} til sidst.`,
  handedIn: "Din lærer har dit resultat.",
  handedInLate: "Din lærer har dit resultat, markeret som sent.",
  wasClosed: "Denne lektie er lukket.",
  timed: (minutes) =>
    `Du har ${counted(minutes, "minut", "minutter")} til alle ordene, fra du starter.`,
};

export const report: Translated<typeof en.report> = {
  title: "Rapport",
  none: "Ingen rapport at vise",
  words: "Ord, de sværeste først",
  noWords: "Hvert ord kommer her, når det er slut.",
  missedBy: (count, all) => `misset af ${count} ud af ${all}`,
  foundBy: (count) => `${count} af dem fandt det senere`,
  countsFirstTries: {
    rows: "Et ord tæller som misset, hvis det ikke var rigtigt i første række.",
    mistakes:
      "En opgave tæller som misset, hvis den ikke blev løst uden forkerte bogstaver eller gæt.",
    tries: "Et ord tæller som misset, hvis det første svar ikke var rigtigt.",
  },
  wrongAnswers: (list) => `Forkert i første forsøg: ${list}`,
  slips: { accent: "accent", article: "artikel", case: "store bogstaver" },
  hiddenWord: (number) => `Ord ${number}`,
  youPlayed:
    "Du spillede med, så de ord, du ikke fandt, er skjult. Du kan vise dem, når kampen er slut.",
  playMissed: "Spil de mest missede",
  assignMissed: "Giv dem for som lektie",
  mostMissedOf: (name) => `Mest missede: ${name}`,
  pupils: "Elever",
  pupil: "Elev",
  state: "Status",
  states: { "not-begun": "ikke begyndt", begun: "i gang", done: "færdig", absent: "fravær" },
  late: "sent",
  adapted: "spurgt på en anden måde",
  notBegunCount: (count) => `Ikke begyndt: ${count}`,
  nobodyYet: "Eleverne vises her, når de begynder.",
  noBoards: "Intet ord er spillet endnu.",
  firstTry: "Rigtige i første forsøg",
  inTheEnd: "Fundet til sidst",
  columns: { right: "Rigtige", outOf: "Ud af", perCent: "Procent", finishedAt: "Afsluttet" },
  cells: { right: "rigtigt i første forsøg", missed: "ikke fundet" },
  foundLater: "fundet til sidst",
  missed: "misset",
  notReached: "ikke nået",
  foundWith: {
    rows: (count) => `fundet på ${counted(count, "række", "rækker")}`,
    mistakes: (count) => `fundet med ${counted(count, "fejl", "fejl")}`,
    tries: (count) => `rigtigt i ${count}. forsøg`,
  },
  print: "Udskriv",
};

export const practice: Translated<typeof en.practice> = {
  title: "Træning",
  game: "Træn med",
  misses: "Træn mine missede ord",
  missesOf: (name) => `Missede: ${name}`,
  left: (count) => `${count} tilbage`,
  doneForToday: "Færdig for i dag",
  known: (count, all) => `${count} af ${all} sidder fast`,
  comesBack: (date) => `Det næste ord kommer igen ${date}.`,
  more: (count) => `Lær ${counted(count, "nyt ord", "nye ord")}`,
};

export const privacy: Translated<typeof en.privacy> = {
  title: "Privatliv",
  heading: "Hvad denne server ved",
  what: "Hvad der gemmes",
  stored:
    "For lektier og rum: ordene, det navn, hver spiller opgiver, og hvert træk med tidspunkt.",
  person:
    "For dig, når du har spillet eller lavet noget: dit navn, dine ordpakker, spil og indstillinger, din træning og for hver af dine enheder dens browsertype og de dage, den har været her.",
  notStored:
    "Der er ingen konti, e-mailadresser eller tredjeparter, og netværksadresser gemmes ikke. Én cookie gør, at serveren kan genkende din enhed, og den bruges ikke til andet.",
  ownReaders: "Dine pakker, dine spil og din træning vises kun på dine egne enheder.",
  personKept: (days) => `Du og alle dine ting slettes ${days} dage efter dit sidste besøg.`,
  ownRemoval:
    "Under “Mig” kan du vælge kun at gemme dine data på din enhed, logge en enhed ud eller slette alt om dig.",
  noServer: "Denne kopi kører uden server. Alt, hvad du spiller eller laver, bliver i din browser.",
  who: "Hvem der ser det",
  readers:
    "En lekties resultater ses af dens lærer, og hver elev ser sit eget. Et rums navne og point ses af alle med koden. Den, der driver serveren, kan læse databasen.",
  howLong: "Hvor længe",
  kept: (homework, rooms) =>
    `En lektie slettes ${homework} dage efter fristen eller det sidste træk, alt efter hvad der er senest. Et rum slettes ${rooms} dage efter, at det sidst var åbent.`,
  leagues:
    "En liga gemmer hvert medlems navn og gæt i dagens opgaver, og det ser kun medlemmerne. Forlader du den, slettes dine resultater. En liga slettes af den, der styrer den, eller et år efter, at den sidst blev brugt.",
  rated:
    "Ratede kampe gemmer dit navn, din rating og dine resultater mod hver modstander, så længe dine andre data gemmes. Modstandere og alle med linket til en arena ser dit navn, og ranglisten viser det kun, hvis du vælger det. En arena slettes af den, der oprettede den, eller et år efter, at den sidst blev afholdt.",
  classStored:
    "En klasse gemmer lærernes og elevernes navne, hver elevs kort, den støtte, en elev eventuelt får, og svarene i lektier og timer. Fra en fil med en klasseliste er det kun navnene, der forlader lærerens enhed.",
  classReaders:
    "Klassens lærere ser alt dette, men intet andet af det, en elev spiller. En elev ser sit eget arbejde og i en time navne og point for dem, der er med. Ingen andre ser et navn, undtagen når læreren åbner døren til en time i ti minutter.",
  classKept: (days) =>
    `En klasse slettes af sin lærer eller ${days} dage efter, at den sidst blev brugt. Fjernes en elev, slettes elevens navn og arbejde straks, og elevens træk i en igangværende time slettes, når den slutter.`,
  operator: "Hvem driver denne server",
  unjoined:
    "Det, som ingen har deltaget i eller spillet, slettes tidligere: et rum, en lektie eller en arena efter en uge, en liga efter en måned og en klasse efter fire måneder.",
  howToRemove: "Sådan fjernes det",
  removal:
    "Gælder det lektier, du har afleveret, så spørg læreren. Fjernes en elev, slettes elevens træk straks, og slettes lektien, slettes alt, også navnene. Sikkerhedskopier styres af den, der driver serveren.",
};
