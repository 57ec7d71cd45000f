import type { JSX } from "preact";
import { matchText } from "../../../locales/room.ts";
import { absenceNote, isHost, isOwner, type RoomProps } from "../../../match/room/live-room.ts";
import { useCommands } from "../../../match/room/use-commands.tsx";
import { Button } from "../../../ui/Button.tsx";

/** After a match or a night: the host's ways on, and for everyone else the `note`. */
export function PlayAgain(props: RoomProps & { label: string; note: string }): JSX.Element {
  const { send, problem } = useCommands(props.room);
  if (!isHost(props)) return <p class="muted">{absenceNote(props.view) ?? props.note}</p>;
  return (
    <>
      <div class="actions">
        <Button label={props.label} look="primary" onClick={() => send({ type: "start" })} />
        {isOwner(props) && (
          <Button label={matchText().changeSettings} onClick={() => send({ type: "open-lobby" })} />
        )}
      </div>
      {problem}
    </>
  );
}
