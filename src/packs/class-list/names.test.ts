import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { textOfFile } from "./file.ts";
import { readClassList } from "./names.ts";

const LONG = "María del Carmen Fernández de Córdoba y Álvarez";
const TWO = ["Ada Lovelace", "Ben Okri"];

test.each([
  ["one a line", `Ella\r\nElia\n\n ${LONG} \nElla`, ["Ella", "Elia", LONG, "Ella"]],
  [
    "a line with commas",
    "Ada, Ben,Cy , Di, Ed, Flo and Gus",
    ["Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"],
  ],
  [
    "a line with spaces",
    "Ada Ben Cy Di Ed Flo Gus",
    ["Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"],
  ],
  ["several lines with commas", "Ada, Ben, Cy,\nDi, Ed", ["Ada", "Ben", "Cy", "Di", "Ed"]],
  ["whole names with commas", "Ada Lovelace, Ben Okri\nCy Young", [...TWO, "Cy Young"]],
  ["last name first", "Lovelace, Ada\nvan Dyke, Ben", ["Lovelace, Ada", "van Dyke, Ben"]],
  ["a mail program's list", "Lovelace, Ada; Okri, Ben", ["Lovelace, Ada", "Okri, Ben"]],
  ["numbers and bullets", "Class 3B:\n1. Ada Lovelace\n• Ben Okri", TWO],
  ["two pasted columns", "Ada\tLovelace\nBen\tOkri", TWO],
  [
    "a table without a head",
    "1041,Ada,Lovelace,ada@example.org\n1042,Ben,Okri,ben@example.org",
    TWO,
  ],
  ["quotes and formulas", `"Bob" Lee\n=1+1\n<b>Al</b>`, ['"Bob" Lee', "=1+1", "<b>Al</b>"]],
  [
    "an export",
    '\uFEFFID,Last Name,First Name,Parent first name\n7,Lovelace,Ada,Anne\n8,"Okri","Ben","a\nb"',
    TWO,
  ],
  ["an export under a title", "Name;3B\n\nNr.;Name;Vorname\n1;Lovelace;Ada\n2;Okri;Ben\n;;", TWO],
  ["a French export", "Nom de l'élève;Prénom de l'élève\nLovelace;Ada\nOkri;Ben", TWO],
  ["an Italian export", "Cognome,Nome\nLovelace,Ada\nOkri,Ben", TWO],
  [
    "a Dutch export",
    "Roepnaam;Tussenvoegsel;Achternaam\nAda;van der;Berg\nBen;;Okri",
    ["Ada van der Berg", "Ben Okri"],
  ],
  ["one column of whole names", 'Student Name,Grade\n"Lovelace, Ada",3', ["Lovelace, Ada"]],
  [
    "a preferred name",
    "Legal Forename,Preferred Forename,Surname\nAugusta,Ada,Lovelace\nBen,,Okri",
    TWO,
  ],
  [
    "a course's members",
    "Name,Role\n  Points Possible,\nMs Hill,Teacher\nAda Lovelace,Student",
    ["Ada Lovelace"],
  ],
])("reads %s", (_, text, names) => {
  expect(readClassList(text).names).toEqual(names);
});

test("a list that can be read in two ways offers both", () => {
  const text = "Ada, Ben\nCy, Di";
  expect(readClassList(text)).toMatchObject({ partings: ["lines", "signs"], names: { length: 2 } });
  expect(readClassList(text, "signs").names).toEqual(["Ada", "Ben", "Cy", "Di"]);
  expect(readClassList(LONG, "lines").names).toEqual([LONG]);
});

test("a file is read however it was saved, or refused with the cause", async () => {
  const text = "Vorname;Nachname\r\nJürgen;Müller\r\nSören;Größe\r\n";
  for (const bytes of [
    Buffer.from(text),
    Buffer.from(text, "latin1"),
    Buffer.from(`\uFEFF${text}`, "utf16le"),
  ])
    expect(readClassList(await textOfFile(bytes)).names).toEqual(["Jürgen Müller", "Sören Größe"]);
  const workbook = await textOfFile(
    readFileSync(new URL("../fixtures/openpyxl.xlsx", import.meta.url)),
  );
  expect(workbook).toMatch(/\S\t\S.*\n/);
  expect(await textOfFile(Buffer.from("%PDF-1.7"))).toEqual({ failed: "unsupported", kind: "pdf" });
});
