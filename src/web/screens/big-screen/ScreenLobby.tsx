import type { JSX } from "preact";
import { isInLineUp } from "../../../core/room/survey.ts";
import { CodeTiles } from "../../kit/room/CodeTiles.tsx";
import { LocalOnlyWarning } from "../../kit/room/Invitation.tsx";
import type { RoomProps } from "../../kit/room/live-room.ts";
import { Name } from "../../kit/room/Name.tsx";
import { lobbyText } from "../../locales/room.ts";
import { Logo } from "../../ui/Logo.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { useSite } from "../../ui/use-site.ts";
import { useMusic } from "./music.ts";
import "../../kit/room/roster.css";

const MOST = 32;
/** Of more than that, so few that those of the last team are still in view. */
const NEWEST = 16;
const FEW = 10;

export function ScreenLobby({ room, view }: RoomProps): JSX.Element {
  const text = lobbyText();
  const { origin, localOnly } = useSite();
  const players = room.standings.value.filter(isInLineUp);
  useMusic("lobby");
  const newest = players
    .slice(players.length > MOST ? -NEWEST : 0)
    .reverse()
    .sort((a, b) => a.team - b.team);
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
      <h2 class="screen-count">{`${room.game.value.name()} · ${text.players(players.length)}`}</h2>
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
