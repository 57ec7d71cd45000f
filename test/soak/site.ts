import { execFile } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import Database from "libsql";
import pg from "pg";
import { createLog } from "../../src/server/log.ts";
import { openStore } from "../../src/server/store/open.ts";
import type { Store } from "../../src/server/store/store.ts";
import { fillDisk, freePort, type Running, type Sandbox } from "../support/processes.ts";
import { Relay } from "../support/relay.ts";

/** Ends a fault. */
export type Mend = () => unknown;

/** One server process on one database, with its log on the same disk and a network in front. */
export abstract class Site {
  abstract readonly name: string;
  protected readonly sandbox: Sandbox;
  protected readonly folder: string;
  server!: Running;
  network!: Relay;
  #port = 0;

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox;
    this.folder = sandbox.newFolder();
  }

  async start() {
    this.#port ||= await freePort();
    const args = ["--port", String(this.#port), ...(await this.flags())];
    this.server = await this.sandbox.serveLoggingTo(join(this.folder, "log"), args);
    this.network ??= await Relay.to(this.server.origin);
  }

  protected abstract flags(): Promise<string[]>;
  /** Looks at what is committed, by a way that does not pass through the server. */
  abstract openStore(): Promise<Store>;
  abstract lock(): Promise<Mend>;
  abstract fillDisk(): Promise<Mend>;
}

const log = createLog("silent");

export class SqliteSite extends Site {
  readonly name = "SQLite";

  protected async flags() {
    return ["--data", this.folder];
  }

  /** A backup, since a connection that stayed open here would spare the server its recovery. */
  async openStore() {
    const data = this.sandbox.newFolder();
    const args = [this.sandbox.cli, "backup", join(data, "doedle.db"), "--data", this.folder];
    await promisify(execFile)(process.execPath, args);
    const store = await openStore({ data }, log);
    const close = store.close.bind(store);
    return Object.assign(store, {
      close: () => close().then(() => rmSync(data, { recursive: true })),
    });
  }

  async lock() {
    const database = new Database(join(this.folder, "doedle.db"));
    database.exec("pragma busy_timeout = 5000; begin immediate");
    return () => database.close();
  }

  async fillDisk() {
    return fillDisk(this.server);
  }
}

const NO_ROOM = `
  create or replace function no_room() returns trigger language plpgsql
    as $$ begin raise disk_full; end $$;
  create trigger no_room before insert on commits execute function no_room()`;

export class PostgresSite extends Site {
  readonly name = "Postgres";
  /** Between the server and its database. */
  link!: Relay;
  readonly #database: string;

  constructor(sandbox: Sandbox, database: string) {
    super(sandbox);
    this.#database = database;
  }

  protected async flags() {
    this.link ??= await Relay.to(this.#database);
    return ["--database", this.link.url];
  }

  openStore() {
    return openStore({ data: "", database: this.#database }, log);
  }

  async #run(statements: string) {
    const client = new pg.Client(this.#database);
    await client.connect();
    await client.query(statements);
    return client;
  }

  async lock() {
    const client = await this.#run("begin; lock table commits");
    return () => client.end();
  }

  /** Postgres answers as it does on a full disk, and the server cannot write its log. */
  async fillDisk() {
    const makeRoom = fillDisk(this.server);
    const client = await this.#run(NO_ROOM);
    return async () => {
      makeRoom();
      await client.query("drop trigger no_room on commits").finally(() => client.end());
    };
  }
}
