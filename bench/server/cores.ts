import { spawnSync } from "node:child_process";

function taskset(...args: string[]): string | null {
  const { status, stdout } = spawnSync("taskset", args, { encoding: "utf8" });
  return status === 0 ? stdout : null;
}

/**
 * Keeps this process to one core, and returns the words that start a program on another. There are
 * none on a machine with one core, or without `taskset`, which is Linux's.
 */
export function takeOneCore(): string[] {
  const mask = taskset("-p", String(process.pid))?.split(" ").at(-1)?.trim().replaceAll(",", "");
  const bits = [...BigInt(`0x${mask ?? 0}`).toString(2)].reverse();
  const [own, other] = bits.flatMap((bit, core) => (bit === "1" ? String(core) : []));
  if (!own || !other || taskset("-acp", own, String(process.pid)) === null) return [];
  return ["taskset", "-c", other];
}
