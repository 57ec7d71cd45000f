import type * as en from "../en/me.ts";
import { isolate } from "../format.ts";
import type { Translated } from "../translated.ts";

export const me: Translated<typeof en.me> = {
  title: "Ik",
  joined: "Dit apparaat is toegevoegd.",
  signedOut: "Je bent afgemeld, en er staat niets meer van jou op dit apparaat.",
  deleted: "Alles is gewist, van de server en van dit apparaat.",
  state: {
    saving: "Controleren bij de server…",
    saved: "Je spellen, pakketten en instellingen zijn ook op deze server bewaard.",
    nothingYet:
      "Zodra je iets speelt of maakt, bewaart deze server het voor je. Je hebt geen account nodig.",
    waiting:
      "De server is niet bereikbaar. Je wijzigingen worden hier bewaard en verstuurd zodra het weer kan.",
    deviceOnly: "Je spellen, pakketten en instellingen staan alleen op dit apparaat.",
  },
  devices: {
    title: "Je apparaten",
    intro:
      "Gebruik dezelfde pakketten, spellen en competities en hetzelfde huiswerk op je telefoon of een andere computer.",
    unknown: "Een browser",
    thisOne: "Dit apparaat",
    seen: (date) => `Laatst gebruikt op ${date}`,
    since: (moment) => `Toegevoegd op ${moment}`,
    add: "Apparaat toevoegen",
    haveCode:
      "Gebruik je Doedle al ergens anders? Haal daar een code op en typ die in het vak op de startpagina.",
    how: (address) =>
      `Open ${address} op het andere apparaat en typ deze code bij ‘Heb je een code?’, of scan de QR-code.`,
    codeNote:
      "De code werkt één keer, binnen tien minuten. Wie hem gebruikt, kan zich als jou voordoen, dus laat hem aan niemand zien.",
    runOut: "Die code is verlopen.",
    newCode: "Nieuwe code maken",
    added: (device) => `${device} is toegevoegd.`,
    done: "Klaar",
    signOut: "Afmelden",
    onlyCopy:
      "Je bewaart geen kopie op de server, dus exporteer eerst de spellen en pakketten op dat apparaat.",
    endsRecovery:
      "Het apparaat kent misschien je herstelcode, dus die werkt dan ook niet meer. Maak daarna een nieuwe.",
    signOutNote: (device) =>
      `${device} kan dan niets meer namens jou doen. Zodra Doedle daar weer wordt geopend, worden je gegevens er gewist, ook wat nog niet is verstuurd.`,
  },
  recovery: {
    title: "Herstelcode",
    intro:
      "Hiermee kom je er weer in als je al je apparaten kwijtraakt of als het adres van deze server verandert.",
    offer:
      "Anderen rekenen hier nu op je. Met een herstelcode kom je er weer in, ook als je dit apparaat kwijtraakt.",
    has: "Je hebt een herstelcode. Vervang hem als je hem kwijt bent of als iemand anders hem heeft gezien.",
    make: "Herstelcode maken",
    later: "Niet nu",
    replace: "Code vervangen",
    replaceNote: "Je krijgt een nieuwe herstelcode, en de oude werkt niet meer.",
    replaceNow: "Ja, vervangen",
    sheetTitle: (name) =>
      name ? `Doedle-herstelcode voor ${isolate(name)}` : "Doedle-herstelcode",
    how: (address) =>
      `Open ${address} op een willekeurig apparaat en typ deze code bij ‘Heb je een code?’.`,
    secret: "Wie hem heeft, kan zich als jou voordoen, dus bewaar hem op een veilige plek.",
    shownOnce: "Druk hem nu af of sla hem op. Je krijgt hem niet nog eens te zien.",
    print: "Afdrukken",
    save: "Opslaan",
  },
  people: {
    title: "Wie dit apparaat gebruikt",
    intro: "Meerdere mensen kunnen het delen, ieder met eigen spellen, oefeningen en huiswerk.",
    add: "Iemand toevoegen",
    addNote:
      "Die persoon begint zonder iets van jou. Iedereen op dit apparaat kan tussen jullie wisselen.",
    theirName: "Naam van die persoon",
    nameTaken: "Iemand hier heeft die naam al. Voeg een letter van de achternaam toe.",
    addNow: "Toevoegen",
    signOut: "Afmelden op dit apparaat",
    signOutNote:
      "Al je gegevens worden van dit apparaat gewist. Ze blijven op de server, en je haalt ze terug met een code van een ander apparaat of met je herstelcode.",
    signOutLast:
      "Dit is je enige apparaat en je hebt geen herstelcode, dus je kunt dan nooit meer bij je gegevens. Maak eerst een herstelcode, tenzij je ze voorgoed wilt achterlaten.",
    signOutLoses:
      "Al je gegevens worden van dit apparaat gewist, en de server heeft ze niet allemaal. Exporteer ze eerst als je ze wilt houden.",
    signOutNow: "Ja, afmelden",
  },
  joining: {
    cannot: "Die code werkte niet",
    unnamed: "iemand zonder naam",
    title: (name) => `Deze code is van ${name}`,
    intro:
      "Ga alleen verder als jij dat bent. Dit apparaat heeft dan dezelfde pakketten, spellen en competities en hetzelfde huiswerk als deze apparaten:",
    keepsNoData:
      "Ga alleen verder als jij dat bent. Je bewaart geen spellen of pakketten op de server, dus dit apparaat deelt alleen huiswerk, competities en kamers met deze apparaten:",
    alreadyHere: "Die persoon staat al op dit apparaat. Gebruik de code op je andere apparaat.",
    join: "Dat ben ik",
    shared: "Dat ben ik: gedeeld apparaat",
    sharedNote: "Je naam staat dan op elke pagina, zodat je niet vergeet je af te melden.",
    usedBy: (name) => `Dit apparaat wordt nu gebruikt door ${name}.`,
    hasData: "Op dit apparaat staan al eigen gegevens.",
    merge: "Dat ben ik: samenvoegen",
    mergeNote: (name) =>
      `Wat hier nu staat, gaat naar ${name}, net als andere apparaten die het delen. Dat kun je niet ongedaan maken.`,
    apart: "Dat ben ik: apart houden",
    apartNote: (name) =>
      `Voor een gedeeld apparaat. Het krijgt ${name} erbij als extra persoon, en wat hier staat, blijft zoals het is.`,
    working: "Je gegevens ophalen…",
  },
  privacy: {
    title: "Privacy",
    page: "Wat deze server weet",
    deviceOnlyNote: "Voor kamers, huiswerk en competities blijft de server nodig.",
    deviceOnlyWarning:
      "De server wist zijn kopie van je spellen, pakketten, oefeningen en instellingen. Elk van je apparaten houdt wat het heeft, en ze lopen niet meer gelijk. Als een browser zijn opslag wist, ben je kwijt wat erin stond.",
    deviceOnlyNow: "Ja, serverkopie wissen",
    delete: "Alles over mij wissen",
    deleteNote:
      "Je spellen, ratings, pakketten, oefeningen, instellingen en naam worden gewist van de server en van al je apparaten. Dat kun je niet ongedaan maken, dus exporteer wat je wilt houden.",
    homeworkGoes: (titles) =>
      `Het huiswerk dat je hebt opgegeven, wordt verwijderd, met de resultaten van je leerlingen: ${titles}.`,
    classesGo: (names) => `Deze klassen worden verwijderd, met alle scores: ${names}.`,
    classesStay: (names) => `Deze klassen blijven bij hun andere leraren: ${names}.`,
    leaguesGo: (titles) =>
      `Competities waarvan je het enige lid bent, worden verwijderd: ${titles}.`,
    leaguesPass: (titles) =>
      `Competities die je beheert, gaan zonder jouw resultaten naar wie er het langst lid is: ${titles}.`,
    leaguesLeft: (titles) =>
      `Je verlaat deze competities, en je resultaten daarin worden gewist: ${titles}.`,
    whatStays:
      "Huiswerk dat je hebt ingeleverd, blijft bij de leraar, en je naam en zetten in een kamer blijven tot de kamer wordt verwijderd.",
    sharedStays:
      "Wat iemand anders of een ander apparaat ook heeft via een van je oude sleutellinks, blijft daar.",
    deleteNow: "Ja, alles wissen",
  },
};
