import "../ui/held.css";
import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { partyText } from "../locales/night.ts";
import { commonText } from "../locales/play.ts";
import { hostText, lobbyText, matchText } from "../locales/room.ts";
import { announce } from "../ui/announce.tsx";
import { cue } from "../ui/cues.ts";
import { Counter } from "../ui/Status.tsx";
import { useChange } from "../ui/use-change.ts";
import { MatchClock, suddenDeathTitle, useTickingCountIn } from "./clocks.tsx";
import { NextButton } from "./MatchControls.tsx";
import type { MatchProps, RoomProps } from "./room/live-room.ts";
import { absenceNote, isHost, ownStanding, waitsForNext } from "./room/live-room.ts";
import { RoomPage } from "./room/RoomPage.tsx";
import { Watching } from "./Watching.tsx";

interface MatchPageProps extends MatchProps {
  /** With a board the page fills the window. Without one it is for watching. */
  hasBoard: boolean;
  /** Stands in the bar in the place of the player's points. */
  counters?: ComponentChildren;
  /** What the game adds for those who watch. */
  forWatchers?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of a running match, with its clock and the player's points. */
export function MatchPage({
  hasBoard,
  counters,
  forWatchers,
  children,
  ...props
}: MatchPageProps): JSX.Element {
  const { room, view, match } = props;
  const points = useComputed(() => ownStanding(room)?.points ?? 0).value;
  const playing = useComputed(() => ownStanding(room)?.playing ?? false).value;
  useChange(match.suddenDeathWords, () => {
    announce(suddenDeathTitle(match));
    cue("alarm");
  });
  useChange(match.lastCall, () => match.lastCall && announce(partyText().hurry));
  const status = (
    <>
      <MatchClock {...props} />
      {counters ??
        (playing && (
          <Counter icon="star" label={commonText().points} value={points} testId="score" />
        ))}
    </>
  );
  const classes = [hasBoard && "play", match.suddenDeathWords > 0 && "sudden-death"];
  return (
    <RoomPage room={room} view={view} class={classes.filter(Boolean).join(" ")} status={status}>
      {hasBoard ? children : <Watching {...props}>{forWatchers}</Watching>}
      {hasBoard && waitsForNext(match) && (
        <div class="held card">
          {isHost(props) ? (
            <NextButton {...props} />
          ) : (
            (absenceNote(view) ?? hostText().waitingForNext)
          )}
        </div>
      )}
    </RoomPage>
  );
}

/** The seconds of the count-in that are left, with its sounds and announcements. */
export function useSpokenCountIn(props: MatchProps): number {
  const text = matchText();
  const { paused } = props.view;
  const countIn = useTickingCountIn(props);
  useChange(countIn, () => countIn === 0 && announce(text.go));
  useChange(paused, () => announce(paused ? text.pausedNote : text.go));
  return countIn;
}

/** What stops all play just now, if anything does. */
export function standstillOf({ room, view }: RoomProps): string | undefined {
  if (!room.online.value) return lobbyText().reconnecting;
  return view.paused ? (absenceNote(view) ?? matchText().pausedNote) : undefined;
}
