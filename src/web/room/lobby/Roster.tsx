import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Standing } from "../../../core/room/view.ts";
import { hostText } from "../../i18n/host.ts";
import { lobbyText } from "../../i18n/lobby.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { isHost, type RoomProps } from "../live-room.ts";
import { Name, nameInWords } from "../Name.tsx";
import { isInRoom } from "../order.ts";
import { useCommands } from "../use-commands.tsx";
import "./roster.css";

/** Who is in the room. The host taps a name to rename, remove or promote its owner. */
export function Roster(props: RoomProps): JSX.Element {
  const text = lobbyText();
  const { room, view } = props;
  const [chosen, setChosen] = useState<number | null>(null);
  const members = room.standings.value.filter(isInRoom);
  const managed = members.find(({ seat }) => seat === chosen);
  const hosting = isHost(props);

  const chip = (member: Standing): JSX.Element => {
    const notes = [
      member.seat === room.seat.value?.seat && member.name !== text.you && text.you,
      member.bot && text.levels[member.bot],
      !member.playing && text.watching,
      member.presence !== "online" && text.offline,
    ].filter(Boolean);
    const content = (
      <>
        {member.seat === view.host && (
          <span class="roster-crown" role="img" aria-label={text.host}>
            <Icon name="crown" />
          </span>
        )}
        <Name of={member} />
        {notes.length > 0 && <small>{notes.join(", ")}</small>}
      </>
    );
    const title = hostText().manage(nameInWords(member));
    return (
      <li key={member.seat} data-presence={member.presence}>
        {hosting ? (
          <button type="button" title={title} onClick={() => setChosen(member.seat)}>
            {content}
          </button>
        ) : (
          <span>{content}</span>
        )}
      </li>
    );
  };

  return (
    <div class="stack">
      <h2>{text.here(members.length)}</h2>
      <ul class="roster">{members.map(chip)}</ul>
      {hosting && managed && (
        <MemberDialog {...props} member={managed} onClose={() => setChosen(null)} />
      )}
    </div>
  );
}

function MemberDialog(props: RoomProps & { member: Standing; onClose: () => void }): JSX.Element {
  const text = hostText();
  const { member, view, onClose } = props;
  const { seat } = member;
  const [name, setName] = useState(member.name);
  const { send, problem } = useCommands(props.room);
  const act: typeof send = async (command) => {
    const taken = await send(command);
    if (taken) onClose();
    return taken;
  };
  return (
    <Dialog title={member.name} onClose={onClose}>
      <Form onSubmit={() => act({ type: "rename", seat, name })}>
        <TextField label={text.newName} value={name} onChange={setName} />
        {problem}
        <button type="submit" class="button primary">
          {text.rename}
        </button>
      </Form>
      {seat !== view.host && (
        <div class="actions">
          {!member.bot && member.presence === "online" && (
            <button type="button" class="button" onClick={() => act({ type: "pass-host", seat })}>
              {text.makeHost}
            </button>
          )}
          <button type="button" class="button" onClick={() => act({ type: "kick", seat })}>
            {text.kick}
          </button>
        </div>
      )}
    </Dialog>
  );
}
