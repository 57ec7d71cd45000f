import { readFile, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { filesIn } from "../files.ts";

const COMPRESSIBLE = /\.(html|js|css|txt|svg|webmanifest)$/;
const SMALLEST_BYTES = 200;

/** Browsers ask for Brotli only over HTTPS, so a class on plain HTTP needs the gzip copy. */
export async function compressFolder(folder: string): Promise<void> {
  const files = filesIn(folder).filter((file) => COMPRESSIBLE.test(file));
  await Promise.all(
    files.map(async (file) => {
      const content = await readFile(file);
      if (content.length < SMALLEST_BYTES) return;
      await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
      await writeFile(`${file}.br`, await promisify(brotliCompress)(content));
    }),
  );
}
