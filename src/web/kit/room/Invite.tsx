import type { JSX } from "preact";
import { lobbyText } from "../../locales/room.ts";
import { Invitation } from "./Invitation.tsx";
import type { RoomProps } from "./live-room.ts";
import { isHost } from "./live-room.ts";

export function Invite(props: RoomProps): JSX.Element {
  const text = lobbyText();
  const { code } = props.room;
  return (
    <Invitation
      kind="r"
      code={code}
      title={props.view.locked ? text.locked : text.invite}
      codeLabel={text.code}
      linkLabel={text.link}
    >
      {isHost(props) && (
        <a class="link" href={`/r/${code}/screen`} target="_blank" rel="noopener">
          {text.bigScreen}
        </a>
      )}
    </Invitation>
  );
}
