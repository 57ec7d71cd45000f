import * as z from "zod/mini";
import type { Stored } from "../../../../core/base/stored.ts";
import { seal, unseal } from "../../../data/seal.ts";

/** Changes each text that stands under one of these fields, at any depth. */
function changeTexts(
  value: unknown,
  fields: readonly string[],
  change: (text: string) => string,
): unknown {
  const visit = (part: unknown, isSecret: boolean): unknown => {
    if (typeof part === "string") return isSecret ? change(part) : part;
    if (Array.isArray(part)) return part.map((item) => visit(item, isSecret));
    if (typeof part !== "object" || part === null) return part;
    return Object.fromEntries(
      Object.entries(part).map(([field, each]) => [
        field,
        visit(each, isSecret || fields.includes(field)),
      ]),
    );
  };
  return visit(value, false);
}

export function sealed(value: unknown, fields: readonly string[]): unknown {
  return changeTexts(value, fields, seal);
}

/** It throws if a seal is broken. */
export function unsealed(value: unknown, fields: readonly string[]): Stored {
  return changeTexts(value, fields, (text) => z.string().parse(unseal(text))) as Stored;
}
