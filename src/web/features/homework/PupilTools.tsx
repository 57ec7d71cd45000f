import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TeacherOrder } from "../../../core/modes/homework/commands.ts";
import type { ReportPupil } from "../../../core/report/report.ts";
import { isolate } from "../../locales/format.ts";
import { teacherText } from "../../locales/homework.ts";
import { hostText } from "../../locales/room.ts";
import { ConfirmButton } from "../../ui/Dialog.tsx";
import { InlineForm } from "../../ui/fields.tsx";
import { api } from "../../ui/remote/api.ts";
import { useRequest } from "../../ui/remote/requests.tsx";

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
  const [typed, setTyped] = useState(name);
  const [isReleased, setReleased] = useState(false);
  const { run, problem } = useRequest();
  const order = async (order: TeacherOrder): Promise<void> => {
    if (!(await run(() => api().homework.order(code, order)))) return;
    if (order.type === "release") setReleased(true);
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
      {isReleased && <p role="status">{text.released(isolate(name))}</p>}
      <div class="actions">
        <ConfirmButton
          {...question}
          key={isReleased}
          label={text.release}
          note={text.releaseNote(isolate(name))}
          confirm={text.releaseNow}
          onConfirm={() => order({ type: "release", pupil })}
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
