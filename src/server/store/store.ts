import { setImmediate } from "node:timers/promises";
import { Kysely, sql } from "kysely";
import type { RoomEvent } from "../../core/room/state.ts";
import type { Log } from "../log.ts";
import { reasonOf, SetupError } from "../setup-error.ts";
import { batcher } from "./batcher.ts";
import { migrate, type Tables } from "./migrations.ts";

/** "taken": another writer holds that place in the room's history. */
type Outcome = "saved" | "taken" | "failed";
type Commit = Tables["commits"];

export interface History {
  readonly events: readonly RoomEvent[];
  /** The sequence number that the next commit takes. */
  readonly commits: number;
}

const MOST_IN_BATCH = 200;
/** How long a failed write counts against the store's health if no other follows. */
const FAILURE_MEMORY_MS = 5000;

function parseEvents({ events }: Pick<Commit, "events">): RoomEvent[] {
  try {
    return JSON.parse(events);
  } catch {
    // The parser's own message quotes the text, and so perhaps a live word.
    throw new Error("A stored commit is damaged.");
  }
}

export class Store {
  readonly #db: Kysely<Tables>;
  readonly #log: Log;
  readonly #write = batcher(MOST_IN_BATCH, (commits: Commit[]) => this.#insert(commits));
  readonly #writing = new Set<string>();
  #failedAt: number | null = null;

  constructor(db: Kysely<Tables>, log: Log) {
    this.#db = db;
    this.#log = log;
  }

  /** Resolves once the events are on disk. Sequence 0 creates the room. */
  async append(room: string, sequence: number, events: readonly RoomEvent[]): Promise<Outcome> {
    // A batch tells its rows apart by room, and a room has one writer, so a second is a rival.
    if (this.#writing.has(room)) return "taken";
    const commit = { room, sequence, saved_at: Date.now(), events: JSON.stringify(events) };
    this.#writing.add(room);
    const outcome = await this.#write(commit);
    this.#writing.delete(room);
    return outcome;
  }

  /** One statement, and so one transaction and one sync, for the commits of many rooms. */
  async #insert(commits: Commit[]): Promise<(commit: Commit) => Outcome> {
    try {
      const rows = await this.#db
        .insertInto("commits")
        .values(commits)
        .onConflict((conflict) => conflict.doNothing())
        .returning("room")
        .execute();
      if (this.#failedAt !== null) this.#log.warn("the store can write again");
      this.#failedAt = null;
      const saved = new Set(rows.map(({ room }) => room));
      return ({ room }) => (saved.has(room) ? "saved" : "taken");
    } catch (error) {
      if (this.#failedAt === null) this.#log.error({ err: error }, "the store cannot write");
      this.#failedAt = performance.now();
      return () => "failed";
    }
  }

  /** Null if there is no such room. */
  async lastSequence(room: string): Promise<number | null> {
    const last = await this.#db
      .selectFrom("commits")
      .select("sequence")
      .where("room", "=", room)
      .orderBy("sequence", "desc")
      .limit(1)
      .executeTakeFirst();
    return last?.sequence ?? null;
  }

  async load(room: string): Promise<History> {
    const rows = await this.#db
      .selectFrom("commits")
      .select("events")
      .where("room", "=", room)
      .orderBy("sequence")
      .execute();
    return { events: rows.flatMap(parseEvents), commits: rows.length };
  }

  /** Deletes the rooms that have not been used since a time, and returns how many. */
  async purge(before: number): Promise<number> {
    const rooms = await this.#db
      .selectFrom("commits as first")
      .select("room")
      .where("sequence", "=", sql.lit(0))
      .where("saved_at", "<", before)
      .execute();
    let purged = 0;
    for (const { room } of rooms) {
      const recent = this.#db
        .selectFrom("commits")
        .select("room")
        .where("room", "=", room)
        .where("saved_at", ">=", before);
      const { numDeletedRows } = await this.#db
        .deleteFrom("commits")
        .where("room", "=", room)
        .where(({ not, exists }) => not(exists(recent)))
        .executeTakeFirst();
      if (numDeletedRows > 0) purged++;
      // SQLite works on the event loop, which the running rooms need too.
      await setImmediate();
    }
    return purged;
  }

  async isHealthy(): Promise<boolean> {
    if (performance.now() - (this.#failedAt ?? -Infinity) < FAILURE_MEMORY_MS) return false;
    return this.lastSequence("").then(
      () => true,
      () => false,
    );
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }
}

/** Opens Postgres if there is a `database` URL, and otherwise SQLite in the `data` folder. */
export async function openStore(
  { data, database }: { data: string; database?: string },
  log: Log,
): Promise<Store> {
  let db: Kysely<Tables> | undefined;
  try {
    const dialect = database
      ? (await import("./postgres.ts")).postgresDialect(database)
      : (await import("./sqlite.ts")).sqliteDialect(data);
    db = new Kysely<Tables>({ dialect });
    await migrate(db);
    // It deletes nothing, but fails now if the database is read-only.
    await db.deleteFrom("commits").where("room", "=", "").execute();
    return new Store(db, log);
  } catch (error) {
    await db?.destroy();
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      database
        ? `Cannot use the database (${reasonOf(error)}). Check --database.`
        : `Cannot write to the data folder ${data} (${reasonOf(error)}). Choose another with --data.`,
    );
  }
}
