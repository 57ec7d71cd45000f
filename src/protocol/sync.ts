// A person's data on its way between a device and the server, which keeps it and never reads it.

import * as z from "zod/mini";
import { count, listOf, moment, textUpTo } from "../core/game/schemas.ts";

/** A push, or a page of a pull, takes items until it has this many or is this long. */
export const BATCH = { items: 200, characters: 400_000 };
/** An item that is longer travels alone, up to this size. */
export const MAX_PUSH_BYTES = 16_000_000;

const item = z.object({
  /** "COLLECTION:ID". */
  key: textUpTo(4100),
  /** JSON, or null for a deletion. */
  value: z.nullable(z.string()),
  /** The version of the browser's storage that wrote it. */
  version: count,
  /** When it was changed, by that device's clock. */
  at: moment,
  /** Which copy of the data sent it, so that one whose answer was lost knows its own. */
  by: textUpTo(32),
  /** The commit with the version before, which the server can now drop. */
  replaces: z.optional(count),
});
export type SyncItem = z.infer<typeof item>;

/** Where a device has got to. Only the server reads it, and "" is the start. */
const cursor = z.string().check(z.regex(/^(\d{1,15}\.\d{1,9}\.\d{1,15})?$/));

export const pullQuery = z.object({ cursor });
export const pushSchema = z.object({
  cursor,
  items: listOf(item).check(z.minLength(1), z.maxLength(BATCH.items)),
});
export type Push = z.infer<typeof pushSchema>;

export interface Pulled {
  /** The cursor was of another history: a backup was restored, or the device has joined someone. */
  readonly startsOver: boolean;
  readonly commits: readonly { readonly sequence: number; readonly items: readonly SyncItem[] }[];
  readonly cursor: string;
  readonly hasMore: boolean;
}

/** A push is taken only from a device that has seen all that came before. Any other is behind. */
export type Pushed =
  { readonly sequence: number; readonly cursor: string } | { readonly behind: true };
