import { createHash, randomInt } from "node:crypto";
import type { Random } from "../core/base/random.ts";

const RANGE = 2 ** 47;

export const secureRandom: Random = () => randomInt(RANGE) / RANGE;

/** A token is 128 random bits, so a plain hash protects it as well as a slow one would. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}
