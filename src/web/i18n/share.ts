import { counted, defineText } from "./text.ts";

export const shareText = defineText({
  en: {
    result: "Your result",
    style: "Show as",
    symbols: "Symbols",
    inWords: "Words",
    send: "Send with an app",
    guess: (number: number) => `Guess ${number}`,
    word: (number: number) => `Word ${number}`,
    tally: (spins: number, found: number, missed: number) =>
      `${counted(spins, "spin", "spins")}, ${counted(found, "letter", "letters")} found, ${missed} wrong.`,
    challenge: "Challenge a friend",
    challengeNote: {
      doedle: "They get the same words and race your ghost.",
      wheel: "They get the same phrase and spins, and race your ghost.",
    },
    name: "Your name (optional)",
    link: "Challenge link",
    tooLong: "This game is too long for a link. Play a shorter one to send a challenge.",
    localOnly:
      "This address works only on this computer. Start the server with --host 0.0.0.0 to reach others on your network.",
  },
  de: {
    result: "Dein Ergebnis",
    style: "Darstellung",
    symbols: "Symbole",
    inWords: "Text",
    send: "Mit einer App senden",
    guess: (number) => `Versuch ${number}`,
    word: (number) => `Wort ${number}`,
    tally: (spins, found, missed) =>
      `${spins}-mal gedreht, ${counted(found, "Buchstabe", "Buchstaben")} gefunden, ${missed} falsch.`,
    challenge: "Fordere jemanden heraus",
    challengeNote: {
      doedle: "Dieselben Wörter, im Wettlauf mit deinem Geist.",
      wheel: "Dasselbe Rätsel und dieselben Drehs, im Wettlauf mit deinem Geist.",
    },
    name: "Dein Name (freiwillig)",
    link: "Link zum Duell",
    tooLong: "Dieses Spiel ist zu lang für einen Link. Spiel für ein Duell ein kürzeres.",
    localOnly:
      "Diese Adresse funktioniert nur auf diesem Computer. Starte den Server mit --host 0.0.0.0, um andere in deinem Netzwerk zu erreichen.",
  },
  da: {
    result: "Dit resultat",
    style: "Vis som",
    symbols: "Symboler",
    inWords: "Tekst",
    send: "Send med en app",
    guess: (number) => `Gæt ${number}`,
    word: (number) => `Ord ${number}`,
    tally: (spins, found, missed) =>
      `${spins} drej, ${counted(found, "bogstav", "bogstaver")} fundet, ${missed} forkert.`,
    challenge: "Udfordr en ven",
    challengeNote: {
      doedle: "Din ven får de samme ord og dyster mod dit spøgelse.",
      wheel: "Din ven får samme opgave og samme drej og dyster mod dit spøgelse.",
    },
    name: "Dit navn (valgfrit)",
    link: "Link til udfordringen",
    tooLong: "Dette spil er for langt til et link. Spil et kortere for at sende en udfordring.",
    localOnly:
      "Denne adresse virker kun på denne computer. Start serveren med --host 0.0.0.0 for at nå andre på dit netværk.",
  },
});
