import type * as en from "../en/night.ts";
import { counted, formatNumber } from "../format.ts";
import type { Translated } from "../translated.ts";

const letters = (count: number): string => counted(count, "bokstav", "bokstäver");
const points = (count: number): string => `${formatNumber(count)} poäng`;

export const night: Translated<typeof en.night> = {
  title: "Spelkväll",
  note: "Korta rundor av Doedle och Hjulet, en tabell och en mästare. Efter starten sköter sig allt självt.",
  screenAdvice: "Har ni en tv? Öppna storskärmen där. Annars syns allt på varje telefon.",
  length: "Längd",
  minutes: (count) => `${count} min`,
  about: (count) => `Ungefär ${count} minuter`,
  sharing: "I rundor där alla behöver en egen enhet spelar ni ihop på den här och får samma poäng.",
  names: {
    doedle: "Doedle",
    turns: "Turas om",
    "toss-ups": "Blixtfraser",
    all: "Samtidigt",
    guests: "Gästernas fraser",
    final: "Finalen",
    "shared-final": "Finalen",
    "play-off": "Särspel",
    "shared-play-off": "Särspel",
  },
  rules: {
    doedle: "Hitta ordet på så få gissningar du kan, och sedan får alla se vad du provade.",
    turns: "Snurra och välj en bokstav var, och tryck för att lösa när hälften syns.",
    "toss-ups":
      "Bokstäverna visas en i taget: du har ett försök, och ju snabbare, desto fler poäng.",
    all: "Alla snurrar om samma fras på sin egen telefon, med fem liv.",
    guests: "Skriv en hemlig fras och få poäng om några löser den, men inte alla.",
    final: "Två sista ord i Doedle, och din placering räknas dubbelt.",
    "shared-final": "Fyra sista blixtfraser, och din placering räknas dubbelt.",
    "play-off": "Dött lopp i toppen: den av dem som först hittar ordet blir mästare.",
    "shared-play-off": "Dött lopp i toppen: den av dem som först löser frasen blir mästare.",
  },
  round: (number) => `Runda ${number}`,
  timeLeft: (minutes) => `cirka ${minutes} min kvar`,
  after: (number) => `Efter runda ${number}`,
  table: "Kvällens tabell",
  gained: (count) => `${points(count)} i den här rundan`,
  climbed: (count) => `upp ${counted(count, "placering", "placeringar")}`,
  fell: (count) => `ner ${counted(count, "placering", "placeringar")}`,
  climbs: (name, count) => `${name} klättrar ${counted(count, "placering", "placeringar")}!`,
  leads: (name) => `${name} leder`,
  nextUp: (name) => `Härnäst: ${name}`,
  nextRound: "Du är med från nästa runda, på samma poäng som sistaplatsen.",
  alongside: "Ni som delar den här enheten spelar rundan ihop.",
  drumRoll: "Och kvällens mästare är…",
  champion: (name) => `${name} är kvällens mästare!`,
  champions: (names) => `${names} delar på titeln!`,
  youAreChampion: "Du är kvällens mästare!",
  noChampion: "Ingen mästare i kväll",
  awards: "Priser",
  again: "En kväll till",
  waitForAgain: "Stanna kvar: värden kan starta en ny spelkväll.",
  skip: "Hoppa över rundan",
  skipNote: "Den tar slut för alla och ger inga poäng i kvällens tabell.",
  skipNow: "Ja, hoppa över",
  end: "Avsluta kvällen",
  toFinal: "Gå till finalen",
  endNote: "Tabellen gäller som den är, och den som leder blir mästare.",
};

export const awards: Translated<typeof en.awards> = {
  fewRows: (count) => [
    "Tankeläsare",
    `Hittade ett ord på ${counted(count, "gissning", "gissningar")}`,
  ],
  quick: (count) => ["Oljad blixt", `Hittade ett ord på ${counted(count, "sekund", "sekunder")}`],
  manyRows: (count) => ["Trägen vinner", `Hittade ett ord på gissning nummer ${count}`],
  oneOff: (count) => ["Stolpe ut", `Var en bokstav ifrån ${counted(count, "gång", "gånger")}`],
  blanks: (count) => [
    "Ute och cyklar",
    `Gjorde ${counted(count, "gissning", "gissningar")} utan en enda rätt bokstav`,
  ],
  words: (count) => ["Ordjägare", `Hittade ${count} ord`],
  bigLetter: (count) => ["Storkovan", `Vann ${points(count)} på en bokstav`],
  tiles: (count) => ["Vänder på allt", `Vände ${counted(count, "ruta", "rutor")}`],
  bankrupt: (count) => ["Lätt fånget…", `Förlorade ${points(count)} på Bankrutt`],
  hidden: (count) => [
    "Sjätte sinnet",
    `Löste en blixtfras med ${counted(count, "dold bokstav", "dolda bokstäver")}`,
  ],
  buzz: (count) => ["Snabb på knappen", `Tryckte och löste ${counted(count, "fras", "fraser")}`],
  author: (count) => ["En räv bakom örat", `Fick ${points(count)} för en fras som delade rummet`],
  phrases: (count) => ["Nötknäckare", `Löste ${counted(count, "fras", "fraser")}`],
  moves: (count) => ["Med på noterna", `Gjorde ${count} drag`],
};

export const party: Translated<typeof en.party> = {
  reveal: "Avslöjandet",
  revealNote: "Efter varje ord ser alla varandras gissningar. Missade ord visas.",
  lastCall: "Slutspurt",
  lastCallNote: "När någon har löst det får resten 45 sekunder, och de sista får 25.",
  hurry: "Slutspurt!",
  final: "Final",
  finalNote: "Sista ordet räknas dubbelt.",
  double: "Räknas dubbelt",
  buzz: "Svarsknapp",
  buzzNote:
    "När hälften av bokstäverna syns får vem som helst stoppa spelet och gissa, en gång per fras.",
  earlyPays: "Tidig lösning lönar sig",
  earlyPaysNote: "1\u00A0000 poäng för varje ruta som fortfarande är dold.",
  oneLetter: "En bokstav per tur",
  oneLetterNote: "Turen går vidare efter varje bokstav, så att alla får snurra.",

  callOuts: { lucky: "Mest tur", bold: "Modigast", near: "Nära ögat" },
  callOutNotes: {
    lucky: (name, count) =>
      count === 0
        ? `${name} prickade rätt utan en enda bokstav att gå på`
        : `${name} visste ${letters(count)} och gick rakt på ordet`,
    bold: (name, count, guess) =>
      `${name} offrade ${counted(count, "grön ruta", "gröna rutor")} för ${guess}`,
    near: (name, count, guess) => `${name} hade ${letters(count)} på rätt plats med ${guess}`,
  },
  othersPlay: "De andra klurar fortfarande.",

  buzzButton: "Jag vet!",
  buzzAs: (name) => `Tryck: ${name}`,
  buzzOpen: "Nu får alla trycka!",
  buzzed: (name) => `${name} har tryckt!`,
  youBuzzed: "Du har tryckt. Skriv frasen!",
  tossUpWatching: "Bokstäverna visas en i taget. Ju snabbare du löser, desto fler poäng.",
  tryAgain: "Inte riktigt. Du har ett försök till!",

  tooFewGuests: "Med färre än tre personer kan ingen få poäng för sin egen fras.",
  guestsPhrase: "En gästs fras",
  write: "Skriv en hemlig fras",
  writeNote: "Du får poäng om några löser den, men inte alla.",
  onPhones: "Alla skriver en hemlig fras på sin telefon.",
  phrase: "Din fras",
  clue: "En ledtråd",
  send: "Skicka",
  sent: "Skickad. Du kan fortfarande ändra den.",
  sentCount: (count, of) => `${count} av ${of} har skickat sin`,
  yours: "Den här är din. Håll masken!",
  writtenBy: (name) => `Skriven av ${name}.`,
  authorScores: (name, count) => `Skriven av ${name}, som får ${points(count)}!`,
  veto: "Lägg in veto",
  vetoNote: "Frasen stryks utan att visas, och ingen behåller poängen från den.",
  vetoNow: "Ja, stryk den",
  vetoed: "Värden lade in sitt veto.",
  refusals: {
    "someone-solves": "Någon annan löser just nu",
    "too-early-to-buzz": "Hälften av bokstäverna måste synas först",
    "own-turn": "Det är din tur: snurra eller lös",
    "buzzed-once": "Du har redan tryckt på den här frasen",
    "phrase-too-short": "En fras behöver minst 3 bokstäver.",
    "phrase-too-long": "En fras får ha högst 60 tecken, och 24 i ett ord.",
    "phrase-no-key": "En av bokstäverna finns inte på spelets tangentbord.",
    "clue-needed": "Ge en ledtråd också.",
    "clue-gives-away": "Den ledtråden avslöjar frasen. Prova en annan.",
    "clue-too-long": "En ledtråd får ha högst 80 tecken.",
    rude: "Ett av orden är spärrat här. Prova något annat.",
  },

  reactions: "Reaktioner",
  reactionsNote: "Den som väntar kan skicka ett skratt eller en applåd till storskärmen.",
  reactionNames: { laugh: "Skratt", clap: "Applåd", wow: "Wow", groan: "Suck", love: "Älskar det" },
};
