import { setTimeout } from "node:timers/promises";

/** Resolves with the first truthy result. It needs no test runner, so the soak can use it too. */
export async function until<Result>(check: () => Result | Promise<Result>, timeoutMs = 20_000) {
  const giveUpAt = Date.now() + timeoutMs;
  for (;;) {
    const result = await check();
    if (result) return result;
    if (Date.now() > giveUpAt) throw new Error(`Timed out waiting until ${check}`);
    await setTimeout(10);
  }
}
