import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";

const ROOT = join(import.meta.dirname, "..");

export interface Timing {
  readonly wallMs: number;
  readonly cpuMs: number;
}

export interface CommandRun extends Timing {
  readonly peakMb: number;
  readonly stdout: string;
}

export function time<Result>(work: () => Result): Timing & { readonly result: Result } {
  const [cpu, start] = [process.cpuUsage(), performance.now()];
  const result = work();
  const wallMs = performance.now() - start;
  const { user, system } = process.cpuUsage(cpu);
  return { result, wallMs, cpuMs: (user + system) / 1000 };
}

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** The built command line, or else a bundle of `solve` that lasts as long as this process. */
export function findCommandLine(): string {
  const built = join(ROOT, "dist", "cli.js");
  if (existsSync(built)) return built;
  // The bundle finds its packages and word lists only from inside the project.
  const folder = mkdtempSync(join(ROOT, "dist", "bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const outfile = join(folder, "cli.js");
  const contents = `import { program } from "commander";
    import { solveCommand } from "./src/cli/solve.ts";
    await program.addCommand(solveCommand()).parseAsync();`;
  buildSync({
    stdin: { contents, resolveDir: ROOT },
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
  });
  return outfile;
}

/** Makes the child report its own use of resources as it ends, on a pipe of its own. */
const REPORT = `import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** Runs a whole Node process, from its start to its exit. */
export function timeCommand(args: readonly string[]): CommandRun {
  const hook = `data:text/javascript,${encodeURIComponent(REPORT)}`;
  const { result, wallMs } = time(() =>
    spawnSync(process.execPath, ["--import", hook, ...args], {
      encoding: "utf8",
      maxBuffer: 2 ** 28,
      stdio: ["ignore", "pipe", "pipe", "pipe"],
    }),
  );
  if (!result.stdout) throw new Error(`The command failed: ${result.stderr}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(result.output[3] ?? "");
  const cpuMs = (usage.userCPUTime + usage.systemCPUTime) / 1000;
  return { wallMs, cpuMs, peakMb: usage.maxRSS / 1024, stdout: result.stdout };
}
