import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";

const SCRIPT = `
  import { stopWithNpm } from "${new URL("stop-with-npm.js", import.meta.url)}";
  stopWithNpm();
  const givingUp = setTimeout(() => console.log("left behind"), 20_000);
  process.on("SIGTERM", () => {
    console.log("stopped");
    clearTimeout(givingUp);
  });
  console.log("running");
`;

// Windows has no SIGTERM.
test.skipIf(process.platform === "win32")(
  "SIGTERM to npm reaches its script, though a shell stands between them",
  async () => {
    const cwd = mkdtempSync(join(tmpdir(), "doedle-npm-"));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    writeFileSync(join(cwd, "script.mjs"), SCRIPT);
    // The second command keeps any shell from replacing itself with the script.
    const scripts = { start: "node script.mjs && exit" };
    writeFileSync(join(cwd, "package.json"), JSON.stringify({ scripts }));

    const npm = spawn("npm", ["start", "--silent"], { cwd, stdio: ["ignore", "pipe", "ignore"] });
    await once(npm.stdout, "readable");
    npm.kill("SIGTERM");
    expect(await text(npm.stdout)).toBe("running\nstopped\n");
  },
);
