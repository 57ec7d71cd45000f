import type * as en from "../en/play.ts";
import { counted, formatNumber } from "../format.ts";
import type { Translated } from "../translated.ts";

export const common: Translated<typeof en.common> = {
  wheel: "Hjulet",
  home: "Hem",
  back: "Tillbaka",
  help: "Så spelar du",
  settings: "Inställningar",
  close: "Stäng",
  cancel: "Avbryt",
  loading: "Laddar…",
  stillLoading: "Det här tar tid",
  loadFailed: "Det gick inte att ladda",
  loadAdvice: "Kolla anslutningen och försök igen. Dina spel finns kvar.",
  updatedAdvice: "Doedle har uppdaterats. Försök igen för att hämta den nya versionen.",
  wordsAdvice:
    "De här orden kräver anslutning första gången. Försök igen, eller välj ett annat språk eller en annan längd i inställningarna.",
  retry: "Försök igen",
  notFound: "Här finns ingenting",
  notFoundAdvice: "Kolla länken eller välj ett spel på startsidan.",
  packEmpty: "Inga ord för det här spelet",
  packEmptyAdvice:
    "Paketet finns inte i den här webbläsaren, eller så passar ingen av posterna spelet.",
  packs: "Ordpaket",
  ownWords: "Egna ord",
  progress: (number, of) => `${number} av ${of}`,
  points: "Poäng",
  hint: "Ledtråd",
  keyboard: "Tangentbord",
  enter: "Enter",
  backspace: "Radera bokstav",
  marks: { correct: "rätt", present: "fel plats", absent: "finns inte" },
};

export const board: Translated<typeof en.board> = {
  board: "Bricka",
  row: (number) => `Rad ${number}`,
  empty: "tom",
  letters: (count) => counted(count, "bokstav", "bokstäver"),
  timeLeft: "Tid kvar",
  secondsLeft: (count) => `${counted(count, "sekund", "sekunder")} kvar`,
  solved: (word) => `Rätt! Det var ${word}.`,
  missed: "Fel: inga rader kvar.",
  unfinished: "Det ordet är avslutat.",
  itWas: (word) => `Det var ${word}.`,
  meaning: "Betydelse",
  noMeaning: "Ordet finns inte i ordboken.",
  words: (count) => `${formatNumber(count)} ord`,
  keepLetter: (letter, position) => `Bokstav ${position} måste vara ${letter}`,
  useLetter: (letter, count) =>
    `Gissningen måste ha ${["ett", "två", "tre"][count - 1] ?? count} ${letter}`,
  refusals: {
    "too-short": "För kort: fyll raden",
    "too-long": "För många bokstäver",
    "not-a-word": "Finns inte i ordlistan",
    "already-tried": "Redan gissat",
    "word-over": "För sent: ordet är avslutat",
    "game-over": "Spelet är slut",
  },
  skip: "Passa",
  skipped: "Du passade.",
  startsWith: (letter) => `Börjar på ${letter}`,
};

export const solo: Translated<typeof en.solo> = {
  begin: (letters) => `Skriv ett ord på ${counted(letters, "bokstav", "bokstäver")}.`,
  clockWaits: "Då startar klockan.",
  guess: (number, of) => `Gissning ${number} av ${of}`,
  finish: "Avsluta",
  yourWords: "Dina ord",
  noWordsYet: "Varje ord du löser ger en poäng, och sedan kommer ett nytt.",
};
