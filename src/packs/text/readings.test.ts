import { describe, expect, test } from "vitest";
import { normalise } from "../../core/languages/letters.ts";
import { cluesOf } from "../../core/words/clues.ts";
import { fixture, read, summarise } from "../testing/packs.ts";

function table(cases) {
  test.each(cases)("%s", async (_, text, expected) => {
    expect(summarise(await read(text)).join(" / ")).toBe(expected);
  });
}

describe("plain lines", () => {
  table([
    ["blank lines and old Mac line ends", "cat\r\rpolar  bear\r", "CAT / POLAR BEAR"],
    [
      "dashes under a header with a tab",
      "Spanish\tEnglish\nmesa - table\npuerta\tdoor\ncama - bed",
      "MESA (table) / PUERTA (door) / CAMA (bed)",
    ],
    [
      "dashes, and a tab in one line",
      "mesa - table\npuerta\tdoor - gate\ncama - bed",
      "MESA (table) / PUERTA (door - gate) / CAMA (bed)",
    ],
    ["a comma in one phrase", "cat\nReady, steady, go\ndog", "CAT / READY, STEADY, GO / DOG"],
    [
      "a comma in every phrase",
      "Easy come, easy go\nNo pain, no gain",
      "EASY COME, EASY GO / NO PAIN, NO GAIN",
    ],
    ["a comma in a number", "10,000 steps\nwalk", "10,000 STEPS / WALK"],
    ["a colon in one title", "Jaws\nMission: Impossible\nUp", "JAWS / MISSION: IMPOSSIBLE / UP"],
    ["numbers", "1. cat\n2) dog\n3.cow", "CAT / DOG / COW"],
    ["bare numbers that count", "1 cat\n2 dog", "CAT / DOG"],
    [
      "a number that belongs to a phrase",
      "3. Advent\nOstern\nAdvent",
      "3. ADVENT / OSTERN / ADVENT",
    ],
    ["bullets", "- cat\n* dog\n•cow", "CAT / DOG / COW"],
    [
      "pairs",
      "cat - a pet\nx-ray: a scan\ncow=moos\nhen",
      "CAT (a pet) / X-RAY (a scan) / COW (moos) / HEN",
    ],
    [
      "pairs with marks in the meaning",
      "big - large, huge\nshy - coy; timid",
      "BIG (large, huge) / SHY (coy; timid)",
    ],
    [
      "numbered pairs in bold",
      "```\n1. **cat** – a pet\n2. **cow** – moos\n```",
      "CAT (a pet) / COW (moos)",
    ],
    ["headings", "Pets:\ncat\ndog\n\n[Food]\nrice", "CAT [Pets] / DOG [Pets] / RICE [Food]"],
    ["a title", "Spelling list\ncat\ndog", "CAT / DOG / 1 title"],
    ["a title set apart", "Mrs Lee's class\n\ncat\ndog", "CAT / DOG / 1 title"],
    ["a comment", "# farm\ncat\n#1 fan", "CAT / #1 FAN / 1 title"],
    ["a lone column name", "Word\ncat\ndog", "CAT / DOG / 1 header"],
    ["a column name further down", "cat\nword\ndog", "CAT / WORD / DOG"],
    ["a separator that ends each line", "cat;\ndog;", "CAT / DOG"],
    ["a quoted phrase", '"Ready, go"\n"Hi" he said', 'READY, GO / "HI" HE SAID'],
  ]);
});

describe("lists", () => {
  table([
    ["one line", "cat, polar bear,dog,", "CAT / POLAR BEAR / DOG"],
    ["two words", "cat, dog", "CAT / DOG"],
    ["one phrase", "Easy come, easy go", "EASY COME, EASY GO"],
    ["semicolons", "cat; dog; cow", "CAT / DOG / COW"],
    ["under a heading", "Week 3:\ncat, dog, cow", "CAT / DOG / COW / 1 title"],
    ["under a title", "Spelling words\ncat, dog, cow, hen", "CAT / DOG / COW / HEN / 1 title"],
    ["wrapped", "cat, dog, cow, hen,\npig, fox", "CAT / DOG / COW / HEN / PIG / FOX"],
    ["with words that name columns", "cat, word, dog, hint, cow", "CAT / WORD / DOG / HINT / COW"],
  ]);
});

describe("delimited text", () => {
  table([
    ["one row of two cells", "Käse;Essen", "KÄSE [Essen]"],
    ["commas with spaces", "cat, a pet\ncow, moos", "CAT (a pet) / COW (moos)"],
    ["a sep= line", "sep=|\ncat|a pet; purrs\n1|x", "CAT (a pet; purrs) / 3 nothing-to-guess"],
    [
      "semicolons inside quotes",
      'cat,"pet; purrs"\ncow,"big; moos"',
      "CAT (pet; purrs) / COW (big; moos)",
    ],
    ["padding around quotes", 'cat, "pet, purrs" \ncow, "moos"', "CAT (pet, purrs) / COW (moos)"],
    [
      "a quoted line break",
      'cat,"a\npet"\ncow,moos\ncat,a pet',
      "CAT (a pet) / COW (moos) / 4 duplicate",
    ],
    [
      "an unclosed quote",
      'cat,"a pet\ncow,moos\nhen,"lays"',
      "CAT (a pet) / COW (moos) / HEN (lays)",
    ],
    [
      "an unclosed quote and an inch mark",
      'cat,"a pet\ncow,moos\nruler,has 12"',
      'CAT (a pet) / COW (moos) / RULER (has 12")',
    ],
    [
      "an unquoted comma in the hint",
      "Word,Hint\ncat,small, soft\ncow,moos",
      "CAT (small, soft) / COW (moos)",
    ],
    ["empty rows and columns", ";;;\n;cat;;a pet\n;;;\n;cow;;moos", "CAT (a pet) / COW (moos)"],
    ["a row with no word", "Word;Hint\n;lost\ncat;pet", "CAT (pet) / 2 nothing-to-guess"],
    ["a few rows with a hint", "cat\ncow\tmoos\nhen", "CAT / COW (moos) / HEN"],
    ["HTML in a word", "<b>cat</b>&nbsp;,a pet\ncow,a <b> tag", "CAT (a pet) / COW (a <b> tag)"],
  ]);
});

describe("headers and columns", () => {
  table([
    ["English names in any order", "Clue,Topic,Answer\npurrs,Pets,cat", "CAT [Pets] (purrs)"],
    ["German names", "Nr.;Kategorie;Wort;Hinweis\n1;Tiere;Bär;brummt", "BÄR [Tiere] (brummt)"],
    ["Danish names", "Emne;Ord;Forklaring\nMad;æble;rødt", "ÆBLE [Mad] (rødt)"],
    ["languages as names", "Deutsch\tEnglisch\nHund\tdog", "HUND (dog)"],
    [
      "titles above the header",
      "Class 4,\nBy:,Lee\n\nNo,Word,Hint\n1,cat,pet",
      "CAT (pet) / 1 title / 2 title",
    ],
    [
      "a title and no header",
      "Our farm;\n\ncat;purrs\ncow;moos",
      "CAT (purrs) / COW (moos) / 1 title",
    ],
    [
      "a repeated header",
      "Word,Hint\ncat,pet\nWord,Hint\ncow,moos",
      "CAT (pet) / COW (moos) / 3 header",
    ],
    ["a half-known header", "Animal,Hint\ncat,pet", "CAT (pet) / 1 header"],
    [
      "unknown names above numbers",
      "Rank,Beast\n1,cat\n2,cow\n3,hen",
      "CAT / COW / HEN / 1 header",
    ],
    ["a word that names a column", "Frage;question\nHund;dog", "FRAGE (question) / HUND (dog)"],
    [
      "a category that names a column",
      "Phrase;GOOD LUCK\nPerson;CHEF",
      "GOOD LUCK [Phrase] / CHEF [Person]",
    ],
    ["ids", "w1,cat,purrs\nw2,cow,moos", "CAT (purrs) / COW (moos)"],
    [
      "the category first",
      "Farm,cow\nFarm,hen\nSea,cod\nSea,eel\nSky,owl",
      "COW [Farm] / HEN [Farm] / COD [Sea] / EEL [Sea] / OWL [Sky]",
    ],
    [
      "two columns that repeat",
      "Farm;cow;ok\nFarm;hen;ok\nSea;cod;ok\nSea;eel;ok",
      "COW [Farm] / HEN [Farm] / COD [Sea] / EEL [Sea]",
    ],
    [
      "a word with two meanings",
      "bat,it flies\nbat,it hits\ncow,it moos",
      "BAT (it flies) / BAT (it hits) / COW (it moos)",
    ],
    [
      "the question first",
      "What gives milk?\tcow\nWhat lays eggs?\then",
      "COW (What gives milk?) / HEN (What lays eggs?)",
    ],
    ["another alphabet first", "кот\tcat\nпёс\tdog", "КОТ (cat) / ПЁС (dog)"],
    ["a script with no keys first", "猫\tcat\n犬\tdog", "猫 (cat) / 犬 (dog)"],
    [
      "a column that gives the word away",
      "run;She runs home;go fast\neat;We are eating;have food",
      "RUN (go fast) / EAT (have food)",
    ],
  ]);
});

describe("flash cards", () => {
  table([
    ["Quizlet", "der Hund\tdog\ndie Katze\tcat, kitty", "DER HUND (dog) / DIE KATZE (cat, kitty)"],
    ["Quizlet on one line", "cat,a pet;cow,moos;", "CAT (a pet) / COW (moos)"],
    [
      "Anki with its own columns",
      "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\nq&Z\tFarm\t<b>K&auml;se</b>[sound:k.mp3]\tsoft<br>food\nr!x\tFarm\t<img src=a.png>\tphoto",
      "KÄSE (soft food) / 6 nothing-to-guess",
    ],
    [
      "Anki with column names",
      "#separator:Semicolon\n#columns:Meaning;Word\npurrs;cat",
      "CAT (purrs)",
    ],
    ["Anki without HTML", "#separator:tab\n#html:false\nbold\tthe <b> tag", "BOLD (the <b> tag)"],
    [
      "a cloze card",
      "#separator:tab\nThe {{c1::cat::pet}} sat on a {{c2::mat}}.\t",
      "CAT (The ___ (pet) sat on a mat.)",
    ],
  ]);
});

describe("other kinds of list", () => {
  table([
    [
      "words in lines under plain headings",
      "Farm\ncow, hen, pig\nSea\ncod, eel, ray",
      "COW [Farm] / HEN [Farm] / PIG [Farm] / COD [Sea] / EEL [Sea] / RAY [Sea]",
    ],
    [
      "a heading before its words",
      "Week 1: cat, dog, cow\nWeek 2: red, tan, pink",
      "CAT [Week 1] / DOG [Week 1] / COW [Week 1] / RED [Week 2] / TAN [Week 2] / PINK [Week 2]",
    ],
    [
      "numbered headings",
      "Week 1\ncat\ndog\nWeek 2\ncow\nhen",
      "CAT [Week 1] / DOG [Week 1] / COW [Week 2] / HEN [Week 2]",
    ],
    [
      "headings that stand out",
      "Pets\ncat\ndog\n\nFarm\ncow\nhen",
      "CAT [Pets] / DOG [Pets] / COW [Farm] / HEN [Farm]",
    ],
    [
      "headings in a table",
      "Pets\t\ncat\tpurrs\ndog\tbarks\nFarm\t\ncow\tmoos\nhen\tlays",
      "CAT [Pets] (purrs) / DOG [Pets] (barks) / COW [Farm] (moos) / HEN [Farm] (lays)",
    ],
    [
      "underlined and bold headings",
      "Pets\n----\n- cat\n- dog\n\n**Farm**\n- cow",
      "CAT [Pets] / DOG [Pets] / COW [Farm]",
    ],
    [
      "hints on a few lines",
      "cat\ndog - barks\ncow\nhen\npig\nfox",
      "CAT / DOG (barks) / COW / HEN / PIG / FOX",
    ],
    [
      "colons on a few lines",
      "cat\ndog: barks a lot\ncow\nhen: lays eggs\npig",
      "CAT / DOG (barks a lot) / COW / HEN (lays eggs) / PIG",
    ],
    [
      "Word's numbering",
      "1.\tcat\n2.\tdog\na)\tcow\n\uF0B7\then\no\tpig",
      "CAT / DOG / COW / HEN / PIG",
    ],
    [
      "a topic before its words",
      "Farm: cow, hen, pig\nSea: cod, eel, ray",
      "COW [Farm] / HEN [Farm] / PIG [Farm] / COD [Sea] / EEL [Sea] / RAY [Sea]",
    ],
    [
      "a word before its synonyms",
      "big: large, huge, vast\nshy: coy, meek, timid",
      "BIG (large, huge, vast) / SHY (coy, meek, timid)",
    ],
    [
      "a column for each week",
      "Week 1,Week 2\ncat,ship\ndog,shop\ncow",
      "CAT [Week 1] / DOG [Week 1] / COW [Week 1] / SHIP [Week 2] / SHOP [Week 2]",
    ],
    [
      "a worksheet's instruction and blanks",
      "1. night ________\n2. light ________\n3. sight\nLearn these by Friday.",
      "NIGHT / LIGHT / SIGHT / 4 title",
    ],
    ["Markdown's emphasis", "- *cow*\n- _hen_\n- `dog`", "COW / HEN / DOG"],
    [
      "a card whose back does not repeat its front",
      "Hund\tnoun<hr id=answer>dog\nKuh\tKuh<hr id=answer>cow",
      "HUND (noun dog) / KUH (cow)",
    ],
    ["any separator", "cat :: a pet\ncow :: moos", "CAT (a pet) / COW (moos)"],
    ["a sign between spaces", "cat ~ a pet\ncow ~ moos", "CAT (a pet) / COW (moos)"],
    [
      "columns set with spaces",
      "cat     a pet\npolar bear   swims",
      "CAT (a pet) / POLAR BEAR (swims)",
    ],
    ["hyphens in every word", "well-known\nx-ray\nco-op", "WELL-KNOWN / X-RAY / CO-OP"],
    [
      "a plural",
      "der Stuhl, die Stühle\ndas Haus, die Häuser",
      "DER STUHL, DIE STÜHLE / DAS HAUS, DIE HÄUSER",
    ],
    [
      "a plural and a meaning",
      "der Stuhl, die Stühle - chair\nder Tisch, -e - table",
      "DER STUHL, DIE STÜHLE (chair) / DER TISCH, -E (table)",
    ],
    [
      "alternating lines",
      "cat\na small pet\ncow\nit gives milk\nhen\nit lays eggs",
      "CAT (a small pet) / COW (it gives milk) / HEN (it lays eggs)",
    ],
    [
      "pairs of lines set apart",
      "cat\nKatze\n\ncow\nKuh\n\nhen\nHuhn",
      "CAT (Katze) / COW (Kuh) / HEN (Huhn)",
    ],
    ["language codes", "id,en-GB,de\n1,cat,Katze\n2,cow,Kuh", "CAT (Katze) / COW (Kuh)"],
    ["Spanish names", "Traducción;Palabra\nbread;el pan", "EL PAN (bread)"],
    [
      "entities among semicolons",
      "K&auml;se;cheese &amp; wine\nBrot;bread",
      "KÄSE (cheese & wine) / BROT (bread)",
    ],
    [
      "JSON of lists",
      '{"Pets":["cat","dog"],"Farm":["cow"]}',
      "CAT [Pets] / DOG [Pets] / COW [Farm]",
    ],
    ["JSON of pairs", '{"cat":"purrs","cow":"moos"}', "CAT (purrs) / COW (moos)"],
    ["JSON of rows", '{"data":[["cat","purrs"],["cow","moos"]]}', "CAT (purrs) / COW (moos)"],
    ["JSON by word", '{"cat":{"hint":"purrs"},"cow":{"hint":"moos"}}', "CAT (purrs) / COW (moos)"],
    [
      "JSON with notes",
      '{"title":"Farm","by":"Lee","cards":[{"front":"cow","back":"Kuh"}]}',
      "COW (Kuh) / 1 title",
    ],
  ]);
});

const EXPECTED = JSON.parse(new TextDecoder().decode(fixture("lists/expected.json")));

test.each(Object.entries(EXPECTED))("reads %s", async (file, expected) => {
  const { entries, language } = await read(fixture(`lists/${file}`));
  const played = entries.map((entry, at) => {
    const text = normalise(entry.text, language);
    return expected[at]?.includes("=") ? `${text}=${cluesOf(entry, language).hint}` : text;
  });
  expect(played).toEqual(expected);
});

test.each([
  ["comma-lines-under-headings.md", ["Week 1", "Week 2", "Week 3"]],
  ["markdown-headings.md", ["Week 1", "Week 2"]],
  ["lists-in-json.json", ["Week 1 (silent k)", "Week 2 (silent w)"]],
])("makes categories of the headings in %s", async (file, categories) => {
  const { entries } = await read(fixture(`lists/${file}`));
  expect([...new Set(entries.map(({ category }) => category))]).toEqual(categories);
});

test("offers the ways to cut a line, the likeliest first", async () => {
  const { choices } = await read("Easy come, easy go\nNo pain, no gain");
  expect(choices.slice(0, 2).map(({ entries }) => entries[0])).toEqual([
    { text: "Easy come, easy go" },
    { text: "Easy come", hint: "easy go" },
  ]);
});
