import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { DOOR_MINUTES } from "../../../core/class/limits.ts";
import { setLastRoom } from "../../data/seats.ts";
import { isolate } from "../../locales/format.ts";
import { lessonText } from "../../locales/room.ts";
import { byName } from "../../ui/by-name.ts";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { Section, Switch } from "../../ui/fields.tsx";
import { api } from "../../ui/remote/api.ts";
import { usePolled, useRequest } from "../../ui/remote/requests.tsx";

/** For the teacher of a lesson: who is missing, its door, and its end. */
export function Attendance({ code }: { code: string }): JSX.Element | null {
  const text = lessonText();
  const { route } = useLocation();
  const { value, refresh } = usePolled(code, () => api().lessons.attendance(code));
  const { run, problem } = useRequest();
  if (!value) return null;
  const { classes, doorMs } = value;
  const missing = byName(value.missing.map((name) => ({ name }))).map(({ name }) => isolate(name));
  const setDoor = async (open: boolean): Promise<void> => {
    await run(() => api().lessons.order(code, { type: "door", open }));
    refresh();
  };
  const end = async (): Promise<void> => {
    if (!(await run(() => api().lessons.order(code, { type: "end" })))) return;
    setLastRoom(null);
    route(classes.length === 1 ? `/c/${classes[0]?.code}` : "/c", true);
  };
  return (
    <Section title={text.lessonOf(classes.map(({ name }) => isolate(name)).join(", "))}>
      <p data-testid="missing" data-value={missing.length}>
        {missing.length > 0 ? text.missing(missing.length, missing.join(" · ")) : text.allHere}
      </p>
      <Switch
        label={text.door}
        note={doorMs > 0 ? text.doorOpen(Math.ceil(doorMs / 60_000)) : text.doorNote(DOOR_MINUTES)}
        value={doorMs > 0}
        onChange={setDoor}
      />
      {problem}
      <ConfirmButton
        label={text.end}
        note={text.endNote}
        confirm={text.endNow}
        problem={problem}
        onConfirm={end}
      />
    </Section>
  );
}
