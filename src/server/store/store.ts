import { setImmediate, setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { type CompiledQuery, type Kysely, sql } from "kysely";
import { LARGE_BYTES } from "../limits.ts";
import { createLine } from "../line.ts";
import type { Log } from "../log.ts";
import { currentPayer, type Payer } from "../storage/payer.ts";
import { batcher } from "./batcher.ts";
import { Duellists } from "./duellists.ts";
import { Damaged, HOW_TO_RESTORE, InDoubt } from "./faults.ts";
import { inBatches, selectAmong } from "./in-batches.ts";
import { Inventory } from "./inventory.ts";
import type { Tables } from "./migrations.ts";
import { Ratings } from "./ratings.ts";

/** "taken": another writer holds that place in the stream. "failed": it is not stored. */
type AppendResult = "saved" | "taken" | "failed";
type Commit = Tables["commits"];

export interface StoredCommit {
  readonly sequence: number;
  readonly events: readonly object[];
  /** The length of their JSON. */
  readonly characters: number;
}

/** What is done in another way on each database. */
interface Engine {
  measure(): Promise<number>;
  scrub?(): Promise<boolean>;
}

/** A statement that is kept holds on to the values that it was built from, so it is built from these. */
const BLANK: Commit = { room: "", sequence: 0, saved_at: 0, events: "" };
const LAST_SEQUENCE = 2 ** 31 - 1;
const MOST_IN_PAGE = 500;
const MOST_IN_BATCH = 200;
/** A longer deletion would hold up every room. */
const MOST_IN_DELETION = 2000;
/** How long a failed write counts against the store's health if no other follows. */
const FAILURE_MEMORY_MS = 5000;
const RETRY_MS = 250;

/** About what the database takes for a row, with its entry in the index. */
function bytesOfRow(key: string, text: string): number {
  return 40 + 2 * key.length + Buffer.byteLength(text);
}

function parse<Value>(json: string): Value {
  try {
    return JSON.parse(json);
  } catch {
    // The parser's own message quotes the text, and so perhaps a live word.
    throw new Error(`A room's history is damaged. ${HOW_TO_RESTORE}`);
  }
}

export class Store {
  readonly ratings: Ratings;
  readonly duellists: Duellists;
  readonly inventory: Inventory;
  /** Is told of each write. What a rewrite takes out is negative. */
  onGrowth: (bytes: number, payer: Payer | undefined) => void = () => {};
  readonly #db: Kysely<Tables>;
  readonly #log: Log;
  readonly #scrubFiles: (() => Promise<boolean>) | undefined;
  readonly #write = batcher(MOST_IN_BATCH, (commits: Commit[]) => this.#insert(commits));
  readonly #inLineOfRewrites = createLine();
  readonly #writing = new Set<string>();
  /** By their number of rows. Building one costs more than running it. */
  readonly #inserts: CompiledQuery<Pick<Commit, "room">>[] = [];
  #failedAt: number | null = null;
  #damaged = false;
  #closed = false;
  /** The last run may have ended between a deletion and its scrubbing. */
  #hasTraces = true;

  constructor(db: Kysely<Tables>, log: Log, { measure, scrub }: Engine) {
    this.#scrubFiles = scrub;
    this.#db = db;
    this.#log = log;
    this.ratings = new Ratings(db, () => this.noteDeletion());
    this.inventory = new Inventory(db, measure);
    this.duellists = new Duellists(db);
  }

  /** Resolves once the events are on disk. Sequence 0 creates the stream. */
  async append(
    stream: string,
    sequence: number,
    events: readonly object[],
    payer: Payer | undefined = currentPayer(),
  ): Promise<AppendResult> {
    // A batch tells its rows apart by stream, and a stream has one writer, so a second is a rival.
    if (this.#writing.has(stream)) return "taken";
    const commit = { room: stream, sequence, saved_at: Date.now(), events: JSON.stringify(events) };
    this.#writing.add(stream);
    const outcome = await this.#write(commit);
    const known = outcome === "in-doubt" ? await this.#clearUp(commit) : outcome;
    this.#writing.delete(stream);
    if (known === "saved") this.onGrowth(bytesOfRow(stream, commit.events), payer);
    return known;
  }

  /**
   * A write that got no answer may be stored, now or later, so nobody can be told that it failed.
   * It is repeated until its place is filled, and what fills the place is the answer.
   */
  async #clearUp(commit: Commit): Promise<AppendResult> {
    while (!this.#closed) {
      const outcome = await this.#write(commit);
      if (outcome === "saved") return outcome;
      const stored = outcome === "taken" && (await this.#eventsAt(commit).catch(() => null));
      if (stored) return stored === commit.events ? "saved" : "taken";
      await setTimeout(RETRY_MS);
    }
    return "taken";
  }

  async #eventsAt({
    room: stream,
    sequence,
  }: Pick<Commit, "room" | "sequence">): Promise<string | undefined> {
    const row = await this.#db
      .selectFrom("commits")
      .select("events")
      .where("room", "=", stream)
      .where("sequence", "=", sequence)
      .executeTakeFirst();
    return row?.events;
  }

  /** `append` makes every commit, with its fields in the order of `BLANK`, and so of the statement's columns. */
  #insertOf(commits: Commit[]): CompiledQuery<Pick<Commit, "room">> {
    const query =
      this.#inserts[commits.length] ??
      this.#db
        .insertInto("commits")
        .values(commits.map(() => BLANK))
        .onConflict((conflict) => conflict.doNothing())
        .returning("room")
        .compile();
    this.#inserts[commits.length] = query;
    return { ...query, parameters: commits.flatMap(Object.values) };
  }

  /** One statement, and so one transaction and one sync, for the commits of many streams. */
  async #insert(commits: Commit[]): Promise<(commit: Commit) => AppendResult | "in-doubt"> {
    try {
      const { rows } = await this.#db.executeQuery(this.#insertOf(commits));
      if (this.#failedAt !== null) this.#log.warn("the store can write again");
      this.#failedAt = null;
      const saved = new Set(rows.map(({ room }) => room));
      return ({ room }) => (saved.has(room) ? "saved" : "taken");
    } catch (error) {
      if (this.#failedAt === null) this.#log.error({ err: error }, "the store cannot write");
      this.#failedAt = performance.now();
      this.#damaged ||= error instanceof Damaged;
      return () => (error instanceof InDoubt ? "in-doubt" : "failed");
    }
  }

  /** Null if there is no such stream. */
  async lastSequence(stream: string): Promise<number | null> {
    const last = await this.#db
      .selectFrom("commits")
      .select("sequence")
      .where("room", "=", stream)
      .orderBy("sequence", "desc")
      .limit(1)
      .executeTakeFirst();
    return last?.sequence ?? null;
  }

  async read(stream: string, from: number, to = LAST_SEQUENCE): Promise<StoredCommit[]> {
    const rows = await this.#db
      .selectFrom("commits")
      .select(["sequence", "events"])
      .where("room", "=", stream)
      .where("sequence", ">=", from)
      .where("sequence", "<=", to)
      .orderBy("sequence")
      .execute()
      .catch((error) => this.#noteDamage(error));
    return rows.map(({ sequence, events }) => ({
      sequence,
      events: parse(events),
      characters: events.length,
    }));
  }

  /** The events of many short streams, without a round trip for each. Those with no commit are left out. */
  async *readEach<Event>(streams: readonly string[]): AsyncGenerator<[string, Event[]]> {
    for await (const some of inBatches(streams)) {
      const rows = await this.#db
        .selectFrom("commits")
        .select(["room", "events"])
        .where("room", "in", some)
        .orderBy("room")
        .orderBy("sequence")
        .execute()
        .catch((error) => this.#noteDamage(error));
      for (const stream of new Set(rows.map(({ room }) => room))) {
        const commits = rows.filter(({ room }) => room === stream);
        yield [stream, commits.flatMap(({ events }) => parse<Event[]>(events))];
        // Parsing a whole batch at once would hold up every room.
        await setImmediate();
      }
    }
  }

  /** How far to read for about so many bytes: at least one commit, or null if there is none. */
  async findPage(
    stream: string,
    from: number,
    wanted: number,
  ): Promise<{ to: number | null; bytes: number }> {
    const rows = await this.#db
      .selectFrom("commits")
      .select(["sequence", sql<number>`octet_length(events)`.as("size")])
      .where("room", "=", stream)
      .where("sequence", ">=", from)
      .orderBy("sequence")
      .limit(MOST_IN_PAGE)
      .execute();
    let to: number | null = null;
    let bytes = 0;
    for (const { sequence, size } of rows)
      if (bytes < wanted) [to, bytes] = [sequence, bytes + size];
    return { to, bytes };
  }

  /** In bytes, of the commits in that range. */
  async sizeOf(stream: string, from: number, to = LAST_SEQUENCE): Promise<number> {
    const row = await this.#db
      .selectFrom("commits")
      .select(sql<number | null>`sum(octet_length(events))`.as("size"))
      .where("room", "=", stream)
      .where("sequence", ">=", from)
      .where("sequence", "<=", to)
      .executeTakeFirst();
    return Number(row?.size ?? 0);
  }

  /** Null if there is no such commit. */
  async savedAt(stream: string, sequence: number): Promise<number | null> {
    const row = await this.#db
      .selectFrom("commits")
      .select("saved_at")
      .where("room", "=", stream)
      .where("sequence", "=", sequence)
      .executeTakeFirst();
    return row ? Number(row.saved_at) : null;
  }

  /**
   * Takes out of a commit what must not be kept. A removal is then cleared out of the files too.
   * Whoever has the stream in memory does not notice, so only what no longer counts may go.
   */
  async rewrite<Event>(
    stream: string,
    sequence: number,
    keep: (events: Event[]) => Event[],
    isRemoval: boolean,
  ): Promise<void> {
    const work = (): Promise<void> => this.#rewrite(stream, sequence, keep, isRemoval);
    const isLarge = (await this.sizeOf(stream, sequence, sequence)) > LARGE_BYTES;
    return isLarge ? this.#inLineOfRewrites(work) : work();
  }

  async #rewrite<Event>(
    stream: string,
    sequence: number,
    keep: (events: Event[]) => Event[],
    isRemoval: boolean,
  ): Promise<void> {
    const before = await this.#eventsAt({ room: stream, sequence });
    const after = before && JSON.stringify(keep(parse(before)));
    if (!before || after === before) return;
    const { numUpdatedRows } = await this.#db
      .updateTable("commits")
      .set({ events: after })
      .where("room", "=", stream)
      .where("sequence", "=", sequence)
      .where("events", "=", before)
      .executeTakeFirst();
    // Another writer has taken something else out of it meanwhile.
    if (numUpdatedRows === 0n) return this.#rewrite(stream, sequence, keep, isRemoval);
    this.#hasTraces ||= isRemoval;
    this.onGrowth(Buffer.byteLength(after ?? "") - Buffer.byteLength(before), currentPayer());
  }

  /** Deletes the commits before one that have no events left. The first marks the stream, and stays. */
  async dropEmpty(stream: string, before: number): Promise<void> {
    await this.#db
      .deleteFrom("commits")
      .where("room", "=", stream)
      .where("sequence", ">", 0)
      .where("sequence", "<", before)
      .where(sql`octet_length(events)`, "=", "[]".length)
      .execute();
  }

  #noteDamage(error: unknown): never {
    this.#damaged ||= error instanceof Damaged;
    throw error;
  }

  async getRecord<Value>(stream: string, name: string): Promise<Value | null> {
    const row = await this.#db
      .selectFrom("records")
      .select("body")
      .where("room", "=", stream)
      .where("name", "=", name)
      .executeTakeFirst()
      .catch((error) => this.#noteDamage(error));
    return row ? parse(String(await promisify(gunzip)(Buffer.from(row.body, "base64")))) : null;
  }

  /** Writes them in order. False if not all are known to be stored. */
  async putRecords(
    stream: string,
    records: readonly (readonly [string, object])[],
  ): Promise<boolean> {
    try {
      for (const [name, value] of records) {
        const body = (await promisify(gzip)(JSON.stringify(value))).toString("base64");
        await this.#db
          .insertInto("records")
          .values({ room: stream, name, body })
          .onConflict((conflict) =>
            conflict
              .columns(["room", "name"])
              .doUpdateSet(({ ref }) => ({ body: ref("excluded.body") })),
          )
          .execute();
        this.onGrowth(bytesOfRow(stream + name, body), currentPayer());
      }
      return true;
    } catch {
      return false;
    }
  }

  async deleteRecord(stream: string, name: string): Promise<void> {
    await this.#db
      .deleteFrom("records")
      .where("room", "=", stream)
      .where("name", "=", name)
      .execute();
  }

  /** The names of the records that any of these streams has, each once. */
  async recordNames(streams: readonly string[]): Promise<string[]> {
    const rows = await selectAmong(streams, (some) =>
      this.#db.selectFrom("records").select("name").where("room", "in", some),
    );
    return [...new Set(rows.map(({ name }) => name))];
  }

  /** The number or the time of the last commit, for each of these streams that has one. */
  async latest(
    streams: readonly string[],
    of: "sequence" | "saved_at",
  ): Promise<Map<string, number>> {
    const found = new Map<string, number>();
    for await (const some of inBatches(streams)) {
      // One look-up in the index for each stream. With `group by`, all their commits would be read.
      const { rows } = await sql<{ stream: string; last: number | null }>`select column1 as stream,
        (select ${sql.ref(of)} from commits where room = column1 order by sequence desc limit 1) as last
        from (values ${sql.join(some.map((stream) => sql`(${stream})`))}) as wanted`.execute(
        this.#db,
      );
      for (const { stream, last } of rows) if (last !== null) found.set(stream, Number(last));
    }
    return found;
  }

  /** Deletes streams with their records. With `keepLast`, a stream's last commit stays. */
  async wipe(streams: readonly string[], keepLast = false): Promise<void> {
    for (const stream of streams) {
      const last = (await this.lastSequence(stream)) ?? 0;
      await this.#db.deleteFrom("records").where("room", "=", stream).execute();
      // From the end backwards, since a sweep finds a stream by its first commit.
      for (let from = last - (last % MOST_IN_DELETION); from >= 0; from -= MOST_IN_DELETION) {
        await this.#db
          .deleteFrom("commits")
          .where("room", "=", stream)
          .where("sequence", ">=", from)
          .where("sequence", "<", keepLast ? last : LAST_SEQUENCE)
          .execute();
        this.#hasTraces = true;
        await setImmediate();
      }
    }
  }

  /** Deletes the rooms, or the streams of a kind, that have not been used since a time. Returns their keys. */
  async purge(before: number, prefix = ""): Promise<string[]> {
    const purged: string[] = [];
    for (const stream of await this.inventory.keys({ prefix }, before)) {
      const recent = this.#db
        .selectFrom("commits")
        .select("room")
        .where("room", "=", stream)
        .where("saved_at", ">=", before);
      const deleteFrom = (table: keyof Tables): Promise<{ numDeletedRows: bigint }> =>
        this.#db
          .deleteFrom(table)
          .where("room", "=", stream)
          .where(({ not, exists }) => not(exists(recent)))
          .executeTakeFirst();
      // Records go first, so that no later stream with this key can find them.
      await deleteFrom("records");
      if ((await deleteFrom("commits")).numDeletedRows > 0) purged.push(stream);
      // SQLite works on the event loop, which the running rooms need too.
      await setImmediate();
    }
    this.#hasTraces ||= purged.length > 0;
    return purged;
  }

  /** Has the next `scrub` do its work, as for a deletion by another program. */
  noteDeletion(): void {
    this.#hasTraces = true;
  }

  /** Clears what has been deleted out of SQLite's files. Postgres does that in its own time. */
  async scrub(): Promise<void> {
    if (!this.#hasTraces) return;
    this.#hasTraces = false;
    const done = await this.#scrubFiles?.().catch((error) =>
      this.#log.warn({ err: error }, "deleted data cannot be cleared yet"),
    );
    this.#hasTraces ||= this.#scrubFiles !== undefined && !done;
  }

  async isHealthy(): Promise<boolean> {
    if (this.#damaged) return false;
    if (performance.now() - (this.#failedAt ?? -Infinity) < FAILURE_MEMORY_MS) return false;
    return this.answers();
  }

  answers(): Promise<boolean> {
    return this.lastSequence("").then(
      () => true,
      () => false,
    );
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#db.destroy();
  }
}
