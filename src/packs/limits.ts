export const MEGABYTE = 1024 * 1024;
export const MAX_FILE_BYTES = 5 * MEGABYTE;
export const MAX_UNPACKED_BYTES = 50 * MEGABYTE;
/** A document's reader needs far more memory for each byte than a workbook's. */
export const MAX_DOCUMENT_BYTES = 10 * MEGABYTE;
export const MAX_ENTRIES = 100_000;
export const MAX_COLUMNS = 100;
export const MAX_PACK_NAME_LENGTH = 80;
export const MAX_CATEGORY_LENGTH = 60;
export const MAX_JSON_DEPTH = 20;
export const MAX_LINK_LENGTH = 16_000;

/** How many rows may stand above the entries: titles, notes and the header. */
export const MAX_TOP_ROWS = 20;
/** Parsers stop beyond this, so that an oversized list is refused without being read. */
export const MAX_ROWS = MAX_ENTRIES + MAX_TOP_ROWS;
/** Far more of a cell than any field keeps. Cutting here bounds the work that one cell causes. */
export const MAX_CELL_LENGTH = 2000;
/** Guesses about a file rest on this many rows. */
export const SAMPLE_ROWS = 500;
