import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WEB_FOLDER } from "../../src/server/word-files.ts";
import { bundle, layOutPackage, TEST_CLI } from "./build.ts";
import { CONDITIONS, type Conditions } from "./conditions.ts";

/** Long enough for every match to have a count-in, which tests wait out. */
const QUICK = { countInMs: 50 };

/** Reading a company's certificates doubles what Node takes to start, and no test needs them. */
const { NODE_EXTRA_CA_CERTS: _, ...INHERITED } = process.env;

export interface Running {
  readonly child: ChildProcess;
  readonly origin: string;
  readonly port: number;
  /** All that it has printed and logged so far. */
  output(): string;
  /** Resolves with the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function stopChild(
  child: ChildProcess,
  signal: NodeJS.Signals,
): Promise<number | null> {
  if (child.exitCode === null && child.signalCode === null) {
    child.kill(signal);
    await once(child, "exit");
  }
  return child.exitCode;
}

/** Makes every write of a process to any file fail, until the result is called. Linux only. */
export function fillDisk({ child }: Running): () => void {
  const limit = (size: string) => spawnSync("prlimit", [`--pid=${child.pid}`, `--fsize=${size}:`]);
  if (limit("0").status !== 0) throw new Error("Filling a disk needs prlimit, of util-linux.");
  return () => void (child.exitCode === null && child.signalCode === null && limit("unlimited"));
}

/**
 * A temporary folder, and the processes that run in it. They run the test build if the test run has
 * made one. Otherwise, or with `asShipped`, the folder holds a build like the released one.
 */
export class Sandbox {
  readonly folder = mkdtempSync(join(tmpdir(), "doedle-"));
  readonly cli: string;
  readonly #children: ChildProcess[] = [];
  #servers = 0;

  constructor({ asShipped = false } = {}) {
    layOutPackage(this.folder);
    const testCli = asShipped ? undefined : process.env[TEST_CLI];
    if (!testCli) cpSync(WEB_FOLDER, join(this.folder, "dist", "web"), { recursive: true });
    this.cli = testCli ?? this.bundle("src/cli/main.ts", "cli");
  }

  /** Returns the path of the bundled entry point. */
  bundle(source: string, name: string): string {
    return bundle(this.folder, source, name);
  }

  newFolder(): string {
    return mkdtempSync(join(this.folder, "data-"));
  }

  /** Runs a command of the CLI to its end. */
  run(
    args: string[],
    env: NodeJS.ProcessEnv = {},
  ): { status: number | null; stdout: string; stderr: string } {
    return spawnSync(process.execPath, [this.cli, ...args], {
      cwd: this.folder,
      env: { ...INHERITED, ...env },
      encoding: "utf8",
      maxBuffer: 1e8,
      timeout: 30_000,
    });
  }

  /** Starts the server, on a free port unless the arguments name one. */
  serve(
    args: string[],
    env: NodeJS.ProcessEnv = {},
    conditions: Partial<Conditions> = {},
  ): Promise<Running> {
    return this.start(process.execPath, [this.cli, ...args], {
      ...this.#serverEnv(conditions),
      ...env,
    });
  }

  #serverEnv(conditions: Partial<Conditions> = {}): NodeJS.ProcessEnv {
    const all: Conditions = { seed: String(this.#servers++), pace: QUICK, ...conditions };
    return { DOEDLE_PORT: "0", [CONDITIONS]: JSON.stringify(all) };
  }

  /** The same, with standard error going to a file. */
  serveLoggingTo(log: string, args: string[]): Promise<Running> {
    const command = ['exec "$0" "$@" 2>>"$LOG"', process.execPath, this.cli, ...args];
    return this.start("sh", ["-c", ...command], { ...this.#serverEnv(), LOG: log });
  }

  /** Starts a program, and waits until it has printed its address. */
  async start(
    program: string,
    args: string[],
    env: NodeJS.ProcessEnv = {},
    cwd = this.folder,
  ): Promise<Running> {
    const child = spawn(program, args, {
      cwd,
      env: { ...INHERITED, ...env },
      stdio: ["ignore", "pipe", "pipe", "ipc"],
    });
    this.#children.push(child);
    let output = "";
    const origin = await new Promise<string>((resolve, reject) => {
      child.stderr?.on("data", (text) => {
        output += text;
      });
      child.stdout?.on("data", (text) => {
        output += text;
        const found = /http:\/\/127\.0\.0\.1:\d+/.exec(text);
        if (found) resolve(found[0]);
      });
      child.on("close", () => reject(new Error(`The server did not start:\n${output}`)));
    });
    const stop = (signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> =>
      stopChild(child, signal);
    return { child, origin, port: Number(new URL(origin).port), output: () => output, stop };
  }

  async stopAll(): Promise<void> {
    await Promise.all(this.#children.splice(0).map((child) => stopChild(child, "SIGKILL")));
  }

  async remove(): Promise<void> {
    await this.stopAll();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
