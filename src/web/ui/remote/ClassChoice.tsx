import type { JSX } from "preact";
import { isRefusal } from "../../../core/base/refusal.ts";
import { local } from "../../data/local.ts";
import { lessonText } from "../../locales/room.ts";
import { byName } from "../by-name.ts";
import { Checklist } from "../Checklist.tsx";
import { useLoaded } from "../use-loaded.ts";
import { api } from "./api.ts";

interface ClassChoiceProps {
  value: readonly string[];
  onChange: (codes: string[]) => void;
  /** What it means to choose none, and to choose some. */
  notes: readonly [none: string, some: string];
}

/** Which of a teacher's classes something is for. Anyone else sees nothing. */
export function ClassChoice({ notes, ...field }: ClassChoiceProps): JSX.Element | null {
  const loaded = useLoaded("", async () => (local("token").get() ? api().classes.list() : null));
  const list = loaded.state === "ready" && loaded.value;
  const open = list && !isRefusal(list) ? list.taught.filter(({ closed }) => !closed) : [];
  if (open.length === 0) return null;
  const items = byName(open).map(({ code, name }) => ({ key: code, name }));
  return (
    <div>
      <Checklist label={lessonText().forClasses} items={items} {...field} />
      <small class="muted">{notes[field.value.length > 0 ? 1 : 0]}</small>
    </div>
  );
}
