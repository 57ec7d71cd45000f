import { decodeEntities } from "../html.ts";

export interface Tag {
  /** Without its namespace prefix; a closing tag's name begins with a slash. */
  readonly name: string;
  readonly attributes: string;
  /** The text up to the next tag, still encoded. */
  readonly text: string;
}

/** The tags of a workbook part in order. An empty element gives an opening and a closing tag. */
export function* tagsOf(xml: string): Generator<Tag> {
  const pattern = /<(\/?)(?:\w+:)?(\w+)(\s[^<>]*|\/)?>([^<]*)/g;
  for (const [, slash, name = "", attributes = "", text = ""] of xml.matchAll(pattern)) {
    const empty = attributes.endsWith("/");
    yield { name: slash + name, attributes, text: empty ? "" : text };
    if (empty) yield { name: `/${name}`, attributes: "", text: "" };
  }
}

/** Makes a function that reads one attribute of a tag, whatever its namespace prefix. */
export function attribute(name: string): (tag: Tag) => string {
  const pattern = new RegExp(`[\\s:]${name}=(?:"([^"]*)"|'([^']*)')`);
  return (tag) => {
    const found = pattern.exec(tag.attributes);
    return decodeEntities(found?.[1] ?? found?.[2] ?? "");
  };
}

/** Excel writes characters that XML can't hold as `_x000D_`. */
export function textOf(tag: Tag): string {
  return decodeEntities(tag.text).replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}
