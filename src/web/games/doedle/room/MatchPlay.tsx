import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import type { DoedleRules } from "../../../../core/games/doedle/match/rules.ts";
import type { SeatView } from "../../../../core/room/view.ts";
import { soloText } from "../../../locales/play.ts";
import { matchText } from "../../../locales/room.ts";
import { CountIn } from "../../../match/CountIn.tsx";
import { RoundFacts } from "../../../match/clocks.tsx";
import { MatchPage, standstillOf, useSpokenCountIn } from "../../../match/MatchPage.tsx";
import type { MatchProps } from "../../../match/room/live-room.ts";
import { ownStanding, sendMove } from "../../../match/room/live-room.ts";
import { describeTie, Standings } from "../../../match/Standings.tsx";
import { GuessArea } from "../board/GuessArea.tsx";
import "./match-play.css";

type Props = MatchProps<DoedleRules>;

export function DoedleRoomPlay(props: Props): JSX.Element {
  const { room, view, match } = props;
  const seat = room.seat.value as SeatView<BoardView> | null;
  const playing = useComputed(() => ownStanding(room)?.playing ?? false).value;
  const board = seat?.matchNumber === view.matchNumber ? seat.board : null;

  // When the match ends, the screen stays as it was until the results come up.
  const hasBoard = useRef(false);
  if (match.stage !== "over") {
    hasBoard.current =
      playing && board !== null && board.number >= (match.wordNumber ?? match.heldAfter ?? 0);
  }
  return (
    <MatchPage {...props} hasBoard={hasBoard.current && board !== null}>
      {board && <OwnBoard {...props} board={board} previous={seat?.previous ?? null} />}
    </MatchPage>
  );
}

function OwnBoard({
  board,
  previous,
  ...props
}: Props & { board: BoardView; previous: BoardView | null }): JSX.Element {
  const text = matchText();
  const { view, match } = props;
  const { language, rows } = match.rules;
  const countIn = useSpokenCountIn(props);
  const suddenDeath = match.stage === "sudden-death";
  const locked = view.paused || countIn > 0;
  return (
    <GuessArea
      class="match"
      language={language}
      rowLimit={rows}
      board={board}
      previous={previous}
      locked={locked}
      alert={standstillOf(props)}
      waitNote={match.stage === "over" || match.heldAfter !== null ? undefined : text.waitForOthers}
      prompt={suddenDeath ? describeTie(props) : soloText().guess(board.rows.length + 1, rows)}
      cover={locked && <CountIn {...props} seconds={view.paused ? null : countIn} />}
      aside={
        <aside class="rivals" aria-label={text.standings}>
          <RoundFacts {...props} number={board.number} />
          <Standings {...props} />
        </aside>
      }
      onSkip={
        match.rules.skip ? () => void sendMove(props, board.number, { type: "skip" }) : undefined
      }
      onGuess={(guess, number) => sendMove(props, number, { type: "guess", guess })}
    />
  );
}
