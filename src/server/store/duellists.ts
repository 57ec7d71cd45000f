import type { Kysely } from "kysely";
import { selectAmong } from "./in-batches.ts";
import type { Tables } from "./migrations.ts";

type Row = Tables["duellists"];

/** Who is in a rated match. Its primary key keeps anyone from being in two, whichever process pairs them. */
export class Duellists {
  readonly #db: Kysely<Tables>;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  /** One statement takes all of them or none. It throws if one is in a match already. */
  async hold(rows: readonly Row[]): Promise<void> {
    await this.#db.insertInto("duellists").values(rows).execute();
  }

  async release(room: string): Promise<void> {
    await this.#db.deleteFrom("duellists").where("room", "=", room).execute();
  }

  async roomOf(people: readonly string[]): Promise<string | null> {
    const rows = await selectAmong(people, (some) =>
      this.#db.selectFrom("duellists").select("room").where("person", "in", some),
    );
    return rows[0]?.room ?? null;
  }

  /** By holder: the room of each who plays in that arena. */
  async inArena(code: string): Promise<Map<string, string>> {
    const rows = await this.#db
      .selectFrom("duellists")
      .select(["holder", "room"])
      .where("arena", "=", code)
      .execute();
    return new Map(rows.map(({ holder, room }) => [holder, room]));
  }

  async count(language: string): Promise<number> {
    const row = await this.#db
      .selectFrom("duellists")
      .select(({ fn }) => fn.countAll().as("count"))
      .where("language", "=", language)
      .executeTakeFirst();
    return Number(row?.count ?? 0);
  }

  async roomsBefore(time: number): Promise<string[]> {
    const rows = await this.#db
      .selectFrom("duellists")
      .select("room")
      .distinct()
      .where("since", "<", time)
      .execute();
    return rows.map(({ room }) => room);
  }
}
