import type { JSX } from "preact";
import { lobbyText } from "../../i18n/lobby.ts";
import { Switch } from "../../ui/fields.tsx";
import { type LiveRoom, ownStanding } from "../live-room.ts";
import { useCommands } from "../use-commands.tsx";

/** Whether to play or only watch. */
export function PlaySwitch({ room }: { room: LiveRoom }): JSX.Element {
  const { send, problem } = useCommands(room);
  return (
    <>
      <Switch
        label={lobbyText().play}
        value={ownStanding(room)?.playing ?? false}
        onChange={(playing) => send({ type: "play", playing })}
      />
      {problem}
    </>
  );
}
