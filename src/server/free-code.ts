import type { Random } from "../core/base/random.ts";
import { refuse } from "../core/base/refusal.ts";
import type { CodeKind, PassKind } from "../core/room/code.ts";
import { drawCode } from "../core/room/code.ts";
import type { Failure } from "../protocol/failure.ts";
import { secureRandom } from "./secrets.ts";

const TRIES = 10;

/** Draws codes until `claim` gets one. It refuses with "code-taken" to have another drawn. */
export async function claimFreeCode(
  kind: CodeKind | PassKind,
  claim: (code: string) => Promise<object>,
  random: Random = secureRandom,
): Promise<{ code: string } | Failure> {
  for (let tries = 0; tries < TRIES; tries++) {
    const code = drawCode(random, kind);
    const claimed = await claim(code);
    if (!("refused" in claimed)) return { code };
    if (claimed.refused !== "code-taken") return claimed as Failure;
  }
  return refuse("server-full");
}
