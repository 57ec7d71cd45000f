/**
 * A preload that refuses, as Windows does, to rename or delete a file that the process has open.
 * It also says so on standard error, so that a test sees a refusal that is caught. Linux only.
 * Of the calls to the functions in FAIL_AMONG, those with the numbers in FAIL_AT fail too.
 */
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { resolve } from "node:path";

function isOpen(path: unknown) {
  return fs.readdirSync("/proc/self/fd").some((descriptor) => {
    const link = `/proc/self/fd/${descriptor}`;
    return fs.existsSync(link) && fs.readlinkSync(link) === resolve(String(path));
  });
}

function before(name: string, check: (args: unknown[]) => void) {
  const original = Reflect.get(fs, name);
  Reflect.set(fs, name, (...args: unknown[]) => {
    check(args);
    return original(...args);
  });
}

for (const name of ["renameSync", "rmSync", "unlinkSync"]) {
  before(name, (args) => {
    const open = args.find(isOpen);
    if (!open) return;
    console.error(`${name} of the open file ${open}`);
    throw Object.assign(new Error("EBUSY: resource busy or locked"), { code: "EBUSY" });
  });
}

const failing = process.env.FAIL_AT?.split(",").map(Number) ?? [];
let step = 0;
for (const name of process.env.FAIL_AMONG?.split(",") ?? []) {
  before(name, () => {
    if (failing.includes(++step)) throw new Error(`EIO: i/o error, ${name}`);
  });
}
syncBuiltinESMExports();
