import { ownTag } from "../../locales/format.ts";

export function formatMoment(at: number): string {
  return new Date(at).toLocaleString(ownTag(), { dateStyle: "medium", timeStyle: "short" });
}
