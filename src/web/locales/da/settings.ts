import type * as en from "../en/settings.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const options: Translated<typeof en.options> = {
  game: "Spil",
  gameLanguage: "Ord på",
  countdown: "Nedtælling",
  minutes: (count) => counted(count, "minut", "minutter"),
  none: "Ingen",
  length: "Ordlængde",
  boards: "Plader på én gang",
  houseRules: "Husregler",
  hardMode: "Svær udgave",
  hardModeNote: "Hvert gæt skal bruge de bogstaver, du har fundet.",
  showMissed: "Vis ord, der ikke blev gættet",
  showHints: "Vis ledetråde",
  anyGuess: "Godtag alle bogstaver som gæt",
  solving: "Gæt hele løsningen",
  solvingNote: "I stedet for at dreje kan du skrive løsningen. En fejl koster et liv.",
  nextRun: "Et spil beholder sine regler. Ændringer gælder fra det næste.",
  finishRun: "Afslut dette spil",
  categories: "Kategorier",
  allCategories: "Alle",
  nextPhrase: "Har du allerede drejet, gælder dit valg fra næste opgave.",
  app: "Udseende og lyd",
  interfaceLanguage: "Menuer på",
  theme: "Tema",
  themes: { auto: "Auto", light: "Lyst", dark: "Mørkt" },
  highContrast: "Høj kontrast",
  sound: "Lyd og vibration",
  easy: "Lette ord",
  easyNote: "Ord, som en otteårig kender.",
  skip: "Tillad at opgive et ord",
  skipNote: "Spring over tæller som ikke gættet.",
};

export const help: Translated<typeof en.help> = {
  wheel: [
    "Afslør løsningen, før dine fem liv er brugt.",
    "Drej med et tryk eller mellemrumstasten, og vælg så et bogstav. Hver forekomst giver det, du drejede.",
    "Et bogstav, der ikke er med, koster et liv.",
    "Ekstra tur giver dig et liv, Tabt tur tager et, og Fallit tager dine point.",
  ],
  doedle: [
    "Gæt det skjulte ord på fem forsøg: skriv et ord, og tryk på Enter.",
    "Hvert ord, du gætter, giver et point, og der kommer nye ord, til nedtællingen slutter.",
    "Du ser kun et ord, hvis du gætter det.",
  ],
  match: [
    "Alle jagter de samme ord med ti rækker til hvert. Hvert ord, du gætter, giver et point.",
    "Ord for ord: en runde slutter, når tre har ordet, eller færre i et lille rum. Sprint: du spiller i dit eget tempo.",
    "Flest ord vinder. Står det lige, afgøres det i omkamp: den, der først løser ordet, ligger øverst.",
  ],
  example: { answer: "KASSE", guess: "HEDDE" },
  marks: {
    correct: "På den rigtige plads.",
    present: "Med i ordet, men et andet sted.",
    absent: "Ikke med i ordet.",
  },
  repeats: "Et bogstav markeres kun så tit, som ordet har det. KASSE har ét E, så HEDDE giver:",
  houseRules: "Husreglerne findes under Indstillinger.",
  wheelRoom: [
    "Afdæk opgave efter opgave. Drej, og vælg et bogstav: hvert af dem giver det, du drejede. Løsningen giver 1.000 mere.",
    "På skift: et forkert bogstav, en forkert løsning, Tabt tur og Fallit sender turen videre. Ekstra tur giver en joker, der redder den én gang.",
    "Alle på én gang: alle har samme opgave, samme drej og fem liv hver.",
    "Flest point vinder. Ved lighed dukker bogstaver op, og den første, der løser, ligger foran.",
  ],
};
