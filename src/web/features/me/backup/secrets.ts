import * as z from "zod/mini";
import type { Stored } from "../../../../core/base/stored.ts";
import { seal, unseal } from "../../../data/seal.ts";

/** Changes each text that stands, alone or in a list, under one of these fields. */
function changeTexts(
  value: unknown,
  fields: readonly string[],
  change: (text: string) => string,
): unknown {
  return JSON.parse(JSON.stringify(value), (field, part) => {
    if (!fields.includes(field) || part === null) return part;
    return Array.isArray(part) ? part.map(change) : change(part);
  });
}

export function sealed(value: unknown, fields: readonly string[]): unknown {
  return changeTexts(value, fields, seal);
}

/** It throws if a seal is broken. */
export function unsealed(value: unknown, fields: readonly string[]): Stored {
  return changeTexts(value, fields, (text) => z.string().parse(unseal(text))) as Stored;
}
