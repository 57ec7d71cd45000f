import pino, { type Logger } from "pino";

export type Log = Logger;

/** Database errors carry the failed row in further fields, and a row may hold a live word. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return { type: error.name, message: error.message, stack: error.stack };
}

/** JSON lines on standard error, which leaves standard output to the address and its QR code. */
export function createLog(level: string): Log {
  return pino({ level, serializers: { err: describe } }, pino.destination({ fd: 2, sync: false }));
}
