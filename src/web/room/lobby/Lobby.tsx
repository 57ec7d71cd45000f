import type { JSX } from "preact";
import { lobbyText } from "../../i18n/lobby.ts";
import { isHost, type RoomProps } from "../live-room.ts";
import { Reconnecting, RoomPage } from "../RoomPage.tsx";
import { Tally } from "../results/Tally.tsx";
import { useCommands } from "../use-commands.tsx";
import { Invite } from "./Invite.tsx";
import { MatchSettings, MatchSummary } from "./MatchSettings.tsx";
import { RoomControls } from "./RoomControls.tsx";
import { Roster } from "./Roster.tsx";
import "./lobby.css";

export function Lobby(props: RoomProps): JSX.Element {
  const text = lobbyText();
  const { send, problem } = useCommands(props.room);
  const hosting = isHost(props);
  return (
    <RoomPage {...props} class="lobby">
      <Reconnecting room={props.room} />
      <div class="room-columns">
        <div class="stack">
          <section class="card">
            <Invite {...props} />
          </section>
          <section class="card stack">
            <Roster {...props} />
            {hosting && <RoomControls {...props} />}
          </section>
        </div>
        <div class="stack">
          <section class="card stack">
            {hosting ? <MatchSettings {...props} /> : <MatchSummary {...props} />}
          </section>
          {props.view.matchNumber > 0 && <Tally {...props} />}
        </div>
      </div>
      <div class="lobby-start">
        {problem}
        {hosting ? (
          <button
            type="button"
            class="button primary large"
            onClick={() => send({ type: "start" })}
          >
            {text.start}
          </button>
        ) : (
          <p class="display">{text.waitingForHost}</p>
        )}
      </div>
    </RoomPage>
  );
}
