import { type Dialect, PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { certificateFault } from "./certificate.ts";
import { InDoubt } from "./faults.ts";

/** Postgres gives a statement up first, which is a clear no. After that, it counts as silent. */
const TIMEOUT_MS = { connecting: 3000, statement: 4000, silence: 5000 };

/**
 * Poolers refuse these as parameters of the connection, and hand a plain `set` on to other clients.
 * The second frees the locks of a transaction whose commit was lost on the way.
 */
const LIMITS = `set local statement_timeout = ${TIMEOUT_MS.statement}; set local idle_in_transaction_session_timeout = ${TIMEOUT_MS.silence}`;

/**
 * The SQLSTATEs with which a commit is declined: a constraint, a conflict, a deadlock, a cancel or
 * a trigger. Any other may come once the commit is in the log, even that of a full disk.
 */
const DECLINED = /^(23...|40001|40002|40P01|57014|P0...)$/;

function openPool(url: string): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    max: 4,
    connectionTimeoutMillis: TIMEOUT_MS.connecting,
    query_timeout: TIMEOUT_MS.silence,
    keepAlive: true,
    pipeline: true,
    // A broken connection fails its query, which is handled. Unheard, it would end the process.
    onConnect: (client) => void client.on("error", () => {}),
  });
  return pool.on("error", () => {});
}

/** It goes by the code, since Postgres translates an error's severity with its message. */
function isDeclined(error: unknown): boolean {
  return error instanceof pg.DatabaseError && DECLINED.test(error.code ?? "");
}

/** Runs a statement in a transaction of its own. All is sent at once, so it takes one round trip. */
async function runAlone(
  client: pg.PoolClient,
  text: string,
  values: unknown[],
): Promise<pg.QueryResult> {
  const [, statement, commit] = await Promise.allSettled([
    client.query(`begin; ${LIMITS}`),
    client.query(text, values),
    client.query("commit"),
  ]);
  if (statement.status === "rejected") {
    // Whatever the error, this answer to the commit proves that nothing is stored.
    const isRolledBack = commit.status === "fulfilled" && commit.value.command === "ROLLBACK";
    throw isRolledBack ? statement.reason : new InDoubt(statement.reason);
  }
  if (commit.status === "fulfilled") return statement.value;
  throw isDeclined(commit.reason) ? commit.reason : new InDoubt(commit.reason);
}

/** Runs a statement of a longer transaction, of which nothing is stored before its commit. */
async function runWithin(
  client: pg.PoolClient,
  text: string,
  values: unknown[],
): Promise<pg.QueryResult> {
  try {
    return await client.query(text, values);
  } catch (error) {
    const isClear = text === "commit" ? isDeclined(error) : error instanceof pg.DatabaseError;
    throw isClear ? error : new InDoubt(error as Error);
  }
}

export function postgresDialect(url: string): Dialect {
  let pool = openPool(url);

  async function connect(): Promise<PostgresPoolClient> {
    const source = pool;
    const client = await source.connect().catch((error) => {
      throw certificateFault(error) ?? error;
    });
    // Kysely takes a connection for one statement or for one transaction.
    let run = runAlone;
    async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
      try {
        if (!/^(begin|start transaction)\b/.test(text)) return await run(client, text, values);
        run = runWithin;
        return await run(client, `${text}; ${LIMITS}`, []);
      } catch (error) {
        // When one connection has gone silent, as in a failover, so have the idle ones beside it.
        if (error instanceof InDoubt && !source.ending) {
          pool = openPool(url);
          void source.end();
        }
        throw error;
      }
    }
    // The type also has a form for cursors, which nothing here asks for.
    return {
      query: query as unknown as PostgresPoolClient["query"],
      release: (discard?: boolean) => client.release(discard),
    };
  }

  return new PostgresDialect({ pool: { connect, end: () => pool.end() } });
}
