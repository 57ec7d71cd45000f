import type { Collection, CollectionName } from "../collections.ts";
import { COLLECTIONS } from "../collections.ts";
import { canonical, KEEP_BOTH } from "../merges.ts";

/** `value` is undefined for one that was deleted. */
export interface Version {
  readonly value: unknown;
  readonly at: number;
}

/**
 * What becomes of a value that two devices have both changed, from `base` if that is known. It is the
 * same whichever of them asks. A `copy` is to be kept beside it.
 */
export async function settle(
  name: CollectionName,
  versions: readonly [Version, Version],
  base: { readonly value?: unknown } | undefined,
): Promise<{ value: unknown; copy?: unknown }> {
  const { merge, precedence } = COLLECTIONS[name] as Collection;
  const left = versions.flatMap(({ value }) => (value === undefined ? [] : [value]));
  // Without a base, what was deleted was not this, but another copy under the same id.
  if (merge && left.length < 2) return { value: base ? undefined : left[0] };
  const rankOf = ({ value, at }: Version): number => precedence?.(value) ?? at;
  const [first, second] = versions
    .toSorted((a, b) => rankOf(b) - rankOf(a) || (canonical(a) < canonical(b) ? -1 : 1))
    .map(({ value }) => value);
  const value = merge ? await merge(first, second, base?.value) : first;
  return value === KEEP_BOTH ? { value: first, copy: second } : { value };
}
