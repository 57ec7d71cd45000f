import type * as en from "../en/league.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const league: Translated<typeof en.league> = {
  newLeague: "Start een competitie",
  intro:
    "Speel de dagpuzzels tegen vrienden, familie of collega’s. Iedereen meldt zich één keer aan, daarna komen de resultaten vanzelf binnen.",
  leagueName: "Naam van de competitie",
  name: "Naam",
  puzzles: "Puzzels die meetellen",
  choosePuzzle: "Kies minstens één puzzel.",
  create: "Competitie maken",
  join: "Meedoen",
  joinNote: "Vanaf nu zien de leden je resultaat als je een van deze puzzels uitspeelt.",
  alreadyMember:
    "Al lid op een ander apparaat? Kies dan liever daar ‘Apparaat toevoegen’, onder ‘Ik’.",
  members: (count) => counted(count, "lid", "leden"),
  unavailable: "Geen competitie om te tonen",
  placeToday: (place, of) => `Vandaag ${place}e van ${of}`,
  placeThen: (place, of) => `Die dag ${place}e van ${of}`,
  waits:
    "Je resultaat wordt verstuurd zodra deze app de server bereikt. Het telt als dat binnen zeven dagen is.",
  today: "Vandaag",
  dayBefore: "Vorige dag",
  dayAfter: "Volgende dag",
  nobodyYet: "Nog geen resultaten.",
  average: (points) => `Gemiddeld aantal punten: ${points}.`,
  averageGuesses: (guesses) => `Gemiddeld aantal pogingen bij winst: ${guesses}.`,
  yetToPlay: (names) => `Nog niet gespeeld: ${names}`,
  didNotPlay: (names) => `Niet gespeeld: ${names}`,
  showLetters: "Toon de letters, en dus het antwoord",
  lettersLater: "Je ziet de letters zodra je de puzzel hebt opgelost of de dag overal voorbij is.",
  place: "Plaats",
  averageColumn: "Gem.",
  days: "Dagen",
  race: (date) => `De strijd sinds ${date}`,
  howPoints: "Zo werken de punten",
  pointRules: [
    "Doedle: raden in de laatste rij levert 2 punten op, en elke rij eerder 1 extra. Bij meerdere borden telt het laatste woord. Een misser levert 1 punt op.",
    "Rad: winst levert 1 punt op plus je resterende levens, samen hoogstens 6. Verlies levert 1 punt op.",
    "Een seizoen is een kalendermaand. Je drie slechtste dagen vallen af, dus je kunt best een dag overslaan. Bij gelijke stand wint wie meer dagen speelde, daarna wie minder pogingen nodig had.",
  ],
  winners: "Eerdere winnaars",
  invite: "Anderen uitnodigen",
  link: "Uitnodigingslink",
  newInvite: "Nieuwe link maken",
  newInviteNote: "Met de oude link en code komt er dan niemand meer bij. Wie lid is, blijft lid.",
  runBy: (name) => `${name} beheert deze competitie.`,
  yourPlace: "Je lidmaatschap",
  otherDevice: "Op een ander apparaat",
  manage: "Beheren",
  member: "Lid",
  rename: "Hernoemen",
  passRole: "Beheer overdragen",
  passRoleNote: (name) => `${name} gaat de competitie beheren, en jij wordt gewoon lid.`,
  remove: "Verwijderen",
  removeNote: (name) =>
    `${name} verlaat de competitie en de resultaten worden gewist. Er komt een nieuwe uitnodigingslink, zodat de oude niemand meer binnenlaat.`,
  leave: "Competitie verlaten",
  leaveNote:
    "Je resultaten worden uit de competitie gewist. Je spellen blijven in je eigen statistiek.",
  founderStays: "Wil je vertrekken? Draag de competitie dan eerst over onder Beheren.",
  delete: "Competitie verwijderen",
  deleteNote:
    "Je verwijdert de competitie met alle resultaten, voor iedereen. Dat kun je niet ongedaan maken.",
  provisional: "voorlopig: er kunnen nog resultaten komen",
};
