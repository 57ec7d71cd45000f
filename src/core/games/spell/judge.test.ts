import { expect, test } from "vitest";
import { differenceFrom } from "./difference.ts";
import { judgeAnswer } from "./judge.ts";
import { spellWordsOf } from "./words.ts";

function verdict(language, text, typed, rules = {}) {
  const [word] = spellWordsOf({ language, entries: [{ text, hint: "a hint" }] });
  return judgeAnswer(typed, word, {
    language,
    accents: true,
    articles: true,
    letterCase: false,
    ...rules,
  });
}

test.each([
  ["es", "el azúcar", "  El  Azúcar ", "right"],
  ["es", "el azúcar", "el azu\u0301car", "right"],
  ["es", "el azúcar", "el azucar", "accent"],
  ["es", "el azúcar", "azúcar", "article"],
  ["es", "el azúcar", "la azúcar", "article"],
  ["es", "el azúcar", "el asúcar", "spelling"],
  ["es", "el azúcar", "el", "spelling"],
  ["es", "el año", "el ano", "accent"],
  ["es", "sí", "si", "accent"],
  ["de", "(der) Hund", "die Hund", "article"],
  ["es", "el agua (f)", "el agua", "right"],
  ["es", "alto/a", "alta", "right"],
  ["es", "el médico / la médica", "la médica", "right"],
  ["es", "el médico / la médica", "la médico", "article"],
  ["es", "¿Cómo estás?", "cómo estás", "right"],
  ["es", "El gato es negro.", "gato es negro", "spelling"],
  ["fr", "l'eau", "l’eau", "right"],
  ["fr", "l’eau", "eau", "right"],
  ["fr", "l'eau", "la eau", "article"],
  ["fr", "les vacances", "vacances", "right"],
  ["fr", "la sœur", "la soeur", "right"],
  ["fr", "(se) peigner", "peigner", "right"],
  ["fr", "(se) peigner", "se peigner", "right"],
  ["fr", "se lever", "lever", "spelling"],
  ["fr", "s'appeler", "s’appeler", "right"],
  ["fr", "un ami / une amie", "un ami/une amie", "right"],
  ["fr", "jouer à qc", "jouer à qc", "right"],
  ["de", "die Katze, -n", "die Katze, -n", "right"],
  ["fr", "Ça va ?", "ça va?", "right"],
  ["fr", "ETE", "été", "right"],
  ["de", "der Stuhl, die Stühle", "der stuhl", "right"],
  ["de", "der Stuhl, die Stühle", "die Stühle", "spelling"],
  ["de", "die Tür", "die Tuer", "accent"],
  ["de", "die Straße", "die Strasse", "accent"],
  ["da", "et hus", "en hus", "article"],
  ["en", "to whisper", "whisper", "right"],
  ["en", "the dog", "a dog", "right"],
  ["en", "go, went, gone", "go", "right"],
  ["en", "go, went, gone", "went", "spelling"],
  ["en", "sofa/couch", "couch", "right"],
  ["en", "don't", "don´t", "right"],
  ["en", "don't", "dont", "spelling"],
  ["en", "ice cream", "icecream", "spelling"],
  ["en", "3.5 inches", "35 inches", "spelling"],
  ["en", "because", "?", "spelling"],
  ["tr", "ışık", "IŞIK", "right"],
  ["ru", "молоко\u0301", "молоко", "right"],
  ["ru", "мой", "мои", "spelling"],
  ["ru", "ёж", "еж", "accent"],
  ["el", "ο δρόμος", "ο δρομος", "accent"],
  ["ja", "かぎ", "かき", "spelling"],
  ["ja", "ねこ", "ねこ\u3000", "right"],
  ["hi", "कमल", "कमाल", "spelling"],
])("in %s, %j answered with %j is %s", (language, text, typed, expected) => {
  expect(verdict(language, text, typed)).toBe(expected);
});

test.each([
  ["el azúcar", "el azucar", { accents: false }, "right"],
  ["el azúcar", "azucar", { accents: false }, "article"],
  ["el azúcar", "la azúcar", { articles: false }, "right"],
  ["el azúcar", "azucar", { articles: false }, "accent"],
  ["el azúcar", "asucar", { accents: false, articles: false }, "spelling"],
  ["España", "españa", { letterCase: true }, "case"],
  ["España", "Espana", { letterCase: true, accents: false }, "right"],
  ["el lunes", "el Lunes", { letterCase: true }, "case"],
])("%j answered with %j under %j is %s", (text, typed, rules, expected) => {
  expect(verdict("es", text, typed, rules)).toBe(expected);
});

test("the difference is from the answer that was meant", () => {
  const marked = (letters) =>
    letters.map(({ sign, differs }) => (differs ? `[${sign}]` : sign)).join("");
  const { typed, wanted } = differenceFrom("Neccesary", ["needed", "necessary"], false);
  expect([marked(typed), marked(wanted)]).toEqual(["Nec[c]esary", "neces[s]ary"]);
});
