import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { MAX_FILE_BYTES } from "../packs/limits.ts";

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "does not exist.",
  EISDIR: "is a folder, not a file.",
  EACCES: "can't be read: permission denied.",
};

/** The file's bytes, or the rest of a sentence that begins with its name. */
export async function readListFile(file: string): Promise<Uint8Array | string> {
  try {
    // One byte beyond the limit is enough to refuse a file, however large it is.
    return await buffer(createReadStream(file, { end: MAX_FILE_BYTES }));
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    return FILE_ERRORS[code] ?? `can't be read: ${message}.`;
  }
}
