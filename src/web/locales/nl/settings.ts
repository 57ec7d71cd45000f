import type * as en from "../en/settings.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const options: Translated<typeof en.options> = {
  game: "Spel",
  gameLanguage: "Woordtaal",
  countdown: "Speeltijd",
  minutes: (count) => counted(count, "minuut", "minuten"),
  none: "Onbeperkt",
  length: "Woordlengte",
  boards: "Borden tegelijk",
  houseRules: "Huisregels",
  hardMode: "Moeilijke modus",
  hardModeNote: "Elke poging moet de al gevonden letters bevatten.",
  showMissed: "Gemiste woorden tonen",
  showHints: "Hints tonen",
  anyGuess: "Willekeurige letters toestaan als poging",
  solving: "De zin oplossen",
  solvingNote: "Noem de hele zin in plaats van te draaien. Een fout kost een leven.",
  nextRun: "Een spel houdt de regels waarmee het begon. Wijzigingen gelden vanaf het volgende.",
  finishRun: "Stop dit spel",
  categories: "Categorieën",
  allCategories: "Alle",
  nextPhrase: "Heb je al gedraaid, dan geldt je keuze vanaf de volgende zin.",
  app: "Beeld en geluid",
  interfaceLanguage: "Menutaal",
  theme: "Thema",
  themes: { auto: "Auto", light: "Licht", dark: "Donker" },
  highContrast: "Hoog contrast",
  sound: "Geluid en trillen",
  easy: "Makkelijke woorden",
  easyNote: "Woorden die een kind van acht kent.",
  skip: "Passen toestaan",
  skipNote: "Passen telt als een misser.",
};

export const help: Translated<typeof en.help> = {
  wheel: [
    "Raad de zin voordat je vijf levens op zijn.",
    "Draai met een tik of de spatiebalk en kies een letter. Elke keer dat die voorkomt, krijg je wat je draaide.",
    "Een letter die er niet in zit, kost een leven.",
    "Extra beurt geeft je een leven, Beurt kwijt kost er een en Bankroet kost je al je punten.",
  ],
  doedle: [
    "Raad het verborgen woord in vijf pogingen: typ een woord en druk op Enter.",
    "Elk geraden woord is een punt, en er volgen nieuwe woorden tot de tijd om is.",
    "Je ziet een woord alleen als je het raadt.",
  ],
  match: [
    "Iedereen zoekt dezelfde woorden, met tien rijen per woord. Elk geraden woord is een punt.",
    "Woord voor woord: een ronde stopt zodra drie spelers het woord hebben, of minder in een kleine kamer. Sprint: je speelt in je eigen tempo.",
    "Wie de meeste woorden heeft, wint. Bij gelijke stand beslist een barrage: wie het eerst raadt, eindigt hoger.",
  ],
  example: { answer: "STOEL", guess: "ZEVEN" },
  marks: {
    correct: "Op de goede plek.",
    present: "In het woord, maar ergens anders.",
    absent: "Niet in het woord.",
  },
  repeats:
    "Een letter krijgt maar zo vaak een kleur als hij in het woord zit. STOEL heeft één E, dus ZEVEN geeft:",
  houseRules: "De huisregels staan in de instellingen.",
  wheelRoom: [
    "Raad zin na zin. Draai en kies een letter: elke keer dat die voorkomt, krijg je wat je draaide. De zin oplossen levert 1.000 extra op.",
    "Om de beurt: na een foute letter of oplossing, Beurt kwijt of Bankroet is de volgende. Extra beurt geeft een joker die je beurt één keer redt.",
    "Tegelijk: iedereen krijgt dezelfde zin, draait hetzelfde en heeft vijf eigen levens.",
    "Wie de meeste punten heeft, wint. Bij gelijke stand volgt een barrage: er verschijnen letters, en wie het eerst oplost, eindigt hoger.",
  ],
};
