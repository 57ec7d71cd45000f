import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isInLineUp } from "../../../../core/room/survey.ts";
import { nightText } from "../../../locales/night.ts";
import { lobbyText } from "../../../locales/room.ts";
import type { RoomProps } from "../../../match/room/live-room.ts";
import { playersHere } from "../../../match/room/live-room.ts";
import { Name } from "../../../match/room/Name.tsx";
import { useCommands } from "../../../match/room/use-commands.tsx";
import { InlineForm, Section } from "../../../ui/fields.tsx";
import { IconButton } from "../../../ui/Icon.tsx";

/** Seats more people on this device, where the next match allows it. */
export function Companions({ room, view }: RoomProps): JSX.Element | null {
  const text = lobbyText();
  const [name, setName] = useState("");
  const { send, problem } = useCommands(room);
  const companions = playersHere(room).filter(({ seat, device }) => seat !== device);
  if (!view.sharing && companions.length === 0) return null;
  const hasOthers = room.standings.value.filter(isInLineUp).length > playersHere(room).length;
  const add = async (): Promise<void> => {
    // Emptied at once, so that a double tap adds nobody twice.
    setName("");
    if (name && !(await send({ type: "add-companion", name }))) setName(name);
  };
  return (
    <Section title={text.shareDevice}>
      {companions.map((member) => (
        <div key={member.seat} class="field">
          <Name of={member} />
          <IconButton
            icon="close"
            label={text.removeCompanion(member.name)}
            onClick={() => send({ type: "remove-companion", seat: member.seat })}
          />
        </div>
      ))}
      {view.sharing ? (
        <InlineForm
          label={text.companionName}
          value={name}
          onChange={setName}
          action={text.addCompanion}
          onSubmit={add}
        />
      ) : (
        <p class="error">{text.companionsSitOut}</p>
      )}
      {view.night && companions.length > 0 && hasOthers && (
        <p class="muted">{nightText().sharing}</p>
      )}
      {problem}
    </Section>
  );
}
