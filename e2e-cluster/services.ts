import { type ChildProcess, execFileSync, type SpawnOptions, spawn } from "node:child_process";
import { chownSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { findProgram } from "../scripts/programs.js";
import { freePort, stopChild } from "../src/server/testing/processes.ts";
import { until } from "../src/server/testing/until.ts";

function program(name: string) {
  const path = findProgram(name);
  if (!path) throw new Error(`${name} is not installed. npm run test:cluster sees to that.`);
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

export class Postgres extends Service {
  readonly #user = Postgres.#unprivileged();
  #databases = 0;

  /** Postgres refuses to run as root. */
  static #unprivileged() {
    if (process.getuid?.() !== 0) return null;
    const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"]));
    return { uid: id("-u"), gid: id("-g") };
  }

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

/** Runs the shipped configuration, with nothing changed but its ports. */
export class Nginx extends Service {
  async start(port: number, upstreams: number[]) {
    this.port = port;
    const shipped = readFileSync(new URL("../deploy/nginx.conf", import.meta.url), "utf8")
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
