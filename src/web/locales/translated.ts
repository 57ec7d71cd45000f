/** English sets the shape of the texts. A translation may leave any of them out. */
export type Translated<Texts> = Texts extends
  | string
  | readonly unknown[]
  | ((...given: never[]) => unknown)
  ? Texts
  : { [Name in keyof Texts]?: Translated<Texts[Name]> };

/** A list counts as one text. */
export function isGroup(texts: unknown): texts is Record<string, unknown> {
  return typeof texts === "object" && !Array.isArray(texts);
}

export function withEnglish(own: unknown, english: unknown): unknown {
  if (!isGroup(english) || !isGroup(own)) return own ?? english;
  return Object.fromEntries(
    Object.keys(english).map((name) => [name, withEnglish(own[name], english[name])]),
  );
}
