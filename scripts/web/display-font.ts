import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { createFont } from "fonteditor-core";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const FOLDER = resolve("node_modules/.cache/display-font");
const LILITA = "@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2";
const PAYTONE = "@fontsource/paytone-one/files/paytone-one-latin-ext-400-normal.woff2";

const between = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));

/** What the games' pages show. Ó is among it so that Polish needs only two parts. */
const BASIC = `${between(0x30, 0x39)}${between(0x41, 0x5a)}${between(0x61, 0x7a)} \u00a0!',-.:?+’…·×–Óó`;
const OTHERS = `${between(0x20, 0x7e)}${between(0xa1, 0xff)}Œœ‘“”„—€`;
const REST = [...OTHERS].filter((sign) => !BASIC.includes(sign));
const isLetter = (sign: string): boolean => /[\p{L}¡¿]/u.test(sign);
const PARTS = [
  { name: "basic", font: LILITA, signs: BASIC },
  { name: "accents", font: LILITA, signs: REST.filter(isLetter).join("") },
  { name: "signs", font: LILITA, signs: REST.filter((sign) => !isLetter(sign)).join("") },
  // Lilita One has no Polish letters.
  { name: "polish", font: PAYTONE, signs: "ĄĆĘŁŃŚŹŻąćęłńśźż" },
];

/** The Open Font License bars a modified font, as a subset is, from bearing a reserved name. */
function renamed(trueType: Buffer, part: string): Buffer {
  const options = { type: "ttf", kerning: true } as const;
  const font = createFont(trueType, options);
  const postScriptName = `DoedleDisplay-${part}`;
  Object.assign(font.get().name, {
    fontFamily: "Doedle Display",
    fullName: `Doedle Display ${part}`,
    uniqueSubFamily: postScriptName,
    postScriptName,
  });
  return font.write({ ...options, toBuffer: true });
}

async function writePart({ name, font, signs }: (typeof PARTS)[number]): Promise<string> {
  const whole = await readFile(join("node_modules", font));
  // Hinting is for small sizes, and is more than half of the Polish part.
  const unhinted = { targetFormat: "sfnt", noHinting: true } as const;
  const trueType = await subsetFont(whole, signs, unhinted);
  // The second pass packs the font, and drops the copy of each name that renaming adds for old Macs.
  const part = await subsetFont(renamed(trueType, name), signs, { targetFormat: "woff2" });
  await writeFile(join(FOLDER, `${name}.woff2`), part);
  const points = [...signs].map((sign) => sign.codePointAt(0) as number);
  const ranges = points
    .filter((point) => !points.includes(point - 1))
    .map((first) => {
      let last = first;
      while (points.includes(last + 1)) last++;
      return `U+${first.toString(16)}-${last.toString(16)}`;
    });
  // Claiming every weight leaves the font as it is when bold is asked for.
  return `@font-face { font-family: Display; font-display: swap; font-weight: 100 900;
    src: url(./${name}.woff2) format("woff2"); unicode-range: ${ranges.join()}; }`;
}

/** Provides `display-font.css`: the font in parts, of which a page fetches those that it shows. */
export function displayFont(): Plugin {
  const styles = join(FOLDER, "faces.css");
  return {
    name: "display-font",
    async config() {
      await mkdir(FOLDER, { recursive: true });
      const faces = [];
      for (const part of PARTS) faces.push(await writePart(part));
      await writeFile(styles, faces.join("\n"));
      return { resolve: { alias: { "display-font.css": styles } } };
    },
  };
}
