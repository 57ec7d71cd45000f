import type { JSX } from "preact";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import type { DoedleRules } from "../../../../core/games/doedle/match/rules.ts";
import { soloText } from "../../../locales/play.ts";
import { matchText } from "../../../locales/room.ts";
import { CountIn } from "../../../match/CountIn.tsx";
import { RoundFacts } from "../../../match/clocks.tsx";
import { MatchPage, standstillOf, useSpokenCountIn } from "../../../match/MatchPage.tsx";
import type { MatchProps } from "../../../match/room/live-room.ts";
import { sendMove } from "../../../match/room/live-room.ts";
import { describeTie, Standings } from "../../../match/Standings.tsx";
import { useOwnBoard } from "../../../match/use-own-board.ts";
import { GuessArea } from "../board/GuessArea.tsx";
import "./match-play.css";

type Props = MatchProps<DoedleRules>;

export function DoedleRoomPlay(props: Props): JSX.Element {
  const { seat, board, hasBoard } = useOwnBoard<BoardView>(props);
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
