import type { Refusal } from "../../../core/base/refusal.ts";
import type { Closure } from "../../../protocol/connection-types.ts";
import { boardText } from "../../locales/play.ts";
import { failureText, operatorText } from "../../locales/room.ts";

export function explainFailure({ refused, contact }: Refusal & { contact?: string }): string {
  const texts: Record<Closure, string> = { ...boardText().refusals, ...failureText() };
  const text = texts[refused as Closure];
  return contact ? `${text} ${operatorText().reach(contact)}` : text;
}
