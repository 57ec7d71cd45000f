import type * as en from "../en/me.ts";
import { isolate } from "../format.ts";
import type { Translated } from "../translated.ts";

export const me: Translated<typeof en.me> = {
  title: "Ich",
  joined: "Dieses Gerät wurde hinzugefügt.",
  signedOut: "Du bist abgemeldet, und auf diesem Gerät ist nichts mehr von dir.",
  deleted: "Alles wurde gelöscht, vom Server und von diesem Gerät.",
  state: {
    saving: "Abgleich mit dem Server …",
    saved: "Deine Spiele, Pakete und Einstellungen sind auch auf diesem Server gespeichert.",
    nothingYet:
      "Sobald du etwas spielst oder erstellst, bewahrt dieser Server es für dich auf. Du brauchst kein Konto.",
    waiting:
      "Der Server ist nicht erreichbar. Deine Änderungen bleiben hier und werden gesendet, sobald es wieder geht.",
    deviceOnly: "Deine Spiele, Pakete und Einstellungen sind nur auf diesem Gerät.",
  },
  devices: {
    title: "Deine Geräte",
    intro:
      "Nutze dieselben Pakete, Spiele, Hausaufgaben und Ligen auf deinem Handy oder einem anderen Computer.",
    unknown: "Ein Browser",
    thisOne: "Dieses Gerät",
    seen: (date) => `Zuletzt genutzt am ${date}`,
    since: (moment) => `Hinzugefügt am ${moment}`,
    add: "Gerät hinzufügen",
    haveCode:
      "Du nutzt Doedle schon woanders? Hol dir dort einen Code und gib ihn in das Feld auf der Startseite ein.",
    how: (address) =>
      `Öffne auf dem anderen Gerät ${address} und gib diesen Code bei „Hast du einen Code?“ ein, oder scanne den QR-Code.`,
    codeNote:
      "Er gilt einmal, innerhalb von zehn Minuten. Wer ihn nutzt, kann in deinem Namen handeln. Zeig ihn also niemandem.",
    runOut: "Dieser Code ist abgelaufen.",
    newCode: "Neuen Code erstellen",
    added: (device) => `${device} wurde hinzugefügt.`,
    done: "Fertig",
    signOut: "Abmelden",
    onlyCopy:
      "Du hast keine Kopie auf dem Server. Exportiere also zuerst auf dem Gerät seine Spiele und Pakete.",
    endsRecovery:
      "Das Gerät kennt vielleicht deinen Notfallcode, deshalb wird auch der ungültig. Erstelle danach einen neuen.",
    signOutNote: (device) =>
      `${device} kann dann nicht mehr in deinem Namen handeln. Sobald Doedle dort wieder geöffnet wird, werden deine Daten von dem Gerät entfernt, auch die noch nicht gesendeten.`,
  },
  recovery: {
    title: "Notfallcode",
    intro:
      "Mit ihm kommst du wieder an deine Daten, wenn du alle Geräte verlierst oder sich die Adresse dieses Servers ändert.",
    offer:
      "Andere verlassen sich hier jetzt auf dich. Mit einem Notfallcode kommst du wieder hinein, auch wenn du dieses Gerät verlierst.",
    has: "Du hast einen Notfallcode. Ersetze ihn, wenn du ihn verloren hast oder jemand anderes ihn gesehen hat.",
    make: "Notfallcode erstellen",
    later: "Jetzt nicht",
    replace: "Code ersetzen",
    replaceNote: "Du bekommst einen neuen Notfallcode, und der alte gilt nicht mehr.",
    replaceNow: "Ja, ersetzen",
    sheetTitle: (name) => (name ? `Doedle-Notfallcode für ${isolate(name)}` : "Doedle-Notfallcode"),
    how: (address) =>
      `Öffne ${address} auf einem beliebigen Gerät und gib diesen Code bei „Hast du einen Code?“ ein.`,
    secret: "Wer ihn hat, kann in deinem Namen handeln. Bewahre ihn also sicher auf.",
    shownOnce: "Drucke oder speichere ihn jetzt. Er lässt sich nicht noch einmal anzeigen.",
    print: "Drucken",
    save: "Speichern",
  },
  people: {
    title: "Wer dieses Gerät nutzt",
    intro:
      "Mehrere Personen können es sich teilen, jede mit eigenen Spielen, Übungen und Hausaufgaben.",
    add: "Person hinzufügen",
    addNote:
      "Die Person fängt ohne deine Daten an. Alle an diesem Gerät können zwischen euch wechseln.",
    theirName: "Name der Person",
    nameTaken: "So heißt hier schon jemand. Ergänze einen Buchstaben des Nachnamens.",
    addNow: "Hinzufügen",
    signOut: "Hier abmelden",
    signOutNote:
      "Alle deine Daten werden von diesem Gerät entfernt. Sie bleiben auf dem Server, und ein Code von einem anderen Gerät oder dein Notfallcode holt sie zurück.",
    signOutLast:
      "Das ist dein einziges Gerät, und du hast keinen Notfallcode. Du kämst also nie wieder an deine Daten. Erstelle zuerst einen Notfallcode, wenn du sie nicht für immer aufgeben willst.",
    signOutLoses:
      "Alle deine Daten werden von diesem Gerät entfernt, und der Server hat nicht alle. Exportiere sie vorher, wenn du sie behalten willst.",
    signOutNow: "Ja, abmelden",
  },
  joining: {
    cannot: "Dieser Code hat nicht funktioniert",
    unnamed: "einer Person ohne Namen",
    title: (name) => `Dieser Code gehört ${name}`,
    intro:
      "Mach nur weiter, wenn du das bist. Dieses Gerät hat dann dieselben Pakete, Spiele, Hausaufgaben und Ligen wie diese:",
    keepsNoData:
      "Mach nur weiter, wenn du das bist. Du speicherst keine Spiele oder Pakete auf dem Server, daher teilt dieses Gerät nur Hausaufgaben, Ligen und Räume mit diesen:",
    alreadyHere:
      "Diese Person ist schon auf diesem Gerät. Nutze den Code auf deinem anderen Gerät.",
    join: "Das bin ich",
    shared: "Das bin ich: geteiltes Gerät",
    sharedNote: "Jede Seite zeigt dann deinen Namen, damit du ans Abmelden denkst.",
    usedBy: (name) => `Zurzeit nutzt ${name} dieses Gerät.`,
    hasData: "Auf diesem Gerät gibt es schon eigene Daten.",
    merge: "Das bin ich: Daten vereinen",
    mergeNote: (name) =>
      `Was jetzt hier ist, gehört dann ${name}, ebenso alle anderen Geräte, die diese Daten teilen. Das lässt sich nicht rückgängig machen.`,
    apart: "Das bin ich: getrennt halten",
    apartNote: (name) =>
      `Für ein geteiltes Gerät. Es wird dann zusätzlich von ${name} genutzt, und was hier ist, bleibt, wie es ist.`,
    working: "Deine Daten werden geholt …",
  },
  privacy: {
    title: "Datenschutz",
    page: "Was dieser Server weiß",
    deviceOnlyNote: "Räume, Hausaufgaben und Ligen brauchen den Server weiterhin.",
    deviceOnlyWarning:
      "Der Server löscht seine Kopie deiner Spiele, Pakete, Übungen und Einstellungen. Jedes deiner Geräte behält, was es hat, und sie gleichen sich nicht mehr ab. Leert ein Browser seinen Speicher, sind die Daten darin verloren.",
    deviceOnlyNow: "Ja, Serverkopie löschen",
    delete: "Alles über mich löschen",
    deleteNote:
      "Deine Spiele, Wertungen, Pakete, Übungen, Einstellungen und dein Name werden vom Server und von all deinen Geräten gelöscht. Das lässt sich nicht rückgängig machen. Exportiere also, was du behalten willst.",
    homeworkGoes: (titles) =>
      `Hausaufgaben, die du gestellt hast, werden samt den Ergebnissen deiner Klasse gelöscht: ${titles}.`,
    classesGo: (names) => `Diese Klassen werden mit allen Ergebnissen gelöscht: ${names}.`,
    classesStay: (names) => `Diese Klassen bleiben bei ihren anderen Lehrkräften: ${names}.`,
    leaguesGo: (titles) => `Ligen, in denen du allein bist, werden gelöscht: ${titles}.`,
    leaguesPass: (titles) =>
      `Ligen, die du leitest, gehen ohne deine Ergebnisse an das Mitglied, das am längsten dabei ist: ${titles}.`,
    leaguesLeft: (titles) =>
      `Du verlässt diese Ligen, und deine Ergebnisse darin werden gelöscht: ${titles}.`,
    whatStays:
      "Abgegebene Hausaufgaben bleiben bei der Lehrkraft. Dein Name und deine Züge in einem Raum bleiben, bis der Raum gelöscht wird.",
    sharedStays:
      "Was eine andere Person oder ein anderes Gerät über einen deiner alten Schlüssel-Links ebenfalls hat, bleibt dort.",
    deleteNow: "Ja, alles löschen",
  },
};
