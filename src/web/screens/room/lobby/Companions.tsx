import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoomProps } from "../../../kit/room/live-room.ts";
import { playersHere } from "../../../kit/room/live-room.ts";
import { Name } from "../../../kit/room/Name.tsx";
import { useCommands } from "../../../kit/room/use-commands.tsx";
import { lobbyText } from "../../../locales/room.ts";
import { Form, Section, TextField } from "../../../ui/fields.tsx";
import { IconButton } from "../../../ui/Icon.tsx";

/** Seats more people on this device, where the next match allows it. */
export function Companions({ room, view }: RoomProps): JSX.Element | null {
  const text = lobbyText();
  const [name, setName] = useState("");
  const { send, problem } = useCommands(room);
  const companions = playersHere(room).filter(({ seat, device }) => seat !== device);
  if (!view.sharing && companions.length === 0) return null;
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
        <Form class="inline-form" onSubmit={add}>
          <TextField label={text.companionName} value={name} onChange={setName} />
          <button type="submit" class="button">
            {text.addCompanion}
          </button>
        </Form>
      ) : (
        <p class="error">{text.companionsSitOut}</p>
      )}
      {problem}
    </Section>
  );
}
