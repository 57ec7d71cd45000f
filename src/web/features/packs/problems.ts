import type { LinkFailure } from "../../../packs/link.ts";
import type { Skipped } from "../../../packs/types.ts";
import { formatNumber } from "../../locales/format.ts";
import { editText, packFailureText, previewText } from "../../locales/packs.ts";
import type { EditProblem } from "./edits.ts";
import type { ReadFailure } from "./worker.ts";

export type PackFailure = ReadFailure | LinkFailure;

export function describeFailure(failure: PackFailure): string {
  if (failure.failed === "unsupported") return packFailureText().foreign[failure.kind];
  const limit = "limit" in failure ? failure.limit : "megabytes" in failure ? failure.megabytes : 0;
  return packFailureText().failures[failure.failed].replace("#", formatNumber(limit));
}

export function describeSkip({ reason, letter = "" }: Pick<Skipped, "reason" | "letter">): string {
  return packFailureText().reasons[reason].replace("#", letter);
}

export function describeMask(hint: string): string {
  return hint ? previewText().playersSee(hint) : previewText().noHintLeft;
}

export function describeProblem(found: EditProblem): string {
  if (found.problem === "skipped") return describeSkip(found);
  if (found.problem === "would-lose")
    return `${editText().wouldLose(found.count, found.entry)} ${describeSkip(found)}`;
  if (found.problem !== "changed-elsewhere") return editText().problems[found.problem];
  const { text, category, hint } = found.now;
  return editText().changedElsewhere([text, category, hint].filter(Boolean).join(" · "));
}
