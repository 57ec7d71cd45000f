import type { Language } from "../letters.ts";
import { pickFresh, type Random } from "../random.ts";

/** The German animals are all masculine and the Danish all of common gender, so any pair agrees. */
const PARTS: Record<Language, readonly [adjectives: string, animals: string]> = {
  en: [
    "Brave Bright Calm Clever Cosy Daring Eager Gentle Happy Jolly Keen Kind Lucky Merry Nimble Quick Sunny Swift",
    "Badger Dolphin Falcon Fox Gecko Heron Koala Lynx Moose Otter Owl Panda Penguin Puffin Robin Seal Tiger Zebra",
  ],
  de: [
    "Bunter Cooler Flinker Flotter Freier Froher Heller Kluger Kühner Munterer Mutiger Netter Ruhiger Sanfter Schlauer Starker Stolzer Wacher",
    "Adler Bär Biber Dachs Delfin Elch Falke Fuchs Hase Igel Koala Löwe Luchs Otter Panda Pinguin Tiger Uhu",
  ],
  da: [
    "Blid Flink Fri Frisk Glad Heldig Hurtig Klog Kvik Modig Munter Rolig Sej Sjov Snu Stolt Stærk Venlig",
    "Bjørn Bæver Delfin Elg Falk Hare Hjort Koala Løve Odder Panda Pingvin Ræv Svane Sæl Tiger Ugle Ørn",
  ],
};

export function drawNickname(language: Language, taken: readonly string[], random: Random): string {
  const [adjectives, animals] = PARTS[language];
  const names = adjectives
    .split(" ")
    .flatMap((adjective) => animals.split(" ").map((animal) => `${adjective} ${animal}`));
  return pickFresh(names, taken, String, random);
}
