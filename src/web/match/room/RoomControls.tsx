import type { JSX } from "preact";
import { BOT_LEVELS } from "../../../core/match/form.ts";
import { hostText, lobbyText } from "../../locales/room.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyField } from "../../ui/CopyField.tsx";
import { DialogButton } from "../../ui/Dialog.tsx";
import { Section, Switch } from "../../ui/fields.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { useSite } from "../../ui/remote/use-site.ts";
import type { RoomProps } from "./live-room.ts";
import { PlaySwitch } from "./PlaySwitch.tsx";
import { useCommands } from "./use-commands.tsx";

/** The token stands behind the #, which no browser sends to a server. */
function HostLink({ room }: Pick<RoomProps, "room">): JSX.Element {
  const text = hostText();
  const link = `${useSite().origin}/r/${room.code}#seat=${room.token}`;
  return (
    <>
      <p>{text.otherDeviceNote}</p>
      <QrCode link={link} />
      <CopyField label={text.hostLink} value={link} />
    </>
  );
}

/** What the host decides about who is in the room. */
export function RoomControls({ room, view }: RoomProps): JSX.Element {
  const text = hostText();
  const { levels } = lobbyText();
  const { send, problem } = useCommands(room);
  return (
    <>
      <Section title={text.addBot}>
        <div class="actions" data-repeats>
          {BOT_LEVELS.map((level) => (
            <Button
              label={levels[level]}
              key={level}
              aria-label={`${text.addBot}: ${levels[level]}`}
              onClick={() => send({ type: "add-bot", level })}
            />
          ))}
        </div>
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
        <DialogButton class="link" label={text.otherDevice}>
          <HostLink room={room} />
        </DialogButton>
      </Section>
    </>
  );
}
