import type { JSX } from "preact";
import { matchText } from "../../i18n/match.ts";
import { isHost, ownStanding, type RoomProps } from "../live-room.ts";
import { placeStandings } from "../order.ts";
import { Reconnecting } from "../RoomPage.tsx";
import { type MatchProps, RoundFacts } from "./clocks.tsx";
import { MatchControls } from "./MatchControls.tsx";
import { StandingList } from "./Standings.tsx";
import { Ties } from "./Ties.tsx";

/** A match for someone without a board: a host who watches, a latecomer, or one who is in no tie. */
export function Watching(props: RoomProps & MatchProps): JSX.Element {
  const text = matchText();
  const { room, view, match } = props;
  const own = ownStanding(room);
  const note = own?.playing && match.stage === "regular" ? text.waitForRound : text.watchingNote;
  return (
    <div class="watching stack">
      <Reconnecting room={room} />
      <RoundFacts room={room} match={match} number={match.number} />
      <p class="muted" role="status">
        {view.paused ? text.pausedNote : note}
      </p>
      {isHost(props) && <MatchControls room={room} view={view} />}
      {match.ties.length > 0 ? (
        <Ties room={room} match={match} />
      ) : (
        <StandingList
          players={placeStandings(room.standings.value, match)}
          own={own?.seat}
          testId="standings"
        />
      )}
    </div>
  );
}
