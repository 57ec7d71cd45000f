import { counted, defineText, formatNumber } from "./text.ts";

export const reviewText = defineText({
  en: {
    word: "Word",
    thinking: "Working through your guesses…",
    noGuesses: "You made no guess in this game. Play a word, and its review will be here.",
    noList:
      "This word can’t be reviewed: no word in this browser’s lists fits its colours. It probably came from a word pack. You can still review other words.",
    solvedIn: (rows: number) => `Solved in ${counted(rows, "guess", "guesses")}`,
    unsolvedAfter: (rows: number) => `Not found in ${counted(rows, "guess", "guesses")}`,
    summary: (skill: number, luck: string) => `Skill ${skill} of 100 · ${luck}`,
    figures: (skill: number, luck: string) => `Skill ${skill} · ${luck}`,
    hiddenInSolo:
      "The word stays hidden, so there are no word lists or suggestions. “Show missed words” below reveals them.",
    hiddenInMatch:
      "The word stays hidden, so there are no word lists or suggestions. Only the host can show missed words.",
    wordsLeft: "Words left after each guess",
    start: "Start",
    narrowed: (before: number, after: number) =>
      `${counted(before, "word", "words")} before, ${formatNumber(after)} after`,
    foundAmong: (before: number) =>
      before === 1 ? "The only word left" : `Found among ${formatNumber(before)} words`,
    withheld: (count: number) =>
      `Not listed: ${formatNumber(count)} that could be a word you missed, or that we never suggest.`,
    grades: {
      best: "Best",
      excellent: "Excellent",
      great: "Great",
      good: "Good",
      fair: "Fair",
      weak: "Weak",
    },
    luck: {
      "very-lucky": "Very lucky",
      lucky: "Lucky",
      average: "Average luck",
      unlucky: "Unlucky",
      "very-unlucky": "Very unlucky",
      none: "No luck involved",
    },
    noneBetter: "No guess was better.",
    noneFound: "We found no better guess.",
    bestGuess: "Best guess:",
    bestFound: "Best we found:",
    basis: {
      pack: (count: number) =>
        `Measured against the pack’s ${counted(count, "word", "words")} of this length.`,
      common: (count: number) => `Measured against ${formatNumber(count)} common words.`,
      accepted: (count: number) =>
        `No common word fits, so this is measured against all ${formatNumber(count)} accepted words.`,
    },
    caveats: {
      hostPack: "Players are never sent the host’s pack.",
      challenge: "A challenge does not include the list that its words came from.",
      packGone: "The pack has changed, or is no longer in this browser.",
    },
    explain: "What do the figures mean?",
    explanations: [
      "Skill judges a guess by what you knew when you made it. 100 is as good as the best guess we found; 0 is a wasted row.",
      "Luck compares the colours you got with those you could have got. Lucky colours leave fewer words than most.",
      "“Best” means that no guess could do better. While many words are left we try only promising guesses, and say “best we found”.",
    ],
    wheel: {
      noSpins: "You never spun the wheel, so luck played no part. Spin next time to earn points.",
      scored: (points: number, spins: number) =>
        `${formatNumber(points)} points in ${counted(spins, "spin", "spins")}`,
      expected: (points: number) =>
        `With average spins, your letters would earn about ${formatNumber(points)}.`,
      gained: (points: number) => `Luck gave you ${formatNumber(points)} more.`,
      lost: (points: number) => `Bad luck cost you ${formatNumber(points)}.`,
      even: "Luck made no difference.",
      bySpin: "Score after each spin",
      spin: "Spin",
      letter: "Letter",
    },
  },
  de: {
    word: "Wort",
    thinking: "Deine Versuche werden geprüft …",
    noGuesses: "In diesem Spiel hast du nicht geraten. Spiel ein Wort, dann gibt es eine Analyse.",
    noList:
      "Dieses Wort lässt sich nicht analysieren: Kein Wort aus den Listen in diesem Browser passt zu den Farben. Vermutlich stammt es aus einem Wortpaket. Andere Wörter kannst du weiter analysieren.",
    solvedIn: (rows) => `Gelöst in ${counted(rows, "Versuch", "Versuchen")}`,
    unsolvedAfter: (rows) => `Nach ${counted(rows, "Versuch", "Versuchen")} nicht gelöst`,
    summary: (skill, luck) => `Können ${skill} von 100 · ${luck}`,
    figures: (skill, luck) => `Können ${skill} · ${luck}`,
    hiddenInSolo:
      "Das Wort bleibt geheim, daher fehlen Wortlisten und Vorschläge. „Verpasste Wörter zeigen“ weiter unten deckt sie auf.",
    hiddenInMatch:
      "Das Wort bleibt geheim, daher fehlen Wortlisten und Vorschläge. Nur die Spielleitung kann verpasste Wörter zeigen.",
    wordsLeft: "Mögliche Wörter nach jedem Versuch",
    start: "Start",
    narrowed: (before, after) =>
      `Erst ${counted(before, "Wort", "Wörter")}, dann ${formatNumber(after)}`,
    foundAmong: (before) =>
      before === 1 ? "Das letzte mögliche Wort" : `Unter ${formatNumber(before)} Wörtern gefunden`,
    withheld: (count) =>
      `Nicht aufgeführt: ${formatNumber(count)}. Wir zeigen nichts, was anstößig oder ein verpasstes Wort sein könnte.`,
    grades: {
      best: "Optimal",
      excellent: "Sehr stark",
      great: "Stark",
      good: "Gut",
      fair: "Mäßig",
      weak: "Schwach",
    },
    luck: {
      "very-lucky": "Viel Glück gehabt",
      lucky: "Glück gehabt",
      average: "Normales Glück",
      unlucky: "Pech gehabt",
      "very-unlucky": "Viel Pech gehabt",
      none: "Keine Glückssache",
    },
    noneBetter: "Kein Wort war besser.",
    noneFound: "Wir fanden kein besseres Wort.",
    bestGuess: "Bestes Wort:",
    bestFound: "Unser bester Fund:",
    basis: {
      pack: (count) => `Gemessen an ${counted(count, "Wort", "Wörtern")} dieser Länge im Paket.`,
      common: (count) => `Gemessen an ${formatNumber(count)} geläufigen Wörtern.`,
      accepted: (count) =>
        `Kein geläufiges Wort passt, daher gemessen an allen ${formatNumber(count)} erlaubten Wörtern.`,
    },
    caveats: {
      hostPack: "Das Paket der Spielleitung wird nie an Mitspielende geschickt.",
      challenge: "Eine Herausforderung enthält nicht die Liste, aus der ihre Wörter stammen.",
      packGone: "Das Paket wurde geändert oder ist nicht mehr in diesem Browser.",
    },
    explain: "Was bedeuten die Zahlen?",
    explanations: [
      "Können misst einen Versuch an dem, was du in dem Moment wusstest. 100 ist so gut wie unser bester Fund, 0 eine verschenkte Zeile.",
      "Glück vergleicht deine Farben mit denen, die du hättest bekommen können. Mit Glück bleiben weniger Wörter übrig als meistens.",
      "„Optimal“ heißt, dass kein Wort besser war. Solange viele Wörter möglich sind, prüfen wir nur aussichtsreiche und sagen „unser bester Fund“.",
    ],
    wheel: {
      noSpins: "Du hast nie gedreht, Glück war also nicht im Spiel. Punkte gibt es nur am Rad.",
      scored: (points, spins) =>
        `${formatNumber(points)} Punkte mit ${counted(spins, "Dreh", "Drehs")}`,
      expected: (points) =>
        `Im Schnitt hätten deine Buchstaben etwa ${formatNumber(points)} gebracht.`,
      gained: (points) => `Das Glück hat ${formatNumber(points)} draufgelegt.`,
      lost: (points) => `Pech hat dich ${formatNumber(points)} gekostet.`,
      even: "Glück hat nichts geändert.",
      bySpin: "Punkte nach jedem Dreh",
      spin: "Dreh",
      letter: "Buchstabe",
    },
  },
  da: {
    word: "Ord",
    thinking: "Gennemgår dine gæt …",
    noGuesses: "Du gættede ikke i dette spil. Spil et ord, så kommer analysen her.",
    noList:
      "Ordet kan ikke analyseres: intet ord på listerne i denne browser passer til farverne. Det kom nok fra en ordpakke. Du kan stadig analysere andre ord.",
    solvedIn: (rows) => `Løst på ${rows} gæt`,
    unsolvedAfter: (rows) => `Ikke fundet på ${rows} gæt`,
    summary: (skill, luck) => `Dygtighed ${skill} af 100 · ${luck}`,
    figures: (skill, luck) => `Dygtighed ${skill} · ${luck}`,
    hiddenInSolo:
      "Ordet forbliver skjult, så der er ingen ordlister eller forslag. Slå “Vis ord, der ikke blev gættet” til nedenfor for at se dem.",
    hiddenInMatch:
      "Ordet forbliver skjult, så der er ingen ordlister eller forslag. Kun værten kan vise ord, der ikke blev gættet.",
    wordsLeft: "Ord tilbage efter hvert gæt",
    start: "Start",
    narrowed: (before, after) => `${formatNumber(before)} ord før, ${formatNumber(after)} efter`,
    foundAmong: (before) =>
      before === 1 ? "Det eneste ord tilbage" : `Fundet blandt ${formatNumber(before)} ord`,
    withheld: (count) =>
      `Ikke vist: ${formatNumber(count)}, som kan være et ord, du ikke gættede, eller som vi aldrig foreslår.`,
    grades: {
      best: "Bedst",
      excellent: "Fornemt",
      great: "Stærkt",
      good: "Godt",
      fair: "Middel",
      weak: "Svagt",
    },
    luck: {
      "very-lucky": "Meget heldig",
      lucky: "Heldig",
      average: "Almindeligt held",
      unlucky: "Uheldig",
      "very-unlucky": "Meget uheldig",
      none: "Intet held indblandet",
    },
    noneBetter: "Intet gæt var bedre.",
    noneFound: "Vi fandt ikke et bedre gæt.",
    bestGuess: "Bedste gæt:",
    bestFound: "Det bedste, vi fandt:",
    basis: {
      pack: (count) => `Målt mod pakkens ${formatNumber(count)} ord af denne længde.`,
      common: (count) => `Målt mod ${formatNumber(count)} almindelige ord.`,
      accepted: (count) =>
        `Intet almindeligt ord passer, så der er målt mod alle ${formatNumber(count)} tilladte ord.`,
    },
    caveats: {
      hostPack: "Spillerne får aldrig tilsendt værtens pakke.",
      challenge: "En udfordring indeholder ikke den liste, som ordene kom fra.",
      packGone: "Pakken er ændret eller findes ikke længere i denne browser.",
    },
    explain: "Hvad betyder tallene?",
    explanations: [
      "Dygtighed vurderer et gæt ud fra det, du vidste, da du gættede. 100 er lige så godt som det bedste, vi fandt; 0 er en spildt række.",
      "Held sammenligner dine farver med dem, du kunne have fået. Heldige farver efterlader færre ord end de fleste.",
      "“Bedst” betyder, at intet gæt var bedre. Så længe der er mange ord tilbage, prøver vi kun lovende gæt og siger “det bedste, vi fandt”.",
    ],
    wheel: {
      noSpins: "Du drejede aldrig hjulet, så held spillede ingen rolle. Drej for at få point.",
      scored: (points, spins) => `${formatNumber(points)} point på ${spins} drej`,
      expected: (points) =>
        `I gennemsnit ville dine bogstaver give omkring ${formatNumber(points)}.`,
      gained: (points) => `Heldet gav dig ${formatNumber(points)} mere.`,
      lost: (points) => `Uheld kostede dig ${formatNumber(points)}.`,
      even: "Held gjorde ingen forskel.",
      bySpin: "Point efter hvert drej",
      spin: "Drej",
      letter: "Bogstav",
    },
  },
});
