import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { local } from "../../data/local.ts";
import { arenaText } from "../../locales/ladder.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { DialogButton } from "../../ui/Dialog.tsx";
import { Form } from "../../ui/fields.tsx";
import { api } from "../../ui/remote/api.ts";
import { useRequest } from "../../ui/remote/requests.tsx";
import type { LiveArena } from "./use-arena.ts";
import { useSchedule } from "./use-schedule.tsx";

interface ManageProps {
  arena: LiveArena;
  onChange(): void;
}

function ScheduleForm({ arena, onChange }: ManageProps): JSX.Element {
  const text = arenaText();
  const { code, edition, stage, minutes } = arena;
  const [schedule, fields] = useSchedule(stage === "over" ? { minutes } : arena);
  const { run, problem } = useRequest();
  const save = async (): Promise<void> => {
    if (await run(() => api().arenas.order(code, { type: "schedule", edition, ...schedule })))
      onChange();
  };
  return (
    <Form onSubmit={save}>
      {stage === "over" && <p>{text.againNote}</p>}
      {fields}
      {problem}
      <Button label={text.save} look="primary" type="submit" />
    </Form>
  );
}

/** Moving it, holding it again and deleting it, each for those who may. */
export function Manage({ arena, onChange }: ManageProps): JSX.Element | null {
  const text = arenaText();
  const { code, stage, league, you } = arena;
  const { route } = useLocation();
  const { run, problem } = useRequest();
  const maySchedule = stage === "over" ? you.isOwner || league : stage === "soon" && you.isOwner;
  const remove = async (): Promise<void> => {
    if (!(await run(() => api().arenas.order(code, { type: "delete" })))) return;
    local("arena").remove(code);
    route(league ? `/l/${league}` : "/a", true);
  };
  if (!maySchedule && !you.isOwner) return null;
  return (
    <div class="actions">
      {maySchedule && (
        <DialogButton key={stage} label={stage === "over" ? text.again : text.move}>
          {(close) => (
            <ScheduleForm
              arena={arena}
              onChange={() => {
                close();
                onChange();
              }}
            />
          )}
        </DialogButton>
      )}
      {you.isOwner && (
        <ConfirmButton
          label={text.delete}
          note={text.deleteNote}
          confirm={text.deleteNow}
          problem={problem}
          onConfirm={remove}
        />
      )}
    </div>
  );
}
