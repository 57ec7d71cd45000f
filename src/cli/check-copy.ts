import { spawnSync } from "node:child_process";
import { Command } from "commander";
import { reasonOf } from "../server/setup-error.ts";

const NAME = "check-copy";

/** Prints what is damaged, if anything. It fails, with the reason, only if it cannot tell. */
export function checkCopyCommand(): Command {
  return new Command(NAME).argument("<file>").action(async (file: string) => {
    const { findDamageInCopy } = await import("../server/store/damage.ts");
    try {
      console.log(findDamageInCopy(file) ?? "");
    } catch (error) {
      console.log(reasonOf(error));
      process.exitCode = 1;
    }
  });
}

/** Starts this program again, so that it needs no other file wherever it is built or installed. */
export function checkInChild(file: string): string | null {
  const program = [...process.execArgv, ...process.argv.slice(1, 2)];
  const { error, status, signal, stdout } = spawnSync(
    process.execPath,
    [...program, NAME, "--", file],
    { encoding: "utf8" },
  );
  if (error) throw error;
  if (status !== 0) throw new Error(stdout.trim() || `its check ended with ${signal ?? status}`);
  return stdout.trim() || null;
}
