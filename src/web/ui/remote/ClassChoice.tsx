import type { JSX } from "preact";
import { isRefusal } from "../../../core/base/refusal.ts";
import { local } from "../../data/local.ts";
import { lessonText } from "../../locales/room.ts";
import { byName } from "../by-name.ts";
import { Checklist } from "../Checklist.tsx";
import { api } from "./api.ts";

export type OpenClasses = readonly { readonly code: string; readonly name: string }[];

/** Those that this person teaches. A form waits for them, or they would push its button from under a finger. */
export async function loadOpenClasses(): Promise<OpenClasses> {
  const list = local("token").get() ? await api().classes.list() : null;
  return list && !isRefusal(list) ? list.taught.filter(({ closed }) => !closed) : [];
}

interface ClassChoiceProps {
  open: OpenClasses;
  value: readonly string[];
  onChange: (codes: string[]) => void;
  /** What it means to choose none, and to choose some. */
  notes: readonly [none: string, some: string];
}

/** Which of a teacher's classes something is for. Anyone else sees nothing. */
export function ClassChoice({ open, notes, ...field }: ClassChoiceProps): JSX.Element | null {
  if (open.length === 0) return null;
  const items = byName(open).map(({ code, name }) => ({ key: code, name }));
  return (
    <div>
      <Checklist label={lessonText().forClasses} items={items} {...field} />
      <small class="muted">{notes[field.value.length > 0 ? 1 : 0]}</small>
    </div>
  );
}
