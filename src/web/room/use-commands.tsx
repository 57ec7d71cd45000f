import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Failure } from "../../protocol/api.ts";
import type { ClientCommand } from "../../protocol/connection-types.ts";
import { explainFailure } from "./failures.ts";
import type { LiveRoom } from "./live-room.ts";

export function Problem({ failure }: { failure: Failure | null }): JSX.Element | null {
  return (
    failure && (
      <p class="error" role="alert">
        {explainFailure(failure)}
      </p>
    )
  );
}

interface Commands {
  /** Resolves with whether the command was taken. */
  send(command: ClientCommand): Promise<boolean>;
  /** Why the last one was refused, ready to be shown beside the control. */
  readonly problem: JSX.Element;
}

export function useCommands(room: LiveRoom): Commands {
  const [failure, setFailure] = useState<Failure | null>(null);
  return {
    async send(command) {
      const outcome = await room.send(command);
      setFailure(outcome);
      return outcome === null;
    },
    problem: <Problem failure={failure} />,
  };
}
