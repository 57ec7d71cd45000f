import { isRefusal, type Refusal } from "../src/core/base/refusal.ts";

/** A benchmark whose work is refused would measure nothing. */
export function must<Result extends object>(result: Result): Exclude<Result, Refusal> {
  if (isRefusal(result)) throw new Error(`Refused: ${result.refused}`);
  return result as Exclude<Result, Refusal>;
}
