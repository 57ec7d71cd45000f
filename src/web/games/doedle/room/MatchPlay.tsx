import type { JSX } from "preact";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import { soloText } from "../../../locales/play.ts";
import { matchText } from "../../../locales/room.ts";
import { CountIn } from "../../../match/CountIn.tsx";
import { RoundFacts } from "../../../match/clocks.tsx";
import { MatchPage, standstillOf, useSpokenCountIn } from "../../../match/MatchPage.tsx";
import { sendMove } from "../../../match/room/live-room.ts";
import { ReactionBar } from "../../../match/room/Reactions.tsx";
import { describeTie, Standings } from "../../../match/Standings.tsx";
import { useOwnBoard } from "../../../match/use-own-board.ts";
import { useDelayed } from "../../../ui/timers.ts";
import { GuessArea } from "../board/GuessArea.tsx";
import { LINGER_MS } from "../board/use-ending.ts";
import { Gallery } from "./Gallery.tsx";
import { type DoedleProps, playersOnShow } from "./LiveBoards.tsx";
import "./match-play.css";

export function DoedleRoomPlay(props: DoedleProps): JSX.Element {
  const { view, match } = props;
  const { seat, board, hasBoard } = useOwnBoard<BoardView>(props);
  const isDone = useDelayed(hasBoard && board?.status !== "open", LINGER_MS);
  // Whoever waits sees what the big screen shows, so that the reveal needs no TV.
  const isShow = match.rules.reveal && match.wordNumber !== null;
  const waits = hasBoard ? isDone : Boolean(view.night?.seats.includes(seat?.seat ?? -1));
  const players = match.play.reveal || (isShow && waits) ? playersOnShow(props) : [];
  if (players.length > 0) {
    return (
      <MatchPage {...props} hasBoard>
        <Gallery {...props} players={players} board={hasBoard ? board : null} />
      </MatchPage>
    );
  }
  return (
    <MatchPage {...props} hasBoard={hasBoard}>
      {board && <OwnBoard {...props} board={board} previous={seat?.previous ?? null} />}
    </MatchPage>
  );
}

function OwnBoard({
  board,
  previous,
  ...props
}: DoedleProps & { board: BoardView; previous: BoardView | null }): JSX.Element {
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
      extra={board.status !== "open" && <ReactionBar room={props.room} view={view} />}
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
