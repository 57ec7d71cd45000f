import { beforeAll, describe, expect, test } from "vitest";
import { LANGUAGES } from "../../src/core/languages/language.ts";
import { normalise, WORD_LENGTHS } from "../../src/core/languages/letters.ts";
import { loadLexicon } from "../../src/core/words/files.ts";
import { readWordFile } from "../../src/server/word-files.ts";

/** Countries and continents, then languages, then feasts. */
const SAMPLES = {
  en: ["France Wales Kenya Peru Europe", "Dutch Urdu Germans", "Easter Passover Diwali"],
  de: ["Spanien Wales Eswatini Asien", "Deutsch Latein Hindi", "Ostern Chanukka Diwali"],
  da: ["Danmark Østrig Kina Europa", "dansk fransk urdu", "påske pinse ramadan"],
  es: ["España México Perú Gales Europa", "español inglés yidis", "Navidad Pascua Janucá"],
  fr: ["France Maroc Écosse Asie", "français anglais ourdou", "Noël Pâques Pessah"],
  it: ["Italia Cina Olanda Europa", "italiano greco yiddish", "Natale Pasqua Diwali"],
  nl: ["België Spanje Engeland Azië", "Duits Duitse Frans Franse", "Pasen Kerstmis Chanoeka"],
  pt: ["Brasil Portugal Itália Europa", "inglês alemão farsi", "Natal Páscoa Chanucá"],
  sv: ["Sverige Norge England Asien", "svenska tyska swahili", "påsk pingst chanukka"],
  pl: ["Polska Niemcy Łotwa Azja", "polski czeski Polacy", "Wigilia Zaduszki Chanuka"],
};

/** Names that have been the same for long, so that another version of Node gives the same words. */
const COUNTRIES = "AT BE BR CA CH CL CN CU DE DK EG ES FI FR GR HU IE IN IT JP NO PL PT RU SE UA";
const TONGUES = "ar cs da de el en es fi fr hi hu it ja ko la nl no pl pt ru sv tr zh";

describe.each(LANGUAGES)("%s accepts as guesses", (language) => {
  const typed = (word) => normalise(word, language);
  let guesses = new Set();
  const refused = (words) => words.map(typed).filter((word) => !guesses.has(word));
  const fitting = (words) => words.filter((word) => /^\p{L}{4,8}$/u.test(typed(word)));

  beforeAll(async () => {
    const lexicons = await Promise.all(
      WORD_LENGTHS.map((length) => loadLexicon(readWordFile, language, length)),
    );
    guesses = new Set(lexicons.flatMap((lexicon) => [...lexicon.guesses]));
  });

  test("a sample of countries, languages and feasts", () => {
    expect(refused(SAMPLES[language].join(" ").split(" "))).toEqual([]);
  });

  test.each([
    ["region", COUNTRIES],
    ["language", TONGUES],
  ])("the best-known names of a %s", (type, codes) => {
    const names = new Intl.DisplayNames(language, { type });
    const words = fitting(codes.split(" ").map((code) => names.of(code)));
    expect(words.length).toBeGreaterThan(10);
    expect(refused(words)).toEqual([]);
  });

  test("every day and month", () => {
    const named = (count, dateAt, options) =>
      Array.from({ length: count }, (_, at) => dateAt(at).toLocaleDateString(language, options));
    const days = named(7, (at) => new Date(2024, 0, at + 1), { weekday: "long" });
    const months = named(12, (at) => new Date(2024, at), { month: "long" });
    // In Portuguese, segunda-feira is segunda for short.
    const words = fitting([...days.map((day) => day.replace("-feira", "")), ...months]);
    expect(words.length).toBeGreaterThan(10);
    expect(refused(words)).toEqual([]);
  });
});
