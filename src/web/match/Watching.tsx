import type { ComponentChildren, JSX } from "preact";
import { matchText } from "../locales/room.ts";
import { RoundFacts } from "./clocks.tsx";
import { MatchControls, ReportLink } from "./MatchControls.tsx";
import { ShowEveryone } from "./room/everyone.tsx";
import type { MatchProps } from "./room/live-room.ts";
import {
  absenceNote,
  isHost,
  isOwner,
  ownStanding,
  waitingNote,
  waitsForNext,
} from "./room/live-room.ts";
import { ReactionBar } from "./room/Reactions.tsx";
import { Reconnecting } from "./room/RoomPage.tsx";
import { AllStandings } from "./Standings.tsx";
import { TeamScores } from "./TeamScores.tsx";
import { Ties } from "./Ties.tsx";

const MOST_TIED = 30;

/** A match for someone without a board: a host who watches, a latecomer, or one who is in no tie. */
export function Watching({
  children,
  ...props
}: MatchProps & { children?: ComponentChildren }): JSX.Element {
  const text = matchText();
  const { room, view, match } = props;
  const { isWhole, ranked } = room.overview.value;
  const own = ownStanding(room);
  const note = own?.playing && match.stage === "regular" ? waitingNote(props) : text.watchingNote;
  const stands = view.paused || waitsForNext(match);
  return (
    <div class="watching stack">
      <Reconnecting room={room} />
      <RoundFacts {...props} number={match.wordNumber} />
      <p class="muted" role="status">
        {(stands && absenceNote(view)) || (view.paused ? text.pausedNote : note)}
      </p>
      {children}
      <ReactionBar room={room} view={view} />
      {isHost(props) && <MatchControls room={room} view={view} />}
      {isOwner(props) && (
        <div class="actions">
          <ReportLink {...props} />
        </div>
      )}
      <TeamScores {...props} />
      {match.ties.length > 0 && isWhole ? (
        <Ties {...props} players={MOST_TIED} />
      ) : (
        <AllStandings {...props} testId="standings" />
      )}
      <ShowEveryone room={room} count={ranked} />
    </div>
  );
}
