import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LANGUAGES } from "../languages/language.ts";
import { partsOf, withArticle } from "./answers.ts";
import { parsePhrases } from "./phrases.ts";

const show = ({ answers, note }) =>
  answers.map(({ article, word }) => (article ? `<${article}>${word}` : word)).join(" | ") +
  (note ? ` {${note}}` : "");

test.each([
  ["en", "sofa/couch", "sofa | couch"],
  ["en", "big, large", "big | large"],
  ["en", "Big, large", "Big | large"],
  ["en", "to shout, to call out", "<to>shout | <to>call out"],
  ["en", "to go up/down", "<to>go up | <to>go down"],
  ["en", "ice cream/ice lolly", "ice cream | ice lolly"],
  ["en", "in/on", "in | on"],
  ["en", "a, an", "a {an}"],
  ["en", "go, went, gone", "go {went, gone}"],
  ["en", "sing, sang, sung", "sing {sang, sung}"],
  ["en", "to rely on sb.", "<to>rely on {sb.}"],
  ["en", "to look (sth) up", "<to>look up {sth}"],
  ["en", "(to) whisper", "whisper | to whisper"],
  ["en", "colo(u)r", "color | colour"],
  ["en", "listen (to)", "listen | listen to"],
  ["en", "cat [kæt]", "cat {kæt}"],
  ["en", "bank (берег)", "bank {берег}"],
  ["es", "bonito / lindo", "bonito | lindo"],
  ["es", "simpático/a", "simpático | simpática"],
  ["es", "alto, -a", "alto | alta"],
  ["es", "inglés/esa", "inglés | inglesa"],
  ["es", "alemán/a", "alemán | alemana"],
  ["es", "¡Encantado/a!", "¡Encantado! | ¡Encantada!"],
  ["es", "el médico / la médica", "<el>médico | <la>médica"],
  ["es", "el actor, la actriz", "<el>actor | <la>actriz"],
  ["es", "el/la estudiante", "<el>estudiante | <la>estudiante"],
  ["es", "el alumno/a", "<el>alumno | <la>alumna"],
  ["es", "el agua (f)", "<el>agua {f}"],
  ["fr", "joyeux/-euse", "joyeux | joyeuse"],
  ["fr", "acteur/trice", "acteur | actrice"],
  ["fr", "un(e) ami(e)", "<un>ami | <une>amie"],
  ["fr", "le nuage m.", "<le>nuage {m.}"],
  ["fr", "aider qn", "aider {qn}"],
  ["fr", "(se) peigner", "peigner | se peigner"],
  ["fr", "le cheval, les chevaux", "<le>cheval {les chevaux}"],
  ["de", "der Stuhl, die Stühle", "<der>Stuhl {die Stühle}"],
  ["de", "Hund, der, -e", "<der>Hund {-e}"],
  ["de", "der Lehrer/in", "<der>Lehrer | <die>Lehrerin"],
  ["de", "warten auf + Akk.", "warten auf {+ Akk.}"],
  ["de", "gehen, ging, ist gegangen", "gehen {ging, ist gegangen}"],
  ["la", "hortus, horti, m", "hortus {horti, m}"],
  ["la", "sum, esse, fui", "sum {esse, fui}"],
  ["el", "η καρέκλα (f)", "<η>καρέκλα {f}"],
  ["en", "go/went/gone", "go {went, gone}"],
  ["en", "child, pl. children", "child {pl. children}"],
  ["de", "an|rufen", "anrufen"],
  ["de", "Schüler*in", "Schüler | Schülerin"],
  ["de", "der Freund(e)", "<der>Freund {e}"],
  ["nl", "tafel (de)", "<de>tafel"],
  ["es", "Bien, gracias", "Bien, gracias"],
  ["ru", "дверь ж.", "дверь {ж.}"],
  ["en", `a ${"nm".repeat(90)}x`, `<a>${"nm".repeat(90)}x`],
  ["en", "(to) be afraid (of)", "be afraid | be afraid of | to be afraid | to be afraid of"],
  ["fr", "(s')appeler", "appeler | s'appeler"],
  ["it", "amo, amare, amavi, amatum", "amo {amare, amavi, amatum}"],
  ["ja", "猫（ねこ）", "猫 {ねこ}"],
])("in %s, %s is %s", (language, text, parts) => {
  expect(show(partsOf({ text, hint: "?" }, language))).toBe(parts);
});

test.each([
  "Easy come, easy go",
  "Ready, steady, go",
  "Going, going, gone",
  "no pain, no gain",
  "yes, please",
  "Hello, world",
  "VENI, VIDI, VICI",
  "Hello, how are you?",
  "10,000 steps",
  "AC/DC",
  "km/h",
  "vitamin C",
  "(I Can't Get No) Satisfaction",
])("%s is one answer", (text) => {
  expect(partsOf({ text }, "en").answers).toEqual([{ word: text }]);
});

test.each([
  [{ commas: "either" }, "go | went | gone"],
  [{ commas: "whole" }, "go, went, gone"],
  [{ answers: [{ article: "to", word: "go" }], note: "irregular" }, "<to>go {irregular}"],
])("its author can overrule the reading with %j", (details, parts) => {
  expect(show(partsOf({ text: "go, went, gone", ...details }, "en"))).toBe(parts);
});

test("any text has a main answer with a letter, unless it has no letter itself", () => {
  const unit = fc.constantFrom(..."()[]/,;- .+", "el", "a", "sb", "m", "alto", "Haus");
  const holds = (text, language) =>
    void expect(/\p{L}/u.test(withArticle(partsOf({ text }, language).answers[0]))).toBe(
      /\p{L}/u.test(text),
    );
  fc.assert(fc.property(fc.string({ unit }), fc.constantFrom("en", "es", "de", ""), holds), {
    seed: 26,
    numRuns: 3000,
  });
});

test.each(LANGUAGES)("every built-in phrase of %s is one answer, as homework needs", (language) => {
  const phrases = parsePhrases(readFileSync(`content/${language}/phrases.txt`, "utf8"));
  const played = phrases.map((phrase) =>
    partsOf(phrase, language).answers.map(withArticle).join("|"),
  );
  expect(played).toEqual(phrases.map(({ text }) => text));
});
