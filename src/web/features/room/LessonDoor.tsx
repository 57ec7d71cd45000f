import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Absentee } from "../../../core/class/lesson.ts";
import { isShared } from "../../data/person/device.ts";
import { actAs } from "../../data/person/places.ts";
import { settings } from "../../data/settings.ts";
import { isolate } from "../../locales/format.ts";
import { lessonText } from "../../locales/room.ts";
import { Button } from "../../ui/Button.tsx";
import { byName } from "../../ui/by-name.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { api } from "../../ui/remote/api.ts";
import { CardBox } from "../../ui/remote/CardBox.tsx";
import { usePolled, useRequest } from "../../ui/remote/requests.tsx";

interface LessonDoorProps {
  code: string;
  onJoin: (profile: string, name: string) => void;
}

/** The two ways into a lesson for someone whom this device does not know: their name, or their card. */
export function LessonDoor({ code, onJoin }: LessonDoorProps): JSX.Element {
  const text = lessonText();
  const { value } = usePolled(code, () => api().rooms.info(code));
  const { run, problem } = useRequest();
  const [tapped, setTapped] = useState<Absentee | null>(null);
  const names = byName(value?.door ?? []);
  const pick = async ({ name, ...pupil }: Absentee): Promise<void> => {
    const isSomeoneElse = isShared() || value?.you !== undefined || settings.peek().name !== "";
    const picked = await run(() =>
      actAs(name, isSomeoneElse, ({ lessons }) => lessons.pick(code, pupil)),
    );
    if (picked) onJoin(picked.profile, name);
  };
  return (
    <>
      {names.length > 0 ? (
        <>
          <h3>{text.tapName}</h3>
          <div class="actions">
            {names.map((each) => (
              <Button
                key={`${each.class}:${each.pupil}`}
                label={<bdi>{each.name}</bdi>}
                onClick={() => setTapped(each)}
              />
            ))}
          </div>
        </>
      ) : (
        <p>{text.scanForLesson}</p>
      )}
      {tapped && (
        <Dialog title={text.areYou(isolate(tapped.name))} onClose={() => setTapped(null)}>
          {problem}
          <div class="actions">
            <Button label={text.notMe} onClick={() => setTapped(null)} />
            <Button label={text.itIsMe} look="primary" onClick={() => pick(tapped)} />
          </div>
        </Dialog>
      )}
      <CardBox returnTo={`/r/${code}`} />
    </>
  );
}
