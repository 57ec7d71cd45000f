import { defineText } from "./text.ts";

export const helpText = defineText({
  en: {
    wheel: [
      "Uncover the phrase before your five lives run out.",
      "Spin with a tap or the space bar, then pick a letter. Each copy of it pays what you spun.",
      "A letter that is not there costs a life.",
      "Extra turn gives you a life, Miss turn takes one, and Bankrupt takes your points.",
    ],
    doedle: [
      "Guess the hidden word in five tries: type a word and press Enter.",
      "Each word you guess is a point, and a new word follows until the countdown ends.",
      "You see a word only if you guess it.",
    ],
    match: [
      "Everyone hunts the same words, with ten rows for each. Each word you guess is a point.",
      "Classic: a round ends once three players have the word, or fewer in a small room. Sprint: you go on at your own pace.",
      "Most words wins. Tied players settle it in sudden death: the first to solve ranks higher.",
    ],
    example: { answer: "THOSE", guess: "GEESE" },
    marks: {
      correct: "In the right place.",
      present: "In the word, but elsewhere.",
      absent: "Not in the word.",
    },
    repeats: "A letter is marked only as often as the word has it. THOSE has one E, so GEESE gets:",
    houseRules: "House rules are in the settings.",
  },
  de: {
    wheel: [
      "Decke das Rätsel auf, bevor deine fünf Leben verbraucht sind.",
      "Dreh per Tippen oder Leertaste und wähle dann einen Buchstaben. Jeder Treffer bringt den erdrehten Wert.",
      "Ein Buchstabe, der nicht vorkommt, kostet ein Leben.",
      "Extradreh schenkt dir ein Leben, Aussetzen nimmt dir eins, Bankrott nimmt dir die Punkte.",
    ],
    doedle: [
      "Errate das geheime Wort in fünf Versuchen: Tippe ein Wort und drücke die Eingabetaste.",
      "Jedes erratene Wort gibt einen Punkt. Neue Wörter folgen, bis der Countdown abläuft.",
      "Du siehst ein Wort nur, wenn du es errätst. ß wird als SS geschrieben.",
    ],
    match: [
      "Alle suchen dieselben Wörter, mit je zehn Zeilen. Jedes erratene Wort gibt einen Punkt.",
      "Klassisch: Eine Runde endet, sobald drei das Wort haben, in kleinen Räumen früher. Sprint: Du spielst in deinem Tempo.",
      "Wer die meisten Wörter hat, gewinnt. Bei Gleichstand entscheidet das Stechen: Wer zuerst löst, liegt vorn.",
    ],
    example: { answer: "DANKE", guess: "BEERE" },
    marks: {
      correct: "An der richtigen Stelle.",
      present: "Im Wort, aber woanders.",
      absent: "Nicht im Wort.",
    },
    repeats:
      "Ein Buchstabe wird nur so oft markiert, wie er vorkommt. DANKE hat ein E, also ergibt BEERE:",
    houseRules: "Die Hausregeln stehen in den Einstellungen.",
  },
  da: {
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
      "Klassisk: en runde slutter, når tre har ordet, eller færre i et lille rum. Sprint: du spiller i dit eget tempo.",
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
  },
});
