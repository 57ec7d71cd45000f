import type { JSX } from "preact";
import { Logo } from "../home/Logo.tsx";
import { lobbyText } from "../i18n/lobby.ts";
import { CodeTiles } from "../room/CodeTiles.tsx";
import type { RoomProps } from "../room/live-room.ts";
import { LocalOnlyWarning } from "../room/lobby/Invite.tsx";
import { QrCode } from "../room/lobby/QrCode.tsx";
import { Name } from "../room/Name.tsx";
import { isInRoom } from "../room/order.ts";
import { useSite } from "../ui/use-site.ts";
import "../room/lobby/roster.css";

const NEWEST = 32;
const FEW = 10;

export function ScreenLobby({ room, view }: RoomProps): JSX.Element {
  const text = lobbyText();
  const { origin, localOnly } = useSite();
  const players = room.standings.value.filter((member) => isInRoom(member) && member.playing);
  const newest = players.slice(-NEWEST).reverse();
  return (
    <>
      <div class="screen-invite">
        <div>
          <Logo />
          <h2>{view.locked ? text.locked : `${text.joinAt} ${new URL(origin).host}/r`}</h2>
          <CodeTiles code={room.code} />
          {localOnly && <LocalOnlyWarning />}
        </div>
        <QrCode link={`${origin}/r/${room.code}`} />
      </div>
      <h2 class="screen-count">{text.players(players.length)}</h2>
      <ul class={players.length > FEW ? "roster crowded" : "roster"}>
        {newest.map((member) => (
          <li key={member.seat} data-presence={member.presence}>
            <Name of={member} />
          </li>
        ))}
      </ul>
    </>
  );
}
