import pino, { type Logger } from "pino";

export type Log = Logger;

/** Database errors carry the failed row in further fields, and a row may hold a live word. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return { type: error.name, message: error.message, stack: error.stack };
}

/** JSON lines on standard error, which leaves standard output to the address and its QR code. */
export function createLog(level: string): Log {
  // A full disk costs the lines of that time. Pino's own destination would crash, or hang the exit.
  process.stderr.on("error", () => {});
  return pino({ level, serializers: { err: describe } }, process.stderr);
}
