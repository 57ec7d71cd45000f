import type { JSX } from "preact";
import { lobbyText } from "../../../locales/room.ts";
import { Invite } from "../../../match/room/Invite.tsx";
import { absenceNote, isHost, isOwner, type RoomProps } from "../../../match/room/live-room.ts";
import { RoomControls } from "../../../match/room/RoomControls.tsx";
import { Reconnecting, RoomPage } from "../../../match/room/RoomPage.tsx";
import { Roster } from "../../../match/room/Roster.tsx";
import { useCommands } from "../../../match/room/use-commands.tsx";
import { Button } from "../../../ui/Button.tsx";
import { NightSettings } from "../night/NightSettings.tsx";
import { History } from "../results/History.tsx";
import { Tally } from "../results/Tally.tsx";
import { Companions } from "./Companions.tsx";
import { MatchSettings, MatchSummary } from "./MatchSettings.tsx";
import "./lobby.css";

export function Lobby(props: RoomProps): JSX.Element {
  const text = lobbyText();
  const { send, problem } = useCommands(props.room);
  const hosting = isHost(props);
  const { night } = props.view;
  const Settings = isOwner(props) ? MatchSettings : MatchSummary;
  const people = (
    <>
      <Roster {...props} />
      <Companions {...props} />
      {isOwner(props) && <RoomControls {...props} />}
    </>
  );
  // A night has so little to choose that it comes before the people.
  const [first, second] = night
    ? [<NightSettings key="night" {...props} night={night} />, people]
    : [people, <Settings key="match" {...props} />];
  return (
    <RoomPage {...props} class="lobby">
      <Reconnecting room={props.room} />
      <div class="room-columns">
        <div class="stack">
          <section class="card">
            <Invite {...props} />
          </section>
          <section class="card stack">{first}</section>
        </div>
        <div class="stack">
          <section class="card stack">{second}</section>
          {props.view.matchNumber > 0 && props.room.overview.value.isWhole && <Tally {...props} />}
          {props.view.matchNumber > 0 && <History {...props} />}
        </div>
      </div>
      <div class="lobby-start">
        {problem}
        {hosting ? (
          <Button label={text.start} look="primary large" onClick={() => send({ type: "start" })} />
        ) : (
          <p class="display" role="status">
            {absenceNote(props.view) ?? text.waitingForHost}
          </p>
        )}
      </div>
    </RoomPage>
  );
}
