import type * as en from "../en/settings.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const options: Translated<typeof en.options> = {
  game: "Spel",
  gameLanguage: "Ord på",
  countdown: "Speltid",
  minutes: (count) => counted(count, "minut", "minuter"),
  none: "Obegränsad",
  length: "Ordlängd",
  boards: "Brickor samtidigt",
  houseRules: "Husregler",
  hardMode: "Svårt läge",
  hardModeNote: "Varje gissning måste ha med bokstäverna du har hittat.",
  showMissed: "Visa missade ord",
  showHints: "Visa ledtrådar",
  anyGuess: "Godta vilka bokstäver som helst",
  solving: "Lös frasen",
  solvingNote: "Säg hela frasen i stället för att snurra. Ett fel kostar ett liv.",
  nextRun: "En omgång behåller reglerna den började med. Ändringar gäller från nästa.",
  finishRun: "Avsluta omgången",
  categories: "Kategorier",
  allCategories: "Alla",
  nextPhrase: "Har du redan snurrat gäller ditt val från nästa fras.",
  app: "Utseende och ljud",
  interfaceLanguage: "Menyer på",
  theme: "Tema",
  themes: { auto: "Auto", light: "Ljust", dark: "Mörkt" },
  highContrast: "Hög kontrast",
  sound: "Ljud och vibration",
  easy: "Lätta ord",
  easyNote: "Ord som en åttaåring kan.",
  skip: "Tillåt att ge upp ett ord",
  skipNote: "Att passa räknas som en miss.",
};

export const help: Translated<typeof en.help> = {
  wheel: [
    "Lös frasen innan dina fem liv tar slut.",
    "Snurra med ett tryck eller mellanslag och välj en bokstav. Varje träff ger det du snurrade fram.",
    "En bokstav som inte finns med kostar ett liv.",
    "Extra tur ger dig ett liv, Stå över tar ett och Bankrutt tar dina poäng.",
  ],
  doedle: [
    "Gissa det dolda ordet på fem försök: skriv ett ord och tryck på Enter.",
    "Varje ord du löser ger en poäng, och nya ord kommer tills tiden är ute.",
    "Du får bara se ett ord om du löser det.",
  ],
  match: [
    "Alla jagar samma ord, med tio rader för varje. Varje ord du löser ger en poäng.",
    "Ord för ord: en runda är slut när tre spelare har löst ordet, eller färre i ett litet rum. Sprint: du spelar i din egen takt.",
    "Flest ord vinner. Vid lika poäng blir det särspel: den som löser först hamnar högre.",
  ],
  example: { answer: "SKOLA", guess: "PAPPA" },
  marks: {
    correct: "På rätt plats.",
    present: "Finns i ordet, men på en annan plats.",
    absent: "Finns inte i ordet.",
  },
  repeats:
    "En bokstav markeras bara så många gånger som den finns i ordet. SKOLA har ett A, så PAPPA ger:",
  houseRules: "Husreglerna finns i inställningarna.",
  wheelRoom: [
    "Lös fras efter fras. Snurra och välj en bokstav: varje träff ger det du snurrade fram. Att lösa frasen ger 1\u00A0000 till.",
    "Turas om: vid fel bokstav eller lösning, Stå över och Bankrutt går turen vidare. Extra tur ger en joker som räddar den en gång.",
    "Samtidigt: alla har samma fras och snurr, och fem egna liv.",
    "Flest poäng vinner. Vid lika poäng blir det särspel: bokstäver dyker upp, och den som löser först hamnar högre.",
  ],
};
