import type { Refusal } from "../../../core/base/refusal.ts";
import type { Closure } from "../../../protocol/connection-types.ts";
import { boardText } from "../../locales/play.ts";
import { failureText } from "../../locales/room.ts";

export function explainFailure({ refused }: Refusal): string {
  const texts: Record<Closure, string> = { ...boardText().refusals, ...failureText() };
  return texts[refused as Closure];
}
