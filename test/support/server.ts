import { once } from "node:events";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import type { Conditions } from "./conditions.ts";
import { type Running, Sandbox } from "./processes.ts";

interface Options extends Partial<Conditions> {
  /** A file to begin with. */
  readonly database?: string;
  readonly flags?: readonly string[];
  /** Whether its warnings go to the test's own output. */
  readonly loud?: boolean;
}

/** A server on loopback with a data folder of its own, which keeps its port through restarts. */
export async function startServer({ database, flags = [], loud = true, ...first }: Options = {}) {
  const sandbox = new Sandbox();
  const data = sandbox.newFolder();
  if (database) copyFileSync(database, join(data, "doedle.db"));
  let conditions = { seed: "", ...first };
  let draws = 0;
  let running: Running;
  let port = 0;
  /** With the same seed again, it would draw the codes and words that it has just used. */
  const next = () => ({ ...conditions, seed: `${conditions.seed}:${draws++}` });

  async function start(changes: Partial<Conditions> = {}) {
    conditions = { ...conditions, ...changes };
    const args = ["--port", String(port), "--data", data, "--log-level", "warn", ...flags];
    running = await sandbox.serve(args, {}, next());
    if (loud) running.child.stderr?.on("data", (text) => process.stderr.write(text));
    ({ port } = running);
  }

  await start();
  return {
    url: `http://127.0.0.1:${port}`,
    /** The same server where the browser sees no secure context, as on a school network. */
    plainUrl: `http://doedle.test:${port}`,
    data,
    start,
    admin: (...args: string[]) => sandbox.run(["admin", ...args, "--data", data]).stdout,
    /** Resolves with the exit code. */
    kill: (signal: NodeJS.Signals = "SIGKILL") => running.stop(signal),
    async impose(changes: Partial<Conditions>) {
      if (changes.seed) draws = 0;
      conditions = { ...conditions, ...changes };
      running.child.send(next());
      await once(running.child, "message");
    },
    stop: () => sandbox.remove(),
  };
}
