import { readFile, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

const COMPRESSIBLE = /\.(html|js|css|txt|svg|webmanifest)$/;
const SMALLEST_BYTES = 200;
/** Beyond this, squeezing out the last few percent would take most of the build's time. */
const SLOW_BYTES = 64_000;

/** Browsers ask for Brotli only over HTTPS, so a class on plain HTTP needs the gzip copy. */
export async function compressFiles(files: readonly string[]): Promise<void> {
  await Promise.all(
    files
      .filter((file) => COMPRESSIBLE.test(file))
      .map(async (file) => {
        const content = await readFile(file);
        if (content.length < SMALLEST_BYTES) return;
        const isSlow = content.length > SLOW_BYTES;
        await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: isSlow ? 6 : 9 }));
        const params = { [constants.BROTLI_PARAM_QUALITY]: isSlow ? 5 : 9 };
        await writeFile(`${file}.br`, await promisify(brotliCompress)(content, { params }));
      }),
  );
}
