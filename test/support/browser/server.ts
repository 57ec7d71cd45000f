import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The built command line as a real process, on loopback, with a data folder of its own. */
export async function startServer({ database, env } = {}) {
  const data = mkdtempSync(join(tmpdir(), "doedle-e2e-"));
  if (database) copyFileSync(database, join(data, "doedle.db"));
  let child = null;
  let port = "0";

  async function start() {
    const args = ["dist/cli.js", "serve", "--port", port, "--data", data, "--log-level", "warn"];
    child = spawn(process.execPath, args, {
      env: { ...process.env, ...env },
      stdio: ["ignore", "pipe", "inherit"],
    });
    port = await new Promise((resolve, reject) => {
      let output = "";
      child.stdout.on("data", (chunk) => {
        output += chunk;
        const found = /http:\/\/127\.0\.0\.1:(\d+)/.exec(output);
        if (found) resolve(found[1]);
      });
      child.once("exit", () => reject(new Error(`The server ended early: ${output}`)));
    });
  }

  async function kill(signal = "SIGKILL") {
    if (child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, "exit");
  }

  await start();
  return {
    url: `http://127.0.0.1:${port}`,
    /** The same server where the browser sees no secure context, as on a school network. */
    plainUrl: `http://doedle.test:${port}`,
    data,
    start,
    kill,
    async stop() {
      await kill();
      rmSync(data, { recursive: true, force: true });
    },
  };
}
