import { type Kysely, type SelectQueryBuilder, sql } from "kysely";
import { selectAmong } from "./in-batches.ts";
import type { Tables } from "./migrations.ts";

/** The streams of one kind that stand for something. */
export interface StreamKind {
  /** As "h" for "h:CODE". Rooms have none. */
  readonly prefix: string;
  /** The type of first event that shows a stream to be a mere mark or link. */
  readonly notBegunBy?: string;
}

export interface Extent {
  /** Of its events and records, without what the database adds. */
  readonly bytes: number;
  readonly firstAt: number;
  readonly lastAt: number;
}

/** What is in the store, and how much room it takes. */
export class Inventory {
  /** The bytes that the database has in use. Space that was freed, and will be used again, is not counted. */
  readonly measure: () => Promise<number>;
  readonly #db: Kysely<Tables>;

  constructor(db: Kysely<Tables>, measure: () => Promise<number>) {
    this.#db = db;
    this.measure = measure;
  }

  #firstCommits({ prefix, notBegunBy }: StreamKind): SelectQueryBuilder<Tables, "commits", object> {
    const all = this.#db
      .selectFrom("commits")
      .where("sequence", "=", sql.lit(0))
      .where("room", prefix ? "like" : "not like", prefix ? `${prefix}:%` : "%:%");
    return notBegunBy ? all.where("events", "not like", `[{"type":"${notBegunBy}"%`) : all;
  }

  async keys(kind: StreamKind, begunBefore = Number.MAX_SAFE_INTEGER): Promise<string[]> {
    const rows = await this.#firstCommits(kind)
      .where("saved_at", "<", begunBefore)
      .select("room")
      .execute();
    return rows.map(({ room }) => room);
  }

  async count(kind: StreamKind): Promise<number> {
    const row = await this.#firstCommits(kind)
      .select(({ fn }) => fn.countAll().as("count"))
      .executeTakeFirst();
    return Number(row?.count ?? 0);
  }

  /** Of all these streams together. It goes through every commit that they have. */
  async weigh(streams: readonly string[]): Promise<Extent> {
    const extent = { bytes: 0, firstAt: Infinity, lastAt: 0 };
    const commits = await selectAmong(streams, (some) =>
      this.#db
        .selectFrom("commits")
        .select(({ fn }) => [
          sql<number>`sum(octet_length(events))`.as("bytes"),
          fn.min("saved_at").as("first"),
          fn.max("saved_at").as("last"),
        ])
        .where("room", "in", some)
        .groupBy("room"),
    );
    for (const { bytes, first, last } of commits) {
      extent.bytes += Number(bytes);
      extent.firstAt = Math.min(extent.firstAt, Number(first));
      extent.lastAt = Math.max(extent.lastAt, Number(last));
    }
    const records = await selectAmong(streams, (some) =>
      this.#db
        .selectFrom("records")
        .select(sql<number>`octet_length(body)`.as("bytes"))
        .where("room", "in", some),
    );
    for (const { bytes } of records) extent.bytes += bytes;
    return extent;
  }
}
