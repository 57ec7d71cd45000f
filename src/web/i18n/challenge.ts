import { defineText } from "./text.ts";

export const challengeText = defineText({
  en: {
    you: "You",
    friend: "Your friend",
    ghost: "Ghost",
    invites: "challenges you",
    winners: (name: string) => ({
      you: "You win the challenge!",
      ghost: `${name} wins this one`,
      draw: "A draw!",
    }),
    words: "Words",
    guesses: "Guesses",
    time: "Time",
    ranking: "Most words win, then the fewest guesses for them, then the shorter time.",
    problems: {
      empty: {
        title: "No challenge here",
        advice:
          "Open the whole link that you were sent, or finish a game and choose Share to make one.",
      },
      damaged: {
        title: "This link is damaged",
        advice: "Part of it may have been cut off. Copy the whole link, or ask for it again.",
      },
      newer: {
        title: "This link needs a newer version",
        advice: "Go online, close all tabs of this app, and open the link again.",
      },
    },
  },
  de: {
    you: "Du",
    friend: "Dein Gegner",
    ghost: "Geist",
    invites: "fordert dich heraus",
    winners: (name) => ({
      you: "Du gewinnst das Duell!",
      ghost: `${name} gewinnt`,
      draw: "Unentschieden!",
    }),
    words: "Wörter",
    guesses: "Versuche",
    time: "Zeit",
    ranking: "Mehr Wörter gewinnen, dann weniger Versuche dafür, dann die kürzere Zeit.",
    problems: {
      empty: {
        title: "Hier ist kein Duell",
        advice:
          "Öffne den ganzen Link, den du bekommen hast, oder wähle nach einem Spiel „Teilen“.",
      },
      damaged: {
        title: "Dieser Link ist beschädigt",
        advice:
          "Vielleicht fehlt ein Stück. Kopiere den ganzen Link oder lass ihn dir neu schicken.",
      },
      newer: {
        title: "Dieser Link braucht eine neuere Version",
        advice: "Geh online, schließe alle Tabs dieser App und öffne den Link noch einmal.",
      },
    },
  },
  da: {
    you: "Dig",
    friend: "Din ven",
    ghost: "Spøgelse",
    invites: "udfordrer dig",
    winners: (name) => ({
      you: "Du vinder udfordringen!",
      ghost: `${name} vinder`,
      draw: "Uafgjort!",
    }),
    words: "Ord",
    guesses: "Gæt",
    time: "Tid",
    ranking: "Flest ord vinder, derefter færrest gæt på dem og så den korteste tid.",
    problems: {
      empty: {
        title: "Her er ingen udfordring",
        advice: "Åbn hele det link, du har fået, eller vælg Del efter et spil for at lave et.",
      },
      damaged: {
        title: "Linket er beskadiget",
        advice: "Måske mangler der et stykke. Kopiér hele linket, eller bed om at få det igen.",
      },
      newer: {
        title: "Linket kræver en nyere version",
        advice: "Gå på nettet, luk alle faner med denne app, og åbn linket igen.",
      },
    },
  },
});
