import { type Kysely, type SelectQueryBuilder, sql } from "kysely";
import { type Career, listedUntil, shownRating } from "../../core/ladder/career.ts";
import type { Rung } from "../../core/ladder/view.ts";
import { selectAmong } from "./in-batches.ts";
import type { Tables } from "./migrations.ts";

export interface StoredCareer {
  readonly holder: string;
  readonly language: string;
  /** 0 for one that is not stored yet. */
  readonly version: number;
  readonly career: Career;
}

/**
 * The table of ratings. It is no stream, since the ladder has to be read in the order of ratings. A
 * row holds a whole career, so a result reaches the rating and the ladder in one write.
 */
export class Ratings {
  readonly #db: Kysely<Tables>;
  readonly #onDeleted: () => void;

  constructor(db: Kysely<Tables>, onDeleted: () => void) {
    this.#db = db;
    this.#onDeleted = onDeleted;
  }

  async of(holders: readonly string[], language: string): Promise<StoredCareer[]> {
    const rows = await selectAmong(holders, (some) =>
      this.#db
        .selectFrom("ratings")
        .select(["holder", "language", "version", "career"])
        .where("holder", "in", some)
        .where("language", "=", language),
    );
    return rows.map((row) => ({ ...row, career: JSON.parse(row.career) }));
  }

  /** False if the row is no longer at that version, so that the caller has to read it again. */
  async put({ holder, language, version, career }: StoredCareer): Promise<boolean> {
    const columns = {
      version: version + 1,
      name: career.name,
      rating: shownRating(career),
      matches: career.matches,
      listed_until: listedUntil(career),
      career: JSON.stringify(career),
    };
    const write =
      version === 0
        ? this.#db
            .insertInto("ratings")
            .values({ holder, language, ...columns })
            .onConflict((conflict) => conflict.doNothing())
            .returning("version")
        : this.#db
            .updateTable("ratings")
            .set(columns)
            .where("holder", "=", holder)
            .where("language", "=", language)
            .where("version", "=", version)
            .returning("version");
    return (await write.execute()).length > 0;
  }

  async names(holders: readonly string[], language: string): Promise<Map<string, string>> {
    const rows = await selectAmong([...new Set(holders)], (some) =>
      this.#db
        .selectFrom("ratings")
        .select(["holder", "name"])
        .where("holder", "in", some)
        .where("language", "=", language),
    );
    return new Map(rows.map(({ holder, name }) => [holder, name]));
  }

  /** On any ladder. */
  async namesOf(holders: readonly string[]): Promise<string[]> {
    const rows = await selectAmong(holders, (some) =>
      this.#db.selectFrom("ratings").select("name").where("holder", "in", some),
    );
    return rows.map(({ name }) => name);
  }

  #listed(language: string, now: number): SelectQueryBuilder<Tables, "ratings", object> {
    return (
      this.#db
        .selectFrom("ratings")
        .where("language", "=", language)
        // The index is used only by a query that repeats its condition.
        .where("listed_until", ">", sql.lit(0))
        .where("listed_until", ">", now)
    );
  }

  leaders(language: string, most: number, now: number): Promise<Rung[]> {
    return this.#listed(language, now)
      .select(["holder", "name", "rating", "matches"])
      .orderBy("rating", "desc")
      .limit(most)
      .execute();
  }

  /** How many on the ladder have each rating. It reads the whole index. */
  async spread(language: string, now: number): Promise<{ rating: number; count: number }[]> {
    const rows = await this.#listed(language, now)
      .select(({ fn }) => ["rating", fn.countAll().as("count")])
      .groupBy("rating")
      .execute();
    return rows.map(({ rating, count }) => ({ rating, count: Number(count) }));
  }

  /** Takes those who have not played for too long out of the ladder's index. */
  async unlistIdle(now: number): Promise<void> {
    await this.#db
      .updateTable("ratings")
      .set({ listed_until: 0 })
      .where("listed_until", ">", sql.lit(0))
      .where("listed_until", "<=", now)
      .execute();
  }

  async remove(holders: readonly string[]): Promise<void> {
    const removed = await selectAmong(holders, (some) =>
      this.#db.deleteFrom("ratings").where("holder", "in", some).returning("holder"),
    );
    if (removed.length > 0) this.#onDeleted();
  }
}
