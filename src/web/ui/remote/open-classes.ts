import { isRefusal } from "../../../core/base/refusal.ts";
import type { ClassSummary } from "../../../core/class/view.ts";
import { local } from "../../data/local.ts";
import { api } from "./api.ts";

export type OpenClasses = readonly ClassSummary[];

/** Those that this person teaches. A form waits for them, or they would push its button from under a finger. */
export async function loadOpenClasses(): Promise<OpenClasses> {
  const list = local("token").get() ? await api().classes.list() : null;
  return list && !isRefusal(list) ? list.taught.filter(({ closed }) => !closed) : [];
}
