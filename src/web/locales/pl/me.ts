import type * as en from "../en/me.ts";
import { isolate } from "../format.ts";
import type { Translated } from "../translated.ts";

export const me: Translated<typeof en.me> = {
  title: "Ja",
  joined: "To urządzenie zostało dodane.",
  signedOut: "Wylogowano cię i na tym urządzeniu nie zostało nic twojego.",
  deleted: "Wszystko zostało usunięte z serwera i z tego urządzenia.",
  state: {
    saving: "Sprawdzanie na serwerze…",
    saved: "Twoje gry, zestawy i ustawienia są zapisane także na tym serwerze.",
    nothingYet:
      "Gdy w coś zagrasz lub coś utworzysz, ten serwer to dla ciebie zachowa. Nie potrzebujesz konta.",
    waiting:
      "Serwer jest niedostępny. Zmiany są zapisane tutaj i zostaną wysłane, gdy wróci połączenie.",
    deviceOnly: "Twoje gry, zestawy i ustawienia są tylko na tym urządzeniu.",
  },
  devices: {
    title: "Twoje urządzenia",
    intro: "Korzystaj z tych samych zestawów, gier, zadań i lig na telefonie lub innym komputerze.",
    unknown: "Przeglądarka",
    thisOne: "To urządzenie",
    seen: (date) => `Ostatnio używane: ${date}`,
    since: (moment) => `Dodano: ${moment}`,
    add: "Dodaj urządzenie",
    haveCode:
      "Używasz już Doedle gdzie indziej? Utwórz tam kod i wpisz go w pole na stronie głównej.",
    how: (address) =>
      `Na drugim urządzeniu otwórz ${address} i wpisz ten kod w pole „Masz kod?” albo zeskanuj kod QR.`,
    codeNote:
      "Działa raz, w ciągu dziesięciu minut. Kto go użyje, może działać jako ty, więc nikomu go nie pokazuj.",
    runOut: "Ten kod wygasł.",
    newCode: "Utwórz nowy kod",
    added: (device) => `Dodano urządzenie: ${device}.`,
    done: "Gotowe",
    signOut: "Wyloguj",
    onlyCopy:
      "Nie masz kopii na serwerze, więc najpierw wyeksportuj gry i zestawy na tamtym urządzeniu.",
    endsRecovery:
      "To urządzenie może znać twój kod odzyskiwania, więc kod też przestanie działać. Utwórz potem nowy.",
    signOutNote: (device) =>
      `${device} nie będzie już działać w twoim imieniu. Twoje dane, także te jeszcze niewysłane, znikną z tego urządzenia przy następnym otwarciu Doedle.`,
  },
  recovery: {
    title: "Kod odzyskiwania",
    intro: "Pozwala wrócić, gdy stracisz wszystkie urządzenia albo zmieni się adres tego serwera.",
    offer:
      "Inni teraz na tobie polegają. Z kodem odzyskiwania wrócisz tu, nawet jeśli stracisz to urządzenie.",
    has: "Masz kod odzyskiwania. Jeśli się zgubił albo ktoś inny go widział, wymień go.",
    make: "Utwórz kod odzyskiwania",
    later: "Nie teraz",
    replace: "Wymień kod",
    replaceNote: "Dostaniesz nowy kod odzyskiwania, a stary przestanie działać.",
    replaceNow: "Tak, wymień",
    sheetTitle: (name) =>
      name ? `Kod odzyskiwania Doedle: ${isolate(name)}` : "Kod odzyskiwania Doedle",
    how: (address) =>
      `Otwórz ${address} na dowolnym urządzeniu i wpisz ten kod w pole „Masz kod?”.`,
    secret: "Kto go ma, może działać jako ty, więc trzymaj go w bezpiecznym miejscu.",
    shownOnce: "Wydrukuj go lub zapisz teraz. Nie da się go wyświetlić ponownie.",
    print: "Drukuj",
    save: "Zapisz",
  },
  people: {
    title: "Kto używa tego urządzenia",
    intro: "Może z niego korzystać kilka osób, każda z własnymi grami, ćwiczeniami i zadaniami.",
    add: "Dodaj osobę",
    addNote:
      "Ta osoba zaczyna bez twoich danych. Każdy przy tym urządzeniu może się między wami przełączać.",
    theirName: "Imię tej osoby",
    nameTaken: "Ktoś tutaj ma już takie imię. Dodaj literę nazwiska.",
    addNow: "Dodaj",
    signOut: "Wyloguj się tutaj",
    signOutNote:
      "Wszystkie twoje dane znikną z tego urządzenia. Zostaną na serwerze, a przywróci je kod z innego urządzenia albo twój kod odzyskiwania.",
    signOutLast:
      "To twoje jedyne urządzenie i nie masz kodu odzyskiwania, więc już nigdy nie wrócisz do swoich danych. Najpierw utwórz kod odzyskiwania, chyba że chcesz je porzucić na zawsze.",
    signOutLoses:
      "Wszystkie twoje dane znikną z tego urządzenia, a serwer nie ma ich wszystkich. Jeśli chcesz je zachować, najpierw je wyeksportuj.",
    signOutNow: "Tak, wyloguj",
  },
  joining: {
    cannot: "Ten kod nie zadziałał",
    unnamed: "ktoś bez imienia",
    title: (name) => `Właściciel kodu: ${name}`,
    intro:
      "Przejdź dalej tylko wtedy, gdy to ty. To urządzenie będzie mieć te same zestawy, gry, zadania i ligi co poniższe:",
    keepsNoData:
      "Przejdź dalej tylko wtedy, gdy to ty. Nie trzymasz gier ani zestawów na serwerze, więc to urządzenie będzie dzielić z poniższymi tylko zadania, ligi i pokoje:",
    alreadyHere: "Ta osoba już jest na tym urządzeniu. Użyj kodu na swoim drugim urządzeniu.",
    join: "To ja",
    shared: "To ja, na wspólnym urządzeniu",
    sharedNote: "Na każdej stronie będzie wtedy twoje imię, które przypomni ci o wylogowaniu.",
    usedBy: (name) => `Teraz tego urządzenia używa ${name}.`,
    hasData: "To urządzenie ma już własne dane.",
    merge: "To ja: połącz dane",
    mergeNote: (name) =>
      `To, co tu teraz jest, przejmie ${name}, razem z innymi urządzeniami, które dzielą te dane. Nie da się tego cofnąć.`,
    apart: "To ja: trzymaj osobno",
    apartNote: (name) =>
      `Dla wspólnego urządzenia. Jako kolejna osoba pojawi się na nim ${name}, a to, co tu jest, zostanie bez zmian.`,
    working: "Pobieranie twoich danych…",
  },
  privacy: {
    title: "Prywatność",
    page: "Co wie ten serwer",
    deviceOnlyNote: "Pokoje, zadania i ligi nadal wymagają serwera.",
    deviceOnlyWarning:
      "Serwer usunie swoją kopię twoich gier, zestawów, ćwiczeń i ustawień. Każde twoje urządzenie zachowa to, co ma, ale przestaną się synchronizować. Jeśli przeglądarka wyczyści pamięć, jej dane przepadną.",
    deviceOnlyNow: "Tak, usuń kopię z serwera",
    delete: "Usuń wszystko o mnie",
    deleteNote:
      "Twoje gry, rankingi, zestawy, ćwiczenia, ustawienia i imię zostaną usunięte z serwera i ze wszystkich twoich urządzeń. Nie da się tego cofnąć, więc wyeksportuj to, co chcesz zachować.",
    homeworkGoes: (titles) =>
      `Utworzone przez ciebie zadania zostaną usunięte razem z wynikami uczniów: ${titles}.`,
    classesGo: (names) => `Te klasy zostaną usunięte ze wszystkimi wynikami: ${names}.`,
    classesStay: (names) => `Te klasy zostaną u pozostałych nauczycieli: ${names}.`,
    leaguesGo: (titles) => `Ligi, w których nie ma nikogo poza tobą, zostaną usunięte: ${titles}.`,
    leaguesPass: (titles) =>
      `Ligi, które prowadzisz, przejmie osoba z najdłuższym stażem, bez twoich wyników: ${titles}.`,
    leaguesLeft: (titles) => `Opuścisz te ligi, a twoje wyniki w nich zostaną usunięte: ${titles}.`,
    whatStays:
      "Oddane zadania zostają u nauczyciela, a twoje imię i ruchy w pokoju zostają do czasu jego usunięcia.",
    sharedStays:
      "Inna osoba lub urządzenie zachowa to, co ma dzięki jednemu z twoich starych linków z kluczem.",
    deleteNow: "Tak, usuń wszystko",
  },
};
