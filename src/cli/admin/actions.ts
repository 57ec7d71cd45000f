import { createInterface } from "node:readline/promises";
import { isRefusal } from "../../core/base/refusal.ts";
import { sum } from "../../core/base/sums.ts";
import { reasonOf, SetupError } from "../../server/setup-error.ts";
import { lastLimit } from "../../server/storage/watch.ts";
import { DATABASE_VERSION } from "../../server/store/migrations.ts";
import type { Thing } from "../../server/things/catalogue.ts";
import { codeOf, KINDS, type Kind } from "../../server/things/journal.ts";
import { THINGS } from "../../server/things/kinds.ts";
import { type Office, withOffice } from "../../server/things/office.ts";
import { handOver, ownersOf } from "../../server/things/owners.ts";
import { PACKAGE } from "../../server/version.ts";
import type { AdminOptions } from "./command.ts";
import { columns, printable, printLines, sizeText, timeText } from "./terminal.ts";

/** The same result for a program and for a person. */
interface Output {
  readonly json: unknown;
  readonly lines: readonly string[];
}
type Action = (office: Office, args: readonly string[], options: AdminOptions) => Promise<Output>;

interface Row {
  readonly kind: Kind;
  readonly code: string;
  readonly title: string;
  readonly createdAt: string;
  readonly lastUsedAt: string;
  readonly bytes: number;
}

const GOES_WITH_IT: Record<Kind, string> = {
  room: "its matches and replays",
  homework: "all its pupils' results",
  class: "all its homework and marks",
  league: "all its results and its arena",
  arena: "its table and its winners",
  person:
    "the server's copy of their data, their ratings, their homework and the classes that only they teach",
};

const iso = (time: number): string => new Date(time).toISOString();
const named = ({ kind, id, title }: Thing): string =>
  `${kind} ${codeOf(id)}${title && ` (${title})`}`;
const notSaved = (): Error => new SetupError("The database did not save that. Try again.");
/** For searching: without case and accents. */
const folded = (text: string): string =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function rowOf({ kind, id, title, firstAt, lastAt, bytes }: Thing): Row {
  return { kind, code: codeOf(id), title, createdAt: iso(firstAt), lastUsedAt: iso(lastAt), bytes };
}

function tableOf(rows: readonly Row[]): string[] {
  return columns([
    ["KIND", "CODE", "CREATED (UTC)", "LAST USED", "SIZE", "TITLE"],
    ...rows.map(({ kind, code, createdAt, lastUsedAt, bytes, title }) => [
      kind,
      code,
      timeText(createdAt),
      timeText(lastUsedAt),
      sizeText(bytes),
      title,
    ]),
  ]);
}

async function mustFind({ catalogue }: Office, text = ""): Promise<Thing> {
  const thing = await catalogue.find(text);
  if (thing) return thing;
  throw new SetupError(
    `Nothing has the code "${printable(text)}". Look for it with \`doedle admin list TEXT\`.`,
  );
}

async function search(office: Office, text: string, kinds?: readonly Kind[]): Promise<Row[]> {
  const words = folded(text).split(/\s+/).filter(Boolean);
  const rows: Row[] = [];
  for await (const thing of office.catalogue.list(kinds)) {
    const owners = words.length > 0 ? await ownersOf(office.people, thing) : [];
    const texts = [thing.title, codeOf(thing.id), ...thing.names, ...owners.flatMap(Object.values)];
    const about = folded(texts.join(" "));
    if (words.every((word) => about.includes(word))) rows.push(rowOf(thing));
  }
  return rows.sort((a, b) => b.lastUsedAt.localeCompare(a.lastUsedAt));
}

function ownedBy(office: Office, person: string): Promise<Row[]> {
  return search(
    office,
    codeOf(person),
    KINDS.filter((kind) => kind !== "person"),
  );
}

function linesOfOwned(owned: readonly Row[]): string[] {
  return owned.length > 0 ? ["", "They own:", ...tableOf(owned)] : [];
}

const list: Action = async (office, words, { kind, sort }) => {
  const rows = await search(office, words.join(" "), kind && [kind]);
  if (sort === "size") rows.sort((a, b) => b.bytes - a.bytes);
  return { json: rows, lines: rows.length > 0 ? tableOf(rows) : ["Nothing was found."] };
};

const show: Action = async (office, [code]) => {
  const thing = await mustFind(office, code);
  const [row, { route }, { names, details }] = [rowOf(thing), THINGS[thing.kind], thing];
  const owns = route ? [] : await ownedBy(office, thing.id);
  const owners = route ? await ownersOf(office.people, thing) : [];
  const facts = {
    ...row,
    createdAt: `${timeText(row.createdAt)} UTC`,
    lastUsedAt: `${timeText(row.lastUsedAt)} UTC`,
    bytes: `${row.bytes} (${sizeText(row.bytes)})`,
    path: route && `/${route}/${row.code}`,
    ...details,
    owners: owners.map((owner) => `${owner.code} ${owner.name}`).join(", "),
    names: names.join(", "),
  };
  const told = Object.entries(facts).filter(([, value]) => (value ?? "") !== "");
  return {
    json: { ...row, ...details, ...(route ? { owners } : { owns }), names },
    lines: [...columns(told.map(([name, value]) => [name, String(value)])), ...linesOfOwned(owns)],
  };
};

/** A script has nobody to ask. */
async function isConfirmed(office: Office, things: readonly Thing[]): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return true;
  for (const thing of things) {
    const owned = thing.kind === "person" ? await ownedBy(office, thing.id) : [];
    printLines([
      `This deletes ${named(thing)}, with ${GOES_WITH_IT[thing.kind]}.`,
      ...linesOfOwned(owned),
    ]);
  }
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question("It cannot be undone. Go on? [y/N] ").catch(() => "");
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

const remove: Action = async (office, codes) => {
  // A slip in one code deletes nothing.
  const found = new Map<string, Thing>();
  for (const code of codes) {
    const thing = await mustFind(office, code);
    found.set(thing.id, thing);
  }
  const things = [...found.values()];
  if (!(await isConfirmed(office, things))) return { json: [], lines: ["Nothing was deleted."] };
  for (const { kind, id } of things) {
    // It may have gone with one before it.
    if (!(await office.catalogue.describe(kind, id))) continue;
    if ("refused" in (await THINGS[kind].remove(office, id))) throw notSaved();
  }
  const along = office.deleted.filter(({ id }) => !found.has(id));
  return {
    json: [...things, ...along].map(({ kind, id }) => ({ kind, code: codeOf(id) })),
    lines: [
      ...things.map((thing) => `Deleted ${named(thing)}`),
      ...along.map(({ kind, id }) => `With it went ${kind} ${codeOf(id)}`),
    ],
  };
};

const recover: Action = async (office, [wanted]) => {
  const thing = await mustFind(office, wanted);
  const made = await handOver(office.people, thing);
  if (isRefusal(made)) throw notSaved();
  const { code, until, person } = made;
  const owner = { code: codeOf(person.id), name: person.name };
  return {
    json: { code, expiresAt: iso(until), owner },
    lines: [
      code.replace(/(.{5})(?=.)/g, "$1-"),
      "",
      `Give it to the owner of ${named(thing)}, to type into "Got a code?" on the home page.`,
      `It works once, until ${timeText(iso(until))} UTC, and ends any code that you gave them before.`,
      `That device then acts as person ${owner.code}${owner.name && ` (${owner.name})`}, with all that is theirs, so be sure who is asking.`,
      'Tell them to sign the lost device out afterwards, under "Me".',
      ...linesOfOwned(await ownedBy(office, person.id)),
    ],
  };
};

const status: Action = async (office, _, { database }) => {
  const { store } = office.people.services;
  const [bytes, limitBytes] = [await store.inventory.measure(), await lastLimit(store)];
  const kinds: [Kind, { count: number; bytes: number }][] = [];
  for (const kind of KINDS) {
    const rows = await search(office, "", [kind]);
    kinds.push([kind, { count: rows.length, bytes: sum(rows.map((row) => row.bytes)) }]);
  }
  const { version } = PACKAGE;
  const engine = database ? "Postgres" : "SQLite";
  const share = limitBytes
    ? ` of ${sizeText(limitBytes)} (${Math.round((100 * bytes) / limitBytes)}%)`
    : "";
  return {
    json: {
      version,
      database: engine,
      databaseVersion: DATABASE_VERSION,
      bytes,
      limitBytes,
      kinds: Object.fromEntries(kinds),
    },
    lines: [
      `Doedle ${version}, on a ${engine} database of version ${DATABASE_VERSION}`,
      `In use: ${sizeText(bytes)}${share}`,
      "",
      ...columns([
        ["KIND", "COUNT", "SIZE"],
        ...kinds.map(([kind, total]) => [kind, String(total.count), sizeText(total.bytes)]),
      ]),
    ],
  };
};

const ACTIONS = { list, show, delete: remove, recover, status };

export async function run(
  name: keyof typeof ACTIONS,
  args: readonly string[],
  options: AdminOptions,
): Promise<void> {
  const { json, lines } = await withOffice(options, (office) =>
    ACTIONS[name](office, args, options),
  ).catch((error) => {
    throw error instanceof SetupError ? error : new SetupError(printable(reasonOf(error)));
  });
  // A reader such as `head` may leave early.
  process.stdout.on("error", () => {});
  printLines(options.json ? JSON.stringify(json, null, 2).split("\n") : lines);
}
