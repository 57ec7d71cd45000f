import type { JSX } from "preact";
import { lobbyText } from "../../locales/room.ts";
import { Switch } from "../../ui/fields.tsx";
import { type LiveRoom, standingAt } from "./live-room.ts";
import { useCommands } from "./use-commands.tsx";

/** Whether to play or only watch. */
export function PlaySwitch({ room }: { room: LiveRoom }): JSX.Element {
  const { send, problem } = useCommands(room);
  return (
    <>
      <Switch
        label={lobbyText().play}
        value={standingAt(room, room.operator.value ?? undefined)?.playing ?? false}
        onChange={(playing) => send({ type: "play", playing })}
      />
      {problem}
    </>
  );
}
