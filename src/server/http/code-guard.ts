import { refuse } from "../../core/base/refusal.ts";
import type { CodeKind } from "../../core/room/code.ts";
import { parseCode } from "../../core/room/code.ts";
import type { Answer, Failure } from "../../protocol/failure.ts";
import type { Call, Handled } from "./handlers.ts";
import type { Limit } from "./quota.ts";
import { networkOf, Quota } from "./quota.ts";

const MISSING = {
  r: "no-such-room",
  h: "no-such-homework",
  l: "no-such-league",
  c: "no-such-class",
  a: "no-such-arena",
} as const;

/** By address. A stale link or an old card that is tried again and again is one try. */
class WrongTries {
  readonly #tries: Quota;
  readonly #repeats: Quota;

  constructor(limit: Limit) {
    this.#tries = new Quota(limit);
    this.#repeats = new Quota({ ...limit, points: 1 });
  }

  areSpent(request: Call["request"]): Promise<boolean> {
    return this.#tries.isSpent(networkOf(request));
  }

  async note(request: Call["request"], code: string): Promise<void> {
    const network = networkOf(request);
    if (await this.#repeats.spend(`${network} ${code}`)) await this.#tries.spend(network);
  }
}

export type CodeGuard = <Result extends object>(
  call: Pick<Call, "request" | "params" | "holders">,
  handle: (code: string) => Handled<Result>,
) => Answer<Result>;

/**
 * Keeps codes from being found by trying. An address that has tried too many learns nothing more
 * about any, right or wrong. Those behind it who already belong, as `belongs` tells, carry on.
 */
export function guardCodes(
  kind: CodeKind,
  limit: Limit,
  belongs: (code: string, holders: readonly string[]) => Promise<boolean>,
): CodeGuard {
  const tries = new WrongTries(limit);
  return async ({ request, params, holders }, handle) => {
    const code = parseCode(params.code, kind);
    if ((await tries.areSpent(request)) && !(code && holders[0] && (await belongs(code, holders))))
      return refuse("too-fast");
    // Nothing can be learnt from a text that cannot be a code, so it is not counted.
    if (!code) return refuse(MISSING[kind]);
    const result = await handle(code);
    if ("refused" in result && result.refused === MISSING[kind]) await tries.note(request, code);
    return result;
  };
}

/** The same for codes that come in a body, and are secrets. `wrong` is the refusal of one that does not hold. */
export function guardSecrets(
  limit: Limit,
  wrong: Failure["refused"],
): <Result extends object>(
  request: Call["request"],
  code: string,
  work: () => Answer<Result>,
) => Answer<Result> {
  const tries = new WrongTries(limit);
  return async (request, code, work) => {
    if (await tries.areSpent(request)) return refuse("too-fast");
    const result = await work();
    if ("refused" in result && result.refused === wrong) await tries.note(request, code);
    return result;
  };
}
