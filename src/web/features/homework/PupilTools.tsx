import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Settings } from "../../../core/game/rules.ts";
import type { TeacherOrder } from "../../../core/modes/homework/commands.ts";
import type { ReportPupil } from "../../../core/report/report.ts";
import { webGame } from "../../games/list.ts";
import { loadTexts } from "../../locales/areas.ts";
import { isolate } from "../../locales/format.ts";
import { teacherText } from "../../locales/homework.ts";
import { hostText } from "../../locales/room.ts";
import { ConfirmButton } from "../../ui/Dialog.tsx";
import { InlineForm, Section } from "../../ui/fields.tsx";
import { api } from "../../ui/remote/api.ts";
import { useRequest } from "../../ui/remote/requests.tsx";
import { RuleField, rulesOnShow } from "../../ui/rules/RuleField.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";

interface PupilToolsProps {
  code: string;
  pupil: ReportPupil;
  attempt: number;
  game: string;
  /** As they are for this pupil. */
  settings: Settings;
  onChange: () => void;
}

export function PupilTools({
  code,
  pupil: { id: pupil, name },
  attempt,
  game,
  settings,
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
  const { form, loadRuleTexts } = webGame(game);
  const ruleTexts = useLoaded(game, async () => {
    const texts = await loadRuleTexts();
    await loadTexts();
    return texts;
  });
  const ownRules = rulesOnShow(
    ruleTexts.state === "ready" ? ruleTexts.value() : {},
    form.homework.rules,
    settings,
    true,
  ).filter((shown) => form.homework.forOnePupil?.includes(shown.name));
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
      {ownRules.length > 0 && (
        <Section title={text.forOnePupil(isolate(name))}>
          {ownRules.map((shown) => (
            <RuleField
              key={shown.name}
              shown={shown}
              settings={settings}
              onChange={(rules) => order({ type: "adapt", pupil, rules } as TeacherOrder)}
            />
          ))}
        </Section>
      )}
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
