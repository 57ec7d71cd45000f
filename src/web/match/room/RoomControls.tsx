import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { botLevelOf } from "../../../core/match/form.ts";
import { partyText } from "../../locales/night.ts";
import { hostText, lobbyText } from "../../locales/room.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Section, Switch } from "../../ui/fields.tsx";
import { Attendance } from "./Attendance.tsx";
import { BotStrength } from "./BotStrength.tsx";
import type { RoomProps } from "./live-room.ts";
import { PlaySwitch } from "./PlaySwitch.tsx";
import { useCommands } from "./use-commands.tsx";

/** What the host decides about who is in the room. */
export function RoomControls({ room, view }: RoomProps): JSX.Element {
  const text = hostText();
  const [level, setLevel] = useState(botLevelOf(undefined));
  const { send, problem } = useCommands(room);
  return (
    <>
      {view.isLesson && <Attendance code={room.code} />}
      <Section title={lobbyText().bot}>
        <BotStrength value={level} onChange={setLevel} />
        <Button label={text.addBot} data-repeats onClick={() => send({ type: "add-bot", level })} />
      </Section>
      {problem}
      <Section title={text.room}>
        <PlaySwitch room={room} />
        <Switch
          label={text.lock}
          note={text.lockNote}
          value={view.locked}
          onChange={(locked) => send({ type: "lock", locked })}
        />
        <Switch
          label={text.nicknames}
          value={view.nicknames}
          onChange={(on) => send({ type: "nicknames", on })}
        />
        <Switch
          label={partyText().reactions}
          note={partyText().reactionsNote}
          value={view.reactions}
          onChange={(on) => send({ type: "reactions", on })}
        />
        <Link label={text.otherDevice} look="link" href="/me" inNewTab />
      </Section>
    </>
  );
}
