import type { JSX } from "preact";
import { lobbyText } from "../../locales/room.ts";
import { Link } from "../../ui/Button.tsx";
import { Invitation } from "../../ui/remote/Invitation.tsx";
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
        <Link label={text.bigScreen} look="link" href={`/r/${code}/screen`} inNewTab />
      )}
    </Invitation>
  );
}
