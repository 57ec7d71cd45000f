import { defineText } from "./text.ts";

export const homeText = defineText({
  en: {
    tagline: "Word games for a family, an office or a class.",
    doedle: "Guess word after word against the clock.",
    wheel: "Spin, pick letters and uncover the phrase.",
    match: "Doedle match",
    matchNote: "Race 2 to 250 players, live. One link joins.",
    bots: "Play against bots",
    daily: "Daily puzzles",
    stats: "Stats",
    backToRoom: (code: string) => `Back to room ${code}`,
    /** Three guesses for the picture of a board; the last is the answer. */
    sample: ["CROWD", "WORLD", "WORDS"],
    sources: "Word sources and licences",
  },
  de: {
    tagline: "Wortspiele für Familie, Büro und Klasse.",
    doedle: "Errate Wort für Wort gegen die Uhr.",
    wheel: "Drehen, Buchstaben wählen, Rätsel aufdecken.",
    match: "Doedle-Match",
    matchNote: "Live mit 2 bis 250 Leuten. Ein Link genügt.",
    bots: "Gegen Bots spielen",
    daily: "Tagesrätsel",
    stats: "Statistik",
    backToRoom: (code) => `Zurück in Raum ${code}`,
    sample: ["TIGER", "SORTE", "WORTE"],
    sources: "Wortquellen und Lizenzen",
  },
  da: {
    tagline: "Ordspil til familien, kontoret eller klassen.",
    doedle: "Gæt ord efter ord, før tiden løber ud.",
    wheel: "Drej, vælg bogstaver, og afslør løsningen.",
    match: "Doedle-kamp",
    matchNote: "Dyst live med 2 til 250 spillere. Ét link er nok.",
    bots: "Spil mod robotter",
    daily: "Dagens opgaver",
    stats: "Statistik",
    backToRoom: (code) => `Tilbage til rum ${code}`,
    sample: ["TAVLE", "GLÆDE", "GÆTTE"],
    sources: "Ordkilder og licenser",
  },
});
