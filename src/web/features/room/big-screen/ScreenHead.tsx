import type { ComponentChildren, JSX } from "preact";
import { lobbyText } from "../../../locales/room.ts";
import type { RoomProps } from "../../../match/room/live-room.ts";
import { CodeTiles } from "../../../ui/remote/CodeTiles.tsx";
import { useSite } from "../../../ui/remote/use-site.ts";

/** The way in stays on show, for whoever comes late. */
export function ScreenHead(
  props: RoomProps & { title: JSX.Element; children?: ComponentChildren },
): JSX.Element {
  const { origin } = useSite();
  return (
    <div class="screen-head">
      {props.title}
      <div class="screen-clock">{props.children}</div>
      {!props.view.duel && (
        <div class="screen-code">
          <p>{props.view.locked ? lobbyText().locked : `${new URL(origin).host}/r`}</p>
          <CodeTiles code={props.room.code} />
        </div>
      )}
    </div>
  );
}
