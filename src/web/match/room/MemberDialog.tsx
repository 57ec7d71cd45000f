import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClientCommand } from "../../../core/room/commands.ts";
import type { Standing } from "../../../core/room/view.ts";
import { isolate } from "../../locales/format.ts";
import { hostText, matchText, teamsText } from "../../locales/room.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { InlineForm, Select, Switch } from "../../ui/fields.tsx";
import type { RoomProps } from "./live-room.ts";
import { teamName } from "./TeamMark.tsx";
import { useCommands } from "./use-commands.tsx";
/** What the host can do for, or to, one member. */
export function MemberDialog(
  props: RoomProps & { member: Standing; onClose: () => void },
): JSX.Element {
  const text = hostText();
  const { member, view, onClose } = props;
  const { seat } = member;
  const [name, setName] = useState(member.name);
  const { send, problem } = useCommands(props.room);
  const act = async (command: ClientCommand): Promise<void> => {
    if (await send(command)) onClose();
  };
  const canHost =
    !view.isLesson && !member.bot && member.device === seat && member.presence === "online";
  const canMove = view.teams.length > 1 && member.playing && !view.match;
  const isRunning = view.match !== null && view.match.stage !== "over";
  return (
    <Dialog title={member.name} onClose={onClose}>
      {canMove && (
        <Select
          label={teamsText().team}
          value={member.team}
          options={view.teams.map((_, team) => [team, teamName(team)])}
          onChange={(team) => send({ type: "move-to-team", seat, team })}
        />
      )}
      {!member.bot && (
        <Switch
          label={text.help}
          note={text.helpNote}
          value={member.helped}
          onChange={(helped) => send({ type: "help", seat, helped })}
        />
      )}
      <InlineForm
        label={view.nicknames && !member.bot ? matchText().nickname : text.newName}
        value={name}
        onChange={setName}
        action={text.rename}
        onSubmit={() => act({ type: "rename", seat, name })}
      />
      {problem}
      {seat !== view.host && (
        <div class="actions">
          {canHost && (
            <ConfirmButton
              problem={problem}
              label={text.makeHost}
              note={text.makeHostNote(isolate(member.name))}
              confirm={text.makeHostNow}
              onConfirm={() => act({ type: "pass-host", seat })}
            />
          )}
          {member.bot ? (
            <Button label={text.kick} onClick={() => act({ type: "kick", seat })} />
          ) : (
            <ConfirmButton
              problem={problem}
              label={text.kick}
              note={(isRunning ? text.kickNote : text.kickBetweenNote)(isolate(member.name))}
              confirm={text.kickNow}
              onConfirm={() => act({ type: "kick", seat })}
            />
          )}
        </div>
      )}
    </Dialog>
  );
}
