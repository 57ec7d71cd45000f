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
} as const;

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
  const tries = new Quota(limit);
  // A stale link that is opened again and again is one try.
  const repeats = new Quota({ ...limit, points: 1 });
  return async ({ request, params, holders }, handle) => {
    const [code, network] = [parseCode(params.code, kind), networkOf(request)];
    if ((await tries.isSpent(network)) && !(code && holders[0] && (await belongs(code, holders))))
      return refuse("too-fast");
    // Nothing can be learnt from a text that cannot be a code, so it is not counted.
    if (!code) return refuse(MISSING[kind]);
    const result = await handle(code);
    const isWrong = "refused" in result && result.refused === MISSING[kind];
    if (isWrong && (await repeats.spend(`${network} ${code}`))) await tries.spend(network);
    return result;
  };
}

/** The same for codes that come in a body, and are secrets. `wrong` is the refusal of one that does not hold. */
export function guardSecrets(
  limit: Limit,
  wrong: Failure["refused"],
): <Result extends object>(request: Call["request"], work: () => Answer<Result>) => Answer<Result> {
  const tries = new Quota(limit);
  return async (request, work) => {
    if (await tries.isSpent(networkOf(request))) return refuse("too-fast");
    const result = await work();
    if ("refused" in result && result.refused === wrong) await tries.spend(networkOf(request));
    return result;
  };
}
