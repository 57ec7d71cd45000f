const INLINE_TAG = /<\/?(?:a|b|i|u|em|strong|span|font|su[bp])(?:\s[^<>]*)?>/g;
const BLOCK_TAG = /<\/?(?:br|hr|div|p|[ou]l|li|img|h\d|table|tbody|t[rdh])(?:[\s/][^<>]*)?>/g;

const NAMED = new Map(
  Object.entries({
    amp: "&",
    lt: "<",
    gt: ">",
    quot: '"',
    apos: "'",
    nbsp: " ",
    shy: "",
    szlig: "ß",
    aelig: "æ",
    AElig: "Æ",
    oslash: "ø",
    Oslash: "Ø",
    lsquo: "‘",
    rsquo: "’",
    ldquo: "“",
    rdquo: "”",
    ndash: "–",
    mdash: "—",
    hellip: "…",
  }),
);

/** The entity of an accented letter is the letter and the name of its accent, as in `&auml;`. */
const ACCENTS = new Map(
  Object.entries({
    grave: "\u0300",
    acute: "\u0301",
    circ: "\u0302",
    tilde: "\u0303",
    uml: "\u0308",
    ring: "\u030A",
    cedil: "\u0327",
  }),
);

/** Decodes the entities of XML, and those of HTML that Latin word lists use. */
export function decodeEntities(text: string): string {
  return text.replace(/&(#\w{2,8}|[A-Za-z]{2,6});/g, (entity, name: string) => {
    if (name.startsWith("#")) {
      const code = Number(`0${name.slice(1)}`);
      return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
    }
    const accent = ACCENTS.get(name.slice(1));
    return NAMED.get(name) ?? (accent ? (name.charAt(0) + accent).normalize("NFC") : entity);
  });
}

/** Only well-known tags in lower case come off, so "x < y" and our own capitals stay as they are. */
export function stripHtml(cell: string): string {
  return decodeEntities(cell.replace(INLINE_TAG, "").replace(BLOCK_TAG, " "));
}
