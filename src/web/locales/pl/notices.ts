import type * as en from "../en/notices.ts";
import type { Translated } from "../translated.ts";

export const notices: Translated<typeof en.notices> = {
  storage: {
    full: "Pamięć jest pełna, więc nowe gry się nie zapisują. Wyeksportuj dane w Statystykach.",
    blocked: "Przeglądarka blokuje pamięć. Możesz grać, ale nic się nie zapisze.",
    damaged:
      "Część danych jest uszkodzona. Zostają zachowane i trafiają do eksportu w Statystykach.",
  },
  full: (megabytes) =>
    `Serwer przechowuje dla ciebie do ${megabytes} MB i nie ma miejsca na ostatnie zmiany. Zostają one na tym urządzeniu. Usuń duży zestaw, aby zwolnić miejsce.`,
  noRoom:
    "Serwer nie ma teraz miejsca na twoje ostatnie zmiany. Zostają na tym urządzeniu i zostaną wysłane później.",
  upgradedTitle: "Gdzie są twoje dane",
  upgraded:
    "Nowość: ten serwer może przechowywać kopię twoich gier, zestawów i ustawień, aby nigdy nie przepadły. Nic z nich nie zostało jeszcze wysłane.",
  more: "Prywatność",
  agree: "Przechowuj kopię",
  deviceOnly: "Dane tylko na tym urządzeniu",
  whoIsHere: "Kto teraz używa tego urządzenia",
  guest: "Gość",
  switch: "Przełącz",
};
