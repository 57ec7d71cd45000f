import { expect, test } from "vitest";
import { lettersToGuess } from "../core/games/doedle/secret.ts";
import { cluesOf } from "../core/words/clues.ts";
import { MAX_DOCUMENT_BYTES } from "./limits.ts";
import { readPack } from "./read.ts";
import { document, fixture, read, sheets, zip } from "./testing/packs.ts";

const EXPECTED = JSON.parse(new TextDecoder().decode(fixture("textbooks/expected.json")));

test.each(Object.entries(EXPECTED))("reads %s", async (file, expected) => {
  const { entries, language } = await read(fixture(`textbooks/${file}`));
  const played = entries.map((entry) =>
    [entry.text, cluesOf(entry, language).hint].filter(Boolean).join("="),
  );
  const tiles = entries.map((entry) => [entry.text, lettersToGuess(entry, language)?.word]);
  const categories = new Set(entries.flatMap(({ category }) => category ?? [])).size;
  expect({ language, entries: played, tiles: Object.fromEntries(tiles), categories }).toMatchObject(
    expected,
  );
});

const KAHOOT = [
  [null, "Quiz template"],
  [
    null,
    "Question - max 120 characters",
    "Answer 1 - max 75 characters",
    "Answer 2 - max 75 characters",
    "Answer 3 - max 75 characters",
    "Time limit (sec)",
    "Correct answer(s) - choose at least one",
  ],
  [1, "Which hoots?", "duck", "owl", "hen", 20, 2],
  [2, "A seat", "sofa", "bed", "couch", 20, "1,3"],
  [3],
];

test.each([
  ["synonyms on some lines", "big, large\nhappy\nhouse", "big, large ¦ happy ¦ house"],
  ["irregular verbs", "go, went, gone\nsing, sang, sung", "go, went, gone ¦ sing, sang, sung"],
  ["endings", "alto/a\nbajo/a\nrubio/a", "alto/a ¦ bajo/a ¦ rubio/a"],
  [
    "alternatives",
    "sofa/couch\nlorry/truck\nlift/elevator",
    "sofa/couch ¦ lorry/truck ¦ lift/elevator",
  ],
  [
    "a slash between languages",
    "el perro / the dog\nla vaca / the cow\nla oveja / the sheep",
    "el perro=the dog ¦ la vaca=the cow ¦ la oveja=the sheep",
  ],
  [
    "a dash that is a plural",
    "der Spaten, - - spade\ndie Hecke, -n - hedge",
    "der Spaten, -=spade ¦ die Hecke, -n=hedge",
  ],
  [
    "commas inside cells",
    "der Hund, -e;dog, hound\ngehen, ging;to go",
    "der Hund, -e=dog, hound ¦ gehen, ging=to go",
  ],
  [
    "words with two meanings",
    "bank\tUfer\nbank\tBank\nlight\thell\nlight\tleicht",
    "bank=Ufer ¦ bank=Bank ¦ light=hell ¦ light=leicht",
  ],
  ["tabs that line up a column", "kitchen\tKüche\nbed\t\tBett", "kitchen=Küche ¦ bed=Bett"],
  ["pronunciations", "bed\t[bed]\tBett\ncat\t[kæt]\tKatze", "bed=Bett ¦ cat=Katze"],
  [
    "numbered tables side by side",
    "1;pan;bread;3;sal;salt\n2;té;tea;4;miel;honey",
    "pan=bread ¦ té=tea ¦ sal=salt ¦ miel=honey",
  ],
  [
    "a word bank",
    document([
      ["light", "cow", "pen"],
      ["dog", "sun", "hat"],
    ]),
    "light ¦ cow ¦ pen ¦ dog ¦ sun ¦ hat",
  ],
  [
    "a slip and a wide space",
    "sol - sun\nbaño -bathroom\n猫（ねこ）\u3000cat",
    "sol=sun ¦ baño=bathroom ¦ 猫（ねこ）=cat",
  ],
  [
    "wrapped words",
    "violin, cello, flute, oboe\ntuba, harp, piano, horn\ndrum, banjo.",
    "violin ¦ cello ¦ flute ¦ oboe ¦ tuba ¦ harp ¦ piano ¦ horn ¦ drum ¦ banjo",
  ],
  ["brackets on one line", "cat (pet), cow (farm)", "cat (pet) ¦ cow (farm)"],
  [
    "two words under each heading",
    "A:\nlion\ncow\n\nB:\nred\ntan\n\nC:\nbox\ncup",
    "lion[A] ¦ cow[A] ¦ red[B] ¦ tan[B] ¦ box[C] ¦ cup[C]",
  ],
  ["footnotes", "**dune**[^1]\nveto[2]\nPlease learn these words.", "dune ¦ veto"],
  ["tags in brackets", "el agua (f)\nel mapa (m)", "el agua (f) ¦ el mapa (m)"],
  [
    "articles after their words",
    "Wort,Artikel,Englisch\nHund,der,dog\nlaufen,,to run",
    "der Hund=dog ¦ laufen=to run",
  ],
  [
    "articles of the hints",
    "English;Article;French\ndog;le;chien\nwater;l';eau",
    "dog=le chien ¦ water=l'eau",
  ],
  [
    "examples called phrases",
    "French,English,Phrase\nle chien,dog,Le chien aboie.",
    "le chien=dog",
  ],
  [
    "a header that repeats",
    "Word,Meaning,Word,Meaning\ncat,pet,red,colour",
    "cat=pet ¦ red=colour",
  ],
  [
    "titled tables side by side",
    "Pets;;;Colours\nperro;dog;;rojo;red\ngato;cat;;azul;blue\nvaca;cow;;gris;grey",
    "perro=dog[Pets] ¦ gato=cat[Pets] ¦ vaca=cow[Pets] ¦ rojo=red[Colours] ¦ azul=blue[Colours] ¦ gris=grey[Colours]",
  ],
  [
    "a table for each week",
    "Week 1,,Week 2,\ncat,pet,red,colour",
    "cat=pet[Week 1] ¦ red=colour[Week 2]",
  ],
  [
    "numbered translations on the next line",
    "1. la maison\nthe house\n2. le chien\nthe dog\n3. manger\nto eat\n4. l'école\nthe school",
    "la maison=the house ¦ le chien=the dog ¦ manger=to eat ¦ l'école=the school",
  ],
  [
    "words between spaces",
    "apple river cloud\nstone meadow pen",
    "apple ¦ river ¦ cloud ¦ stone ¦ meadow ¦ pen",
  ],
  ["phrases", "break the ice\nspill the beans", "break the ice ¦ spill the beans"],
  [
    "a labelled title",
    "Topic: Fruit\nla pomme - apple\nle citron - lemon",
    "la pomme=apple ¦ le citron=lemon",
  ],
  [
    "labelled rows",
    "Thema:,Obst\nKlasse:,5b\nDeutsch,Englisch\nApfel,apple\nBirne,pear",
    "Apfel=apple ¦ Birne=pear",
  ],
  [
    "Blooket's template",
    '"Blooket\nImport Template",,,,\nQuestion #,Question Text,Answer 1,Answer 2,"Correct Answer(s)\n(Only include Answer #)"\n1,Which hoots?,robin,owl,2\n2,,,,',
    "owl=Which hoots?",
  ],
  ["Kahoot's template", await sheets({ Sheet1: KAHOOT }), "owl=Which hoots? ¦ sofa / couch=A seat"],
  [
    "sheets among others",
    await sheets({
      A: [
        ["Word", "Meaning"],
        ["cat", "pet"],
      ],
      B: [
        [null, "Notes", "Meaning", "Word"],
        [null, "new", "colour", "red"],
      ],
      Marks: [
        ["Pupil", "Mark"],
        ["Ada", 3],
      ],
    }),
    "cat=pet[A] ¦ red=colour[B]",
  ],
  [
    "bullets and emphasis in cells",
    await sheets({
      A: [
        ["• cat", "a **small** pet"],
        ["- _dog_ *", "*barks* loudly"],
      ],
    }),
    "cat=a small pet ¦ dog=barks loudly",
  ],
  [
    "JSON with lists in and beside its entries",
    '{"tags":["x"],"words":[{"word":"cat","synonyms":["kitty"],"definition":"a pet","categoryId":7}]}',
    "cat=a pet",
  ],
  [
    "a worksheet with a table",
    document("Unit 3", "Name: ________", "Learn these.", [
      ["Spanish", "English"],
      ["el perro", "dog"],
      ["la vaca", "cow\nox &amp; calf"],
    ]),
    "el perro=dog ¦ la vaca=cow, ox & calf",
  ],
  [
    "a worksheet with several",
    document(
      "Pets",
      [
        ["cat", "Katze"],
        ["dog", "Hund"],
      ],
      "Farm",
      [["cow", "Kuh"]],
    ),
    "cat=Katze[Pets] ¦ dog=Hund[Pets] ¦ cow=Kuh[Farm]",
  ],
  [
    "a worksheet of lines",
    document("Spelling list", "", "isle - land", "friend\ta mate"),
    "isle=land ¦ friend=a mate",
  ],
])("reads %s", async (_, input, expected) => {
  const { entries } = await read(input);
  const show = ({ text, hint, category }) =>
    text + (hint ? `=${hint}` : "") + (category ? `[${category}]` : "");
  expect(entries.map(show).join(" ¦ ")).toBe(expected);
});

test("tells the language from all over a list, and not from its hints", async () => {
  const loans = Array.from({ length: 60 }, (_, at) => `software ${at};the thing with the window`);
  const words = "ventana cocina caballo trabajo ciudad hermano escuela naranja".split(" ");
  const rest = Array.from(
    { length: 400 },
    (_, at) => `${words[at % 8]} ${at};the other thing ${at}`,
  );
  expect((await read([...loans, ...rest].join("\n"))).language).toBe("es");
});

test.each([
  ["la", "hortus, horti, m - garden\nbellum - war\nmox - soon"],
  ["la", "Latein;Deutsch\nmox;bald"],
  ["ja", "ねこ\tcat\n学校\tschool"],
  ["zh", "学校\tschool\n老师\tteacher"],
  ["ar", "كتاب,book\nمدرسة,school"],
])("names %s", async (language, text) => {
  expect(await read(text)).toMatchObject({ language, skipped: [] });
});

test.each([
  ["windows-1252", "la piña;pineapple\nel azúcar;sugar\nel plátano;banana"],
  ["windows-1253", "σκύλος;dog\nγάτα;cat\nάλογο;horse"],
  ["windows-1254", "köpek;dog\nkuş;bird\nbalık;fish\nağaç;tree\nışık;light\nöğretmen;teacher"],
  [
    "windows-1257",
    "šuo;dog\nkatė;cat\nžuvis;fish\nąžuolas;oak\nsaulė;sun\nmėnulis;moon\nupė;river",
  ],
])("reads %s", async (encoding, text) => {
  const signs = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, at) => at));
  const reading = await read(Uint8Array.from(text, (sign) => signs.indexOf(sign)));
  expect(reading.entries.map(({ text, hint }) => `${text};${hint}`).join("\n")).toBe(text);
});

test.each([
  ["damaged-workbook", zip({ "word/document.xml": "<w:document" })],
  ["unpacks-too-large", zip({ "word/document.xml": " ".repeat(MAX_DOCUMENT_BYTES + 1) }, 1)],
])("refuses a document as %s", async (failed, input) => {
  expect(await readPack(input)).toMatchObject({ failed });
});

test("reads a whole .docx, with its form for a name and its instructions", async () => {
  const { entries, skipped, format } = await read(fixture("key-words.docx"));
  expect([format, entries.length, entries[0]]).toEqual([
    "document",
    6,
    { text: "nucleus", hint: "controls the cell" },
  ]);
  expect(skipped.map(({ text }) => text)).toContain("Draw a plant cell.");
});
