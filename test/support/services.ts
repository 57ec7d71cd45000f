import { type ChildProcess, execFileSync, type SpawnOptions, spawn } from "node:child_process";
import { chownSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { findProgram } from "../../scripts/programs.js";
import { freePort, stopChild } from "./processes.ts";
import { until } from "./until.ts";

function program(name: string) {
  const path = findProgram(name);
  if (!path)
    throw new Error(`${name} is not installed. The npm script of these tests sees to that.`);
  return path;
}

function isListening(port: number) {
  return new Promise<boolean>((resolve) => {
    const socket = connect(port, "127.0.0.1", () => resolve(socket.destroy().destroyed));
    socket.on("error", () => resolve(false));
  });
}

/** A server program on loopback, with a folder of its own, that can be stopped and started again. */
abstract class Service {
  readonly folder = mkdtempSync(join(tmpdir(), "doedle-service-"));
  port = 0;
  #child: ChildProcess | undefined;

  protected async launch(name: string, args: string[], options: SpawnOptions = {}) {
    const child = spawn(program(name), args, {
      cwd: this.folder,
      stdio: ["ignore", "ignore", "pipe"],
      ...options,
    });
    this.#child = child;
    let errors = "";
    child.stderr?.on("data", (text) => {
      errors += text;
    });
    await until(() => {
      if (child.exitCode !== null) throw new Error(`${name} did not start:\n${errors}`);
      return this.isReady();
    });
    return this;
  }

  protected isReady() {
    return isListening(this.port);
  }

  /** To Postgres, SIGQUIT is a crash: it stops without a checkpoint and must recover. */
  async stop(signal: NodeJS.Signals = "SIGINT") {
    if (this.#child) await stopChild(this.#child, signal);
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** It saves nothing, so it always starts empty. */
export class Redis extends Service {
  get url() {
    return `redis://:redis-secret@127.0.0.1:${this.port}`;
  }

  async start() {
    this.port ||= await freePort();
    const args = ["--bind", "127.0.0.1", "--port", String(this.port), "--save", ""];
    return this.launch("redis-server", [...args, "--requirepass", "redis-secret"]);
  }
}

/** Postgres and PgBouncer refuse to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return null;
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"]));
  return { uid: id("-u"), gid: id("-g") };
}

export class Postgres extends Service {
  readonly #user = unprivileged();
  #databases = 0;

  async start() {
    if (!this.port) {
      this.port = await freePort();
      if (this.#user) chownSync(this.folder, this.#user.uid, this.#user.gid);
      const args = [
        "-D",
        "data",
        "-U",
        "doedle",
        "-A",
        "trust",
        "-E",
        "UTF8",
        "--no-locale",
        "--no-sync",
      ];
      execFileSync(program("initdb"), args, { cwd: this.folder, ...this.#user });
    }
    const args = ["-D", "data", "-h", "127.0.0.1", "-p", String(this.port), "-k", ""];
    return this.launch("postgres", args, { ...this.#user });
  }

  protected isReady() {
    return this.#query("select 1").then(
      () => true,
      () => false,
    );
  }

  #url(database: string) {
    return `postgres://doedle:postgres-secret@127.0.0.1:${this.port}/${database}`;
  }

  async #query(text: string) {
    const client = new pg.Client(this.#url("postgres"));
    await client.connect();
    await client.query(text).finally(() => client.end());
  }

  /** Returns the URL of an empty database. */
  async newDatabase() {
    const name = `test_${this.#databases++}`;
    await this.#query(`create database ${name}`);
    return this.#url(name);
  }
}

/** Its messages are German, and it offers TLS with a self-signed certificate for localhost. */
export class GermanPostgres extends Postgres {
  readonly certificate = join(this.folder, "server.crt");

  protected launch(name: string, args: string[], options: SpawnOptions) {
    const run = (command: string, words: string) =>
      execFileSync(program(command), words.split(" "), {
        ...options,
        cwd: this.folder,
        stdio: "pipe",
      });
    // Only the locale's name chooses the translation, and this source compiles quickest.
    run("localedef", "-i C -f ISO-8859-1 ./de_DE");
    run(
      "openssl",
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -keyout server.key -out server.crt",
    );
    const settings = [
      "--lc_messages=de_DE",
      "--ssl=on",
      "--ssl_cert_file=../server.crt",
      "--ssl_key_file=../server.key",
    ];
    return super.launch(name, [...args, ...settings], {
      ...options,
      env: { LOCPATH: this.folder },
    });
  }
}

/** In transaction mode. It takes its connections in turn, so a session never stays on one. */
export class PgBouncer extends Service {
  async start(postgres: Postgres) {
    this.port = await freePort();
    const user = unprivileged();
    if (user) chownSync(this.folder, user.uid, user.gid);
    const lines = [
      "[databases]",
      `* = host=127.0.0.1 port=${postgres.port} user=doedle`,
      "[pgbouncer]",
      "listen_addr = 127.0.0.1",
      `listen_port = ${this.port}`,
      "unix_socket_dir =",
      "auth_type = any",
      "pool_mode = transaction",
      "default_pool_size = 2",
      "server_round_robin = 1",
    ];
    writeFileSync(join(this.folder, "pgbouncer.ini"), lines.join("\n"));
    return this.launch("pgbouncer", ["pgbouncer.ini"], { ...user });
  }

  /** The URL of the same database through the pooler. */
  before(database: string) {
    return database.replace(/:\d+\//, `:${this.port}/`);
  }
}

/** Runs the shipped configuration, with nothing changed but its ports. */
export class Nginx extends Service {
  async start(port: number, upstreams: number[]) {
    this.port = port;
    const shipped = readFileSync(new URL("../../deploy/nginx.conf", import.meta.url), "utf8")
      .replace(/:300([1-3])\b/g, (_, number) => `:${upstreams[number - 1]}`)
      .replace("listen 80;", `listen 127.0.0.1:${port};`);
    const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    writeFileSync(
      join(this.folder, "nginx.conf"),
      `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
      http { access_log off; ${folders.map((name) => `${name}_temp_path ${name};`).join(" ")}
      ${shipped} }`,
    );
    return this.launch("nginx", ["-p", this.folder, "-c", "nginx.conf", "-e", "stderr"]);
  }
}

/** Runs the shipped Caddyfile as it is, but on loopback and with Caddy's own authority in the place of a public one. */
export class Caddy extends Service {
  readonly authority = join(this.folder, "caddy/pki/authorities/local/root.crt");

  async start(env: NodeJS.ProcessEnv) {
    this.port = await freePort();
    const options = [
      "admin off",
      "auto_https disable_redirects",
      "local_certs",
      "skip_install_trust",
      "default_bind 127.0.0.1",
      `http_port ${await freePort()}`,
      `https_port ${this.port}`,
    ];
    const shipped = readFileSync(new URL("../../deploy/Caddyfile", import.meta.url), "utf8");
    writeFileSync(join(this.folder, "Caddyfile"), `{\n${options.join("\n")}\n}\n${shipped}`);
    const homes = { HOME: this.folder, XDG_DATA_HOME: this.folder, XDG_CONFIG_HOME: this.folder };
    return this.launch("caddy", ["run"], { env: { ...env, ...homes } });
  }
}
