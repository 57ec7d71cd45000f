import type * as en from "../en/homework.ts";
import { counted, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const teacher: Translated<typeof en.teacher> = {
  title: "Huiswerk",
  assignTitle: "Nieuw huiswerk",
  intro:
    "Geef woorden op, stuur een link en zie wat de klas miste. Niemand heeft een account nodig.",
  assignPack: "Uit een pakket",
  assignBuiltIn: "Met standaardwoorden",
  name: "Titel",
  due: "Inleverdatum",
  wordsOf: (count, all) =>
    count === all
      ? `${counted(all, "woord", "woorden")}, met de hint erbij als die er is.`
      : `${count} van de ${all} items ${plural(count, "past", "passen")} bij dit spel.`,
  noClue: (words) => `Leerlingen krijgen geen hint bij: ${words}`,
  noClueSpoken: (words) =>
    `Woorden zonder hint worden voorgelezen, of getoond en afgedekt op een apparaat zonder stem. Geef een zin bij woorden die hetzelfde klinken. Zonder hint: ${words}`,
  leftOut: (game, entries) => `Deze passen niet bij ${game} en worden weggelaten: ${entries}`,
  onlyAGame: (game) =>
    `${game} leidt leerlingen naar elk woord en vraagt geen accenten of lidwoorden. Kies Dictee om spelling te toetsen.`,
  needsPack: (game) =>
    `${game} heeft geen standaardwoorden. Kies een pakket en druk daar op Opgeven.`,
  choosePack: "Kies een pakket",
  forOnePupil: (name) => `Alleen voor ${name}, bij dit huiswerk`,
  ownDue: "Eigen inleverdatum",
  overTime: "Alle scores",
  wordsAreFixed:
    "Pas je het pakket later aan, dan verandert het huiswerk niet mee. In het overzicht kun je een woord verbeteren of schrappen.",
  forAnyone: "Zonder klas kan iedereen met de link het maken, onder elke naam.",
  forClasses: "Het staat op de startpagina van elke leerling en komt in de cijferlijst.",
  classesNote: "Voor het hele jaar dezelfde leerlingen, met kaarten en een cijferlijst:",
  onTheirHomePage: (name) =>
    `Het staat op de startpagina van elke leerling in ${name}, dus een link is niet nodig. Niemand anders kan erbij.`,
  lessonOn: (date) => `Les op ${date}`,
  setAsHomework: "Geef de woorden op als huiswerk",
  deleteLessonNote:
    "Je haalt de les uit de cijferlijst, met alle antwoorden. Dat kun je niet ongedaan maken.",
  excuse: "Als afwezig tellen",
  excuseNote: (name) =>
    `De antwoorden die in deze les als ${name} zijn gegeven, worden gewist, en de leerling krijgt er geen score voor.`,
  dueStays: (date) => `De inleverdatum blijft ${date}.`,
  mend: (word) => `${word} verbeteren of schrappen`,
  word: "Woord",
  clue: "Hint",
  correctNote:
    "De antwoorden die hier zijn gegeven, worden opnieuw nagekeken, dus een antwoord met de oude spelling kan zijn punt verliezen. Het pakket en dezelfde woorden voor een andere klas blijven zoals ze zijn.",
  correct: "Verbetering opslaan",
  drop: "Woord schrappen",
  dropNote: (word) =>
    `${word} wordt niet meer gevraagd en telt voor niemand meer mee. Dat kun je niet ongedaan maken.`,
  dropNow: "Ja, schrappen",
  tidy: "Samenvoegen of verwijderen",
  tidyNote:
    "Vink twee regels van één kind aan om ze samen te voegen, of zoveel je wilt om ze te verwijderen.",
  merge: "Samenvoegen",
  mergeNote: (names) =>
    `${names} worden één leerling, op beide apparaten. Bij elk woord telt het eerste antwoord. Dat kun je niet ongedaan maken.`,
  mergeNow: "Ja, samenvoegen",
  removeSeveralNote: (names) =>
    `Je verwijdert ${names} uit het overzicht, met alles wat er is gespeeld.`,
  create: "Huiswerk maken",
  forPupils: "Voor je leerlingen",
  code: "Huiswerkcode",
  link: "Huiswerklink",
  done: (count, all) => `${count} van ${all} klaar`,
  closed: "Gesloten",
  closedNote: "Tot je het sluit, telt werk na de inleverdatum nog mee, gemarkeerd als te laat.",
  copy: "Kopie voor een andere klas",
  delete: "Verwijderen",
  deleteNote:
    "Je verwijdert het huiswerk met alle namen en zetten. Dat kun je niet ongedaan maken.",
  deleteNow: "Ja, verwijderen",
  reset: "Wissen",
  resetNote: (name) =>
    `${name} begint opnieuw, en alles wat deze leerling in dit huiswerk speelde, wordt gewist.`,
  resetNow: "Ja, wissen",
  remove: "Verwijderen",
  removeNote: (name) =>
    `${name} verdwijnt uit het overzicht, en alles wat deze leerling speelde, wordt gewist.`,
  pastDue: (date) => `${date} is al voorbij, dus al het werk daarna geldt als te laat.`,
};

export const pupil: Translated<typeof en.pupil> = {
  unavailable: "Geen huiswerk om te tonen",
  due: (date) => `Uiterlijk ${date}`,
  scanCard: "Dit is voor een klas. Scan je kaart, of typ de code.",
  otherName: (name) => `Die naam kan hier niet, dus je heet ${name}.`,
  tellTeacher:
    "Zeg tegen je leraar dat jij dit bent. Ben je op een ander apparaat begonnen, dan kan je leraar de twee samenvoegen.",
  begun: "Huiswerk waaraan je bent begonnen",
  teacherSees: "Je leraar ziet hoe het gaat.",
  next: "Volgende",
  offline: "Geen verbinding. Je zet is bewaard en wordt later verstuurd.",
  notYou: (name) => `Ben je niet ${name}?`,
  right: (count, all) => `${count} van de ${all} in één keer goed`,
  foundInTheEnd: (count, all) => `Uiteindelijk had je er ${count} van de ${all} goed.`,
  handedIn: "Je leraar heeft je resultaat.",
  handedInLate: "Je leraar heeft je resultaat, gemarkeerd als te laat.",
  wasClosed: "Dit huiswerk is gesloten.",
  timed: (minutes) =>
    `Vanaf Start heb je ${counted(minutes, "minuut", "minuten")} voor alle woorden.`,
};

export const report: Translated<typeof en.report> = {
  title: "Overzicht",
  none: "Geen overzicht om te tonen",
  words: "Woorden, moeilijkste eerst",
  noWords: "Elk woord komt hier zodra het voorbij is.",
  missedBy: (count, all) => `gemist door ${count} van ${all}`,
  foundBy: (count) => `${count} van hen ${plural(count, "had", "hadden")} het later goed`,
  countsFirstTries: {
    rows: "Een woord telt als gemist als het niet in de eerste rij goed was.",
    mistakes: "Een zin telt als gemist, tenzij hij zonder foute letter of poging is geraden.",
    tries: "Een woord telt als gemist als het eerste antwoord niet goed was.",
  },
  wrongAnswers: (list) => `Fout bij de eerste poging: ${list}`,
  slips: { accent: "accent", article: "lidwoord", case: "hoofdletters" },
  hiddenWord: (number) => `Woord ${number}`,
  youPlayed:
    "Je deed zelf mee, dus de woorden die je niet raadde, zijn verborgen. Na de wedstrijd kun je ze tonen.",
  playMissed: "Speel de meest gemiste",
  assignMissed: "Geef ze op als huiswerk",
  mostMissedOf: (name) => `Meest gemist: ${name}`,
  pupils: "Leerlingen",
  pupil: "Leerling",
  state: "Status",
  states: { "not-begun": "niet begonnen", begun: "bezig", done: "klaar", absent: "afwezig" },
  late: "te laat",
  adapted: "anders overhoord",
  notBegunCount: (count) => `Niet begonnen: ${count}`,
  nobodyYet: "Leerlingen verschijnen hier zodra ze beginnen.",
  noBoards: "Er is nog geen woord gespeeld.",
  firstTry: "In één keer goed",
  inTheEnd: "Uiteindelijk goed",
  columns: { right: "Goed", outOf: "Van de", perCent: "Procent", finishedAt: "Klaar op" },
  cells: { right: "in één keer goed", missed: "niet geraden" },
  foundLater: "uiteindelijk goed",
  missed: "gemist",
  notReached: "niet bereikt",
  foundWith: {
    rows: (count) => `geraden in ${counted(count, "rij", "rijen")}`,
    mistakes: (count) => `geraden met ${counted(count, "fout", "fouten")}`,
    tries: (count) => `goed bij poging ${count}`,
  },
  print: "Afdrukken",
};

export const practice: Translated<typeof en.practice> = {
  title: "Oefenen",
  game: "Oefenen met",
  misses: "Oefen mijn missers",
  missesOf: (name) => `Missers: ${name}`,
  left: (count) => `Nog ${count}`,
  doneForToday: "Klaar voor vandaag",
  known: (count, all) => `Je kent er ${count} van de ${all}`,
  comesBack: (date) => `Het volgende woord komt terug op ${date}.`,
  more: (count) => `Leer ${counted(count, "nieuw woord", "nieuwe woorden")}`,
};

export const privacy: Translated<typeof en.privacy> = {
  title: "Privacy",
  heading: "Wat deze server weet",
  what: "Wat er wordt bewaard",
  stored:
    "Voor huiswerk en kamers: de woorden, de naam die elke speler opgeeft en elke zet met het tijdstip.",
  person:
    "Voor jou, zodra je iets speelt of maakt: je naam, woordpakketten, spellen, oefeningen en instellingen, en van elk van je apparaten het soort browser en de dagen waarop het hier was.",
  notStored:
    "Er zijn geen accounts, e-mailadressen of derde partijen, en netwerkadressen worden niet bewaard. Met één cookie herkent deze server je apparaat, en die wordt nergens anders voor gebruikt.",
  ownReaders: "Je pakketten, spellen en oefeningen zijn alleen op je eigen apparaten te zien.",
  personKept: (days) =>
    `Alles van en over jou wordt ${counted(days, "dag", "dagen")} na je laatste bezoek gewist.`,
  ownRemoval:
    "Onder ‘Ik’ kun je je gegevens alleen op je apparaat bewaren, een apparaat afmelden of alles over jou wissen.",
  noServer: "Deze versie draait zonder server. Alles wat je speelt of maakt, blijft in je browser.",
  who: "Wie het ziet",
  readers:
    "De leraar ziet de resultaten van het huiswerk, en leerlingen zien alleen die van zichzelf. De namen en scores van een kamer ziet iedereen die de code heeft. Wie de server beheert, kan de database lezen.",
  howLong: "Hoelang",
  kept: (homework, rooms) =>
    `Huiswerk wordt ${counted(homework, "dag", "dagen")} na de inleverdatum verwijderd, of na de laatste zet als die later was. Een kamer wordt ${counted(rooms, "dag", "dagen")} nadat hij voor het laatst open was verwijderd.`,
  leagues:
    "Een competitie bewaart van elk lid de naam en de pogingen in de dagpuzzels. Alleen de leden zien die. Als je vertrekt, worden je resultaten gewist. Een competitie wordt verwijderd door de beheerder, of een jaar na het laatste gebruik.",
  rated:
    "Voor ratingwedstrijden worden je naam, je rating en je resultaten tegen elke tegenstander bewaard, net zo lang als je andere gegevens. Tegenstanders en iedereen met de link van een arena zien je naam, en de ranglijst toont die alleen als je daarvoor kiest. Een arena wordt verwijderd door wie die heeft gemaakt, of een jaar na de laatste editie.",
  classStored:
    "Een klas bewaart de namen van de leraren en leerlingen, de kaart van elke leerling, eventuele hulp die een leerling krijgt en de antwoorden in het huiswerk en de lessen. Van een bestand met een klassenlijst verlaten alleen de namen het apparaat van de leraar.",
  classReaders:
    "De leraren van de klas zien dat allemaal, maar niet wat een leerling verder speelt. Leerlingen zien hun eigen werk, en in een les de namen en scores van wie er is. Niemand anders ziet een naam, behalve als de leraar de deur van een les tien minuten openzet.",
  classKept: (days) =>
    `Een klas wordt ${counted(days, "dag", "dagen")} na het laatste gebruik verwijderd, of door de leraar. Wie een leerling verwijdert, wist meteen diens naam en werk, en diens zetten in een lopende les zodra die eindigt.`,
  operator: "Wie deze server beheert",
  unjoined:
    "Waar niemand aan heeft meegedaan, wordt eerder verwijderd: een kamer, huiswerk of een arena na een week, een competitie na een maand en een klas na vier maanden.",
  howToRemove: "Hoe je het laat wissen",
  removal:
    "Gaat het om huiswerk dat je hebt ingeleverd, vraag het dan de leraar. Wie een leerling verwijdert, wist meteen diens zetten, en met het huiswerk verdwijnt alles, ook de namen. Back-ups zijn in handen van wie de server beheert.",
};
