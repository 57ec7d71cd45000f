import type { Failure } from "../../protocol/api.ts";
import { explainGuessRefusal } from "../board/messages.ts";
import { failureText } from "../i18n/failures.ts";

type GuessRefusal = Parameters<typeof explainGuessRefusal>[0];
type OwnCode = Exclude<Failure["refused"] | "replaced", GuessRefusal["refused"]>;

export function explainFailure(failure: {
  readonly refused: Failure["refused"] | "replaced";
}): string {
  const texts: Record<OwnCode, string> = failureText();
  return texts[failure.refused as OwnCode] ?? explainGuessRefusal(failure as GuessRefusal);
}
