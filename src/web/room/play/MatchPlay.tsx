import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { BoardView } from "../../../core/doedle/board.ts";
import { MATCH_ROWS } from "../../../core/doedle/match/state.ts";
import { GuessArea } from "../../board/GuessArea.tsx";
import { commonText } from "../../i18n/common.ts";
import { lobbyText } from "../../i18n/lobby.ts";
import { matchText } from "../../i18n/match.ts";
import { soloText } from "../../i18n/solo.ts";
import { randomId } from "../../storage/id.ts";
import { announce } from "../../ui/announce.tsx";
import { cue } from "../../ui/cues.ts";
import { Counter } from "../../ui/Status.tsx";
import { useChange } from "../../ui/use-change.ts";
import { explainFailure } from "../failures.ts";
import { ownStanding, type RoomProps } from "../live-room.ts";
import { RoomPage } from "../RoomPage.tsx";
import { CountIn } from "./CountIn.tsx";
import {
  MatchClock,
  type MatchProps,
  RoundFacts,
  suddenDeathTitle,
  useCountIn,
} from "./clocks.tsx";
import { Standings } from "./Standings.tsx";
import { Watching } from "./Watching.tsx";
import "./match-play.css";

export function MatchPlay(props: RoomProps & MatchProps): JSX.Element {
  const { room, view, match } = props;
  const seat = room.seat.value;
  const points = useComputed(() => ownStanding(room)?.points ?? 0).value;
  const playing = useComputed(() => ownStanding(room)?.playing ?? false).value;
  const board = seat?.matchNumber === view.matchNumber ? seat.board : null;

  // When the match ends, the screen stays as it was until the results come up.
  const hasBoard = useRef(false);
  if (match.stage !== "over") {
    hasBoard.current = playing && board !== null && board.number >= (match.number ?? 0);
  }
  const suddenDeath = match.suddenDeathWords > 0;
  useChange(match.suddenDeathWords, () => {
    announce(suddenDeathTitle(match));
    cue("alarm");
  });

  const status = (
    <>
      <MatchClock room={room} match={match} />
      {playing && <Counter icon="star" label={commonText().points} value={points} testId="score" />}
    </>
  );
  const layout = hasBoard.current ? "play" : "";
  return (
    <RoomPage
      room={room}
      view={view}
      class={suddenDeath ? `${layout} sudden-death` : layout}
      status={status}
    >
      {hasBoard.current && board ? <OwnBoard {...props} board={board} /> : <Watching {...props} />}
    </RoomPage>
  );
}

function OwnBoard(props: RoomProps & MatchProps & { board: BoardView }): JSX.Element {
  const text = matchText();
  const { room, view, match, board } = props;
  const countIn = useCountIn(props);
  useChange(countIn, () => {
    if (countIn === 0) announce(text.go);
    cue(countIn === 0 ? "mark" : "tick");
  });
  useChange(view.paused, () => announce(view.paused ? text.pausedNote : text.go));

  const guess = async (guess: string, number: number): Promise<string | null> => {
    const id = randomId().slice(0, 12);
    const failure = await room.send({ type: "guess", id, match: view.matchNumber, number, guess });
    return failure && explainFailure(failure);
  };

  let alert: string | undefined;
  if (!room.online.value) alert = lobbyText().reconnecting;
  else if (view.paused) alert = text.pausedNote;
  const suddenDeath = match.stage === "sudden-death";
  const locked = view.paused || countIn > 0;
  return (
    <GuessArea
      class="match"
      language={match.rules.language}
      rowLimit={MATCH_ROWS}
      board={board}
      previous={room.seat.value?.previous ?? null}
      locked={locked}
      alert={alert}
      waitNote={match.stage === "over" ? undefined : text.waitForOthers}
      prompt={
        suddenDeath ? text.suddenDeathNote : soloText().guess(board.rows.length + 1, MATCH_ROWS)
      }
      cover={locked && <CountIn room={room} match={match} seconds={view.paused ? null : countIn} />}
      aside={
        <aside class="rivals" aria-label={text.standings}>
          <RoundFacts room={room} match={match} number={board.number} />
          <Standings room={room} match={match} />
        </aside>
      }
      onGuess={guess}
    />
  );
}
