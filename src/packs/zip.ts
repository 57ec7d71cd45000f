import { strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import { MAX_UNPACKED_BYTES, MEGABYTE } from "./limits.ts";
import type { ReadProblem } from "./types.ts";

/** Deflate grows by at most 1,032 times, so one step overshoots the limit by 4 MB at most. */
const STEP_BYTES = 4096;
const MAX_FILES = 5000;

export interface Archive {
  readonly names: readonly string[];
  /** The text of each wanted file that the archive holds in full. */
  readonly texts: ReadonlyMap<string, string>;
}

/** Unpacks in steps and counts what comes out, since the sizes that a zip declares can be lies. */
export function unzipTexts(
  bytes: Uint8Array,
  wanted: RegExp,
  limit = MAX_UNPACKED_BYTES,
): Archive | ReadProblem {
  const names: string[] = [];
  const texts = new Map<string, string>();
  let unpacked = 0;
  let unfinished = 0;
  const unzip = new Unzip((file) => {
    const name = file.name.replaceAll("\\", "/");
    names.push(name);
    if (!wanted.test(name)) return;
    const decoder = new TextDecoder();
    let text = "";
    unfinished++;
    file.ondata = (error, chunk, final): void => {
      if (error) throw error;
      unpacked += chunk.length;
      text += decoder.decode(chunk, { stream: !final });
      if (!final) return;
      texts.set(name, text);
      unfinished--;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length && names.length <= MAX_FILES; at += STEP_BYTES) {
      unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
      if (unpacked > limit) {
        return { failed: "unpacks-too-large", megabytes: limit / MEGABYTE };
      }
    }
  } catch {
    return { failed: "damaged-workbook" };
  }
  return unfinished > 0 ? { failed: "damaged-workbook" } : { names, texts };
}

/** Libraries unpack without a bound, so they get only what has passed ours. */
export function rezip(
  { texts }: Archive,
  change: (text: string) => string,
): Uint8Array<ArrayBuffer> {
  const parts = [...texts].map(([name, text]) => [name, strToU8(change(text))]);
  return zipSync(Object.fromEntries(parts), { level: 0 });
}
