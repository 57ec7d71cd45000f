import type { JSX } from "preact";
import type { Closure } from "../../../protocol/connection-types.ts";
import { lobbyText } from "../../locales/room.ts";
import { HomeLink, Notice, RetryButton } from "../../ui/Notice.tsx";
import { explainFailure } from "./failures.ts";

export function RoomClosed({ reason }: { reason: Closure }): JSX.Element {
  const text = lobbyText();
  return (
    <Notice title={text.cannotJoin} advice={explainFailure({ refused: reason })}>
      {reason === "kicked" && <RetryButton />}
      {reason === "replaced" ? (
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {text.playHere}
        </button>
      ) : (
        reason !== "no-server" && (
          <a class="button primary" href="/r">
            {text.otherRoom}
          </a>
        )
      )}
      <HomeLink />
    </Notice>
  );
}
