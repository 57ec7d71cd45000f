import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TeacherOrder } from "../../../core/modes/homework/commands.ts";
import type { ReportPupil } from "../../../core/report/report.ts";
import { randomId } from "../../data/id.ts";
import { isolate } from "../../locales/format.ts";
import { teacherText } from "../../locales/homework.ts";
import { hostText } from "../../locales/room.ts";
import { CopyField } from "../../ui/CopyField.tsx";
import { ConfirmButton } from "../../ui/Dialog.tsx";
import { InlineForm } from "../../ui/fields.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { useRequest } from "../../ui/remote/requests.tsx";
import { useSite } from "../../ui/remote/use-site.ts";
import { asTeacher } from "./requests.ts";

interface PupilToolsProps {
  code: string;
  pupil: ReportPupil;
  attempt: number;
  onChange: () => void;
}

export function PupilTools({
  code,
  pupil: { id: pupil, name },
  attempt,
  onChange,
}: PupilToolsProps): JSX.Element {
  const [text, host] = [teacherText(), hostText()];
  const { origin } = useSite();
  const [typed, setTyped] = useState(name);
  const [link, setLink] = useState("");
  const { run, problem } = useRequest();
  const order = async (order: TeacherOrder): Promise<void> => {
    if (!(await run(() => asTeacher(code, (api) => api.order(code, order))))) return;
    if (order.type === "new-device") setLink(`${origin}/h/${code}#pupil=${order.token}`);
    onChange();
  };
  const question = { cancel: host.cancel, problem };
  return (
    <>
      <InlineForm
        label={host.newName}
        value={typed}
        onChange={setTyped}
        action={host.rename}
        onSubmit={() => order({ type: "rename", pupil, name: typed })}
      />
      {problem}
      {link && (
        <>
          <QrCode link={link} />
          <CopyField label={text.pupilLink(name)} value={link} />
        </>
      )}
      <div class="actions">
        <ConfirmButton
          {...question}
          key={link}
          label={text.newDevice}
          note={text.newDeviceNote(isolate(name))}
          confirm={text.makeLink}
          onConfirm={() => order({ type: "new-device", pupil, token: randomId() })}
        />
        <ConfirmButton
          {...question}
          key={attempt}
          label={text.reset}
          note={text.resetNote(isolate(name))}
          confirm={text.resetNow}
          onConfirm={() => order({ type: "reset", pupil, attempt })}
        />
        <ConfirmButton
          {...question}
          label={text.remove}
          note={text.removeNote(isolate(name))}
          confirm={host.kickNow}
          onConfirm={() => order({ type: "remove", pupil })}
        />
      </div>
    </>
  );
}
