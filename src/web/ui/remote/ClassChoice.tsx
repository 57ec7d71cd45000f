import type { JSX } from "preact";
import { lessonText } from "../../locales/room.ts";
import { byName } from "../by-name.ts";
import { Checklist } from "../Checklist.tsx";
import type { OpenClasses } from "./open-classes.ts";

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
