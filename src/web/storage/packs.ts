import { isLanguage } from "../../core/letters.ts";
import type { Pack } from "../../core/words/pack.ts";
import { isRecord, isString } from "./envelope.ts";
import type { Origin } from "./game-records.ts";
import { openShelf } from "./shelf.ts";

export interface StoredPack extends Pack {
  readonly id: string;
  readonly updatedAt: number;
}

function isStoredPack(value: unknown): value is StoredPack {
  return (
    isRecord(value) &&
    isString(value.id) &&
    isString(value.name) &&
    isLanguage(value.language) &&
    Array.isArray(value.entries) &&
    value.entries.every((entry) => isRecord(entry) && isString(entry.text))
  );
}

export const packs = openShelf("packs", isStoredPack);

export function originOf(pack: StoredPack | undefined): Origin {
  return pack ? { kind: "pack", id: pack.id, name: pack.name } : { kind: "free" };
}
