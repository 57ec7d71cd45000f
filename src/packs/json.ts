import { entrySchema } from "../core/game/schemas.ts";
import { PACK_LANGUAGES } from "../core/languages/pack-languages.ts";
import { skip, toRows } from "./cells.ts";
import { MAX_COLUMNS, MAX_ENTRIES, MAX_JSON_DEPTH } from "./limits.ts";
import { plainText } from "./markup.ts";
import { readName } from "./names.ts";
import { FORMAT, VERSION } from "./own-json.ts";
import type { ReadProblem, Row, Table } from "./types.ts";

export function looksLikeJson(text: string): boolean {
  return /^(\{\s*["}]|\[\s*["{[\]])/.test(text.replace(/^(#|\/\/) .*/, "").trimStart());
}

/** Every plain value is a text that begins with its line: "12:cat". */
type Tree = string | Tree[] | { [key: string]: Tree };

const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(?=(\s*:)?)|[\w.+-]+|[\n[\]{}]/g;

/** Of text that is known to be valid JSON. Null if it is nested too deeply. */
function withLines(json: string): Tree | null {
  let [line, depth, deepest] = [1, 0, 0];
  const marked = json.replace(TOKEN, (token, text?: string, isKey?: string) => {
    if (token === "\n") line++;
    else if ("[{".includes(token)) deepest = Math.max(deepest, ++depth);
    else if ("]}".includes(token)) depth--;
    else if (text) return isKey ? text : `"${line}:${text.slice(1)}`;
    else return `"${line}:${token === "null" ? "" : token}"`;
    return token;
  });
  return deepest > MAX_JSON_DEPTH ? null : JSON.parse(marked);
}

const isLeaf = (tree: Tree): tree is string => typeof tree === "string";
const leavesOf = (tree: Tree): string[] =>
  isLeaf(tree) ? [tree] : Object.values(tree).flatMap(leavesOf);
const lineOf = (tree: Tree): number => Number.parseInt(leavesOf(tree)[0] ?? "1", 10);
const textOf = (tree: Tree = []): string =>
  leavesOf(tree)
    .map((leaf) => leaf.slice(leaf.indexOf(":") + 1))
    .filter(Boolean)
    .join(", ");
const holdsWords = (key: string): boolean =>
  readName(key)?.meaning === "text" || /^(entries|items|cards|data|lists?)$/i.test(key);

const isSideList = ([name, value]: [string, Tree]): boolean =>
  !isLeaf(value) && !holdsWords(name) && Object.values(value).every(isLeaf);

const isTitle = ([name, value]: [string, Tree]): boolean =>
  isLeaf(value) &&
  (/^(label|name|title|heading)$/i.test(name) || readName(name)?.meaning === "category");

/** Finds the entries at any depth. The key or the title of a list is the heading of its words. */
function flatten(root: Tree): Pick<Table, "rows" | "names" | "skipped" | "title"> {
  const names = new Map<string, number>();
  const rows: Row[] = [];
  const notes: Row[] = [];
  const note = (tree: Tree, text: string): void =>
    void (text && notes.push({ line: lineOf(tree), cells: [text] }));
  const add = (tree: Tree, heading: string, fields: [string, string][]): void => {
    const cells: string[] = [];
    for (const [name, text] of fields) {
      if (!names.has(name)) names.set(name, names.size);
      cells[Math.min(names.get(name) ?? 0, MAX_COLUMNS)] = plainText(text);
    }
    const line = lineOf(tree);
    rows.push({ ...(toRows(line, cells)[0] ?? { line, cells: [""] }), heading });
  };
  const cellsOf = (tree: Tree): [string, string][] =>
    Object.entries(tree)
      .sort(([, one], [, other]) => Number(isLeaf(other)) - Number(isLeaf(one)))
      .map(([name, value]) => [name, textOf(value)]);

  /** `key` is what the tree stands under in an object. An item of an array has none. */
  const visit = (tree: Tree, outer: string, key?: string): void => {
    if (rows.length + notes.length > MAX_ENTRIES) return;
    if (isLeaf(tree)) add(tree, outer, [["0", textOf(tree)]]);
    else visitBranch(tree, outer, key);
  };
  const visitBranch = (tree: Exclude<Tree, string>, outer: string, key?: string): void => {
    const fields = Object.entries(tree);
    const meanings = fields
      .filter(([, value]) => isLeaf(value))
      .map(([name]) => readName(name)?.meaning);
    const isFlat = meanings.length === fields.length;
    const isItem = key === undefined && tree !== root;
    const label = key === undefined || holdsWords(key) ? "" : key;
    const hasList = fields.some((field) => !isLeaf(field[1]) && !isSideList(field));
    const isEntry = Array.isArray(tree)
      ? isItem && isFlat
      : meanings.includes("text") || (isItem && !hasList && meanings.length > 0);
    // { "cat": { "hint": "a pet" } }
    const isByWord = label && isFlat && meanings.some((meaning) => meaning && meaning !== "side");
    if (isEntry) add(tree, outer, cellsOf(tree));
    else if (isByWord) add(tree, outer, [["word", label], ...cellsOf(tree)]);
    // A key with a digit is an id, unless it becomes a heading.
    if (!isByWord && !/\d/.test(label)) note(tree, label);
    if (isEntry || isByWord) return;
    const title = isFlat ? undefined : fields.find(isTitle);
    const heading = (title && tree !== root && textOf(title[1])) || label || outer;
    for (const field of fields) {
      const [name, value] = field;
      if (Array.isArray(tree)) visit(value, heading);
      // Beside a list of words, a list of plain values is about them.
      else if (hasList && isSideList(field)) note(value, `${name}: ${textOf(value)}`);
      else if (!isLeaf(value)) visit(value, heading, name);
      // { "cat": "a pet" }
      else if (isFlat)
        add(value, heading, [
          ["0", name],
          ["1", textOf(value)],
        ]);
      else if (tree !== root || (field !== title && name !== "language"))
        note(value, textOf(value));
    }
  };
  visit(root, "");

  const headings = new Set(rows.map(({ heading }) => heading));
  const named = [...names.keys()].map((name) => (/^\d+$/.test(name) ? "" : name));
  return {
    rows,
    skipped: notes.filter(({ cells }) => !headings.has(cells[0])).map((row) => skip(row, "title")),
    names: named.some(Boolean) ? named : [],
    title: textOf(Object.entries(root).find(isTitle)?.[1]),
  };
}

/** Reads our own format, and any other JSON that has words in it. */
export function readJson(json: string): Table | ReadProblem {
  let head: { format?: unknown; version?: unknown; language?: unknown; entries?: unknown };
  try {
    head = JSON.parse(json);
  } catch {
    return { failed: "damaged-json" };
  }
  const own = head?.format === FORMAT;
  if (own && Number(head.version) > VERSION)
    return { failed: "newer-version", version: Number(head.version) };
  const tree = withLines(json);
  if (!tree || isLeaf(tree) || (own && !Array.isArray(head.entries)))
    return { failed: "not-a-pack" };
  const language = PACK_LANGUAGES.find((code) => code === head.language);
  if (!own) return { format: "json", language, ...flatten(tree) };
  const { name, entries } = tree as { name?: Tree; entries: Record<string, Tree>[] };
  const names = ["text", "category", "hint"];
  const rows = entries.map((entry, at): Row => {
    const cells = isLeaf(entry) ? [textOf(entry)] : names.map((field) => textOf(entry[field]));
    const { data } = entrySchema.safeParse((head.entries as unknown[])[at]);
    return { line: lineOf(entry), cells, more: data && { ...data, id: undefined } };
  });
  return { format: "json", language, title: textOf(name), names, rows };
}
