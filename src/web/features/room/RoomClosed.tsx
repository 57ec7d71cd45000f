import type { JSX } from "preact";
import type { Closure } from "../../../protocol/connection-types.ts";
import { lessonText, lobbyText } from "../../locales/room.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { HomeLink, Notice, RetryButton } from "../../ui/Notice.tsx";
import { explainFailure } from "../../ui/remote/failures.ts";

export function RoomClosed({
  reason,
  wasLesson,
}: {
  reason: Closure;
  wasLesson?: boolean;
}): JSX.Element {
  const text = lobbyText();
  if (wasLesson && reason === "no-such-room")
    return (
      <Notice title={lessonText().ended} advice={lessonText().endedNote}>
        <HomeLink />
      </Notice>
    );
  return (
    <Notice title={text.cannotJoin} advice={explainFailure({ refused: reason })}>
      {reason === "kicked" && <RetryButton />}
      {reason === "replaced" ? (
        <Button label={text.playHere} look="primary" onClick={() => location.reload()} />
      ) : (
        reason !== "no-server" && <Link label={text.otherRoom} look="primary" href="/r" />
      )}
      <HomeLink />
    </Notice>
  );
}
