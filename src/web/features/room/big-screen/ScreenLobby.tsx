import type { JSX } from "preact";
import { isInLineUp } from "../../../../core/room/survey.ts";
import { nightText } from "../../../locales/night.ts";
import { lobbyText } from "../../../locales/room.ts";
import type { RoomProps } from "../../../match/room/live-room.ts";
import { Name } from "../../../match/room/Name.tsx";
import { Logo } from "../../../ui/Logo.tsx";
import { QrCode } from "../../../ui/QrCode.tsx";
import { CodeTiles } from "../../../ui/remote/CodeTiles.tsx";
import { LocalOnlyWarning } from "../../../ui/remote/Invitation.tsx";
import { useSite } from "../../../ui/remote/use-site.ts";
import { useMusic } from "./music.ts";
import "../../../match/room/roster.css";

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
      <h2 class="screen-count">{`${view.night ? nightText().title : room.game.value.name()} · ${text.players(players.length)}`}</h2>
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
