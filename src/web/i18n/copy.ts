import { defineText } from "./text.ts";

export const copyText = defineText({
  en: {
    copy: "Copy",
    copied: "Copied. Paste it wherever you like.",
    selected: "This browser would not copy it. The text is selected, so you can copy it yourself.",
  },
  de: {
    copy: "Kopieren",
    copied: "Kopiert. Füge es ein, wo du willst.",
    selected: "Dieser Browser kopiert nicht. Der Text ist markiert, du kannst ihn selbst kopieren.",
  },
  da: {
    copy: "Kopiér",
    copied: "Kopieret. Sæt det ind, hvor du vil.",
    selected: "Denne browser ville ikke kopiere. Teksten er markeret, så du selv kan kopiere den.",
  },
});
