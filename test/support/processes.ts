import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { WEB_FOLDER } from "../../src/server/word-files.ts";

const ROOT = join(WEB_FOLDER, "..", "..");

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

/** The variables for a server whose wall clock starts at this time. */
export function clockAt(time: number): NodeJS.ProcessEnv {
  const preload = `data:text/javascript,Date.now=()=>${time}+Math.round(performance.now())`;
  return { NODE_OPTIONS: `--import=${preload}` };
}

/** A private build of the package in a temporary folder, and the processes that run from it. */
export class Sandbox {
  readonly folder = mkdtempSync(join(tmpdir(), "doedle-"));
  readonly cli = this.bundle("src/cli/main.ts", "cli");
  readonly #children: ChildProcess[] = [];

  constructor() {
    cpSync(join(ROOT, "package.json"), join(this.folder, "package.json"));
    cpSync(WEB_FOLDER, join(this.folder, "dist", "web"), { recursive: true });
    symlinkSync(join(ROOT, "node_modules"), join(this.folder, "node_modules"), "junction");
  }

  /** Returns the path of the bundled entry point. */
  bundle(source: string, name: string): string {
    const outdir = join(this.folder, "dist");
    buildSync({
      entryPoints: { [name]: join(ROOT, source) },
      outdir,
      bundle: true,
      splitting: true,
      format: "esm",
      platform: "node",
      packages: "external",
    });
    return join(outdir, `${name}.js`);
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
      env: { ...process.env, ...env },
      encoding: "utf8",
      timeout: 30_000,
    });
  }

  /** Starts the server, on a free port unless the arguments name one. */
  serve(args: string[], env: NodeJS.ProcessEnv = {}): Promise<Running> {
    return this.start(process.execPath, [this.cli, ...args], { DOEDLE_PORT: "0", ...env });
  }

  /** The same, with standard error going to a file. */
  serveLoggingTo(log: string, args: string[]): Promise<Running> {
    const command = ['exec "$0" "$@" 2>>"$LOG"', process.execPath, this.cli, ...args];
    return this.start("sh", ["-c", ...command], { DOEDLE_PORT: "0", LOG: log });
  }

  /** Starts a program, and waits until it has printed its address. */
  async start(program: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<Running> {
    const child = spawn(program, args, {
      cwd: this.folder,
      env: { ...process.env, ...env },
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
