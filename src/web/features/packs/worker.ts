import type { Language } from "../../../core/languages/language.ts";
import type { Pack } from "../../../core/words/pack.ts";
import { textOfFile } from "../../../packs/class-list/file.ts";
import { exportCsv } from "../../../packs/csv.ts";
import { decodeLink, encodeLink } from "../../../packs/link.ts";
import { readPack } from "../../../packs/read.ts";
import type { Reading, ReadOptions, ReadProblem } from "../../../packs/types.ts";
import { exportFile } from "../../../packs/zipped.ts";

export interface Download {
  readonly extension: string;
  readonly blob: Blob;
}

export type ReadFailure = ReadProblem | { readonly failed: "unreadable" };

async function read(
  list: string | ArrayBuffer | null,
  options: ReadOptions,
): Promise<Reading | ReadFailure> {
  if (list === null) return { failed: "unreadable" };
  return readPack(typeof list === "string" ? list : new Uint8Array(list), options);
}

async function readText(file: Blob): Promise<string | ReadFailure> {
  const buffer = await file.arrayBuffer().catch(() => null);
  return buffer ? textOfFile(new Uint8Array(buffer)) : { failed: "unreadable" };
}

function write(pack: Pack, locale: string): Record<"json" | "csv", Download> {
  const { extension, bytes } = exportFile(pack);
  return {
    json: { extension, blob: new Blob([bytes], { type: `application/${extension}` }) },
    csv: { extension: "csv", blob: new Blob([exportCsv(pack, locale)], { type: "text/csv" }) },
  };
}

async function guessLanguage(texts: readonly string[]): Promise<Language> {
  return (await import("../../../packs/language.ts")).guessLanguage(texts);
}

const JOBS = { read, readText, write, guessLanguage, encodeLink, decodeLink };
export type Jobs = typeof JOBS;

addEventListener("message", ({ data }: MessageEvent<{ name: keyof Jobs; input: unknown[] }>) => {
  // A rejected promise would not reach the page, but a reported error does.
  Promise.resolve(Reflect.apply(JOBS[data.name], null, data.input))
    .then((result) => postMessage(result))
    .catch(reportError);
});
