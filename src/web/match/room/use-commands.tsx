import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClientCommand } from "../../../core/room/commands.ts";
import type { Failure } from "../../../protocol/failure.ts";
import { Problem } from "../../ui/remote/Problem.tsx";
import type { LiveRoom } from "./live-room.ts";

interface Commands {
  /** Resolves with whether the command was taken. */
  send(command: ClientCommand): Promise<boolean>;
  /** Why the last one was refused, ready to be shown beside the control. */
  readonly problem: JSX.Element;
}

export function useCommands(room: LiveRoom, upshot?: string): Commands {
  const [failure, setFailure] = useState<Failure | null>(null);
  return {
    async send(command) {
      const outcome = await room.send(command);
      setFailure(outcome);
      return outcome === null;
    },
    problem: <Problem failure={failure} upshot={upshot} />,
  };
}
