import { type Dialect, PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { InDoubt } from "./faults.ts";

/** Postgres gives a statement up first, which is a clear no. After that, it counts as silent. */
const TIMEOUT_MS = { connecting: 3000, statement: 4000, silence: 5000 };

function openPool(url: string): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    max: 4,
    connectionTimeoutMillis: TIMEOUT_MS.connecting,
    query_timeout: TIMEOUT_MS.silence,
    keepAlive: true,
    // Poolers refuse this as a parameter of the connection.
    onConnect: (client) => {
      // A broken connection fails its query, which is handled. Unheard, it would end the process.
      client.on("error", () => {});
      return client.query(`set statement_timeout = ${TIMEOUT_MS.statement}`);
    },
  });
  return pool.on("error", () => {});
}

/** Postgres has answered that the statement failed, and the connection goes on. */
function isClearNo(error: unknown): boolean {
  return error instanceof pg.DatabaseError && error.severity === "ERROR";
}

export function postgresDialect(url: string): Dialect {
  let pool = openPool(url);

  async function connect(): Promise<PostgresPoolClient> {
    const source = pool;
    const client = await source.connect();
    async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
      try {
        return await client.query(text, values);
      } catch (error) {
        if (isClearNo(error)) throw error;
        // When one connection has gone silent, as in a failover, so have the idle ones beside it.
        if (!source.ending) {
          pool = openPool(url);
          void source.end();
        }
        throw new InDoubt(error as Error);
      }
    }
    // The type also has a form for cursors, which nothing here asks for.
    return {
      query: query as unknown as PostgresPoolClient["query"],
      release: () => client.release(),
    };
  }

  return new PostgresDialect({ pool: { connect, end: () => pool.end() } });
}
