import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { DoedleRules } from "../../../../core/games/doedle/match/rules.ts";
import type { ReplayBoard } from "../../../../core/games/doedle/match/view.ts";
import { resultsText } from "../../../locales/results.ts";
import { doedleRoomText, lobbyText, matchText, replayText } from "../../../locales/room.ts";
import { LineSample } from "../../../match/replay/LeadChart.tsx";
import { lineOf, placesAt, scoreAt, type Track } from "../../../match/replay/timeline.ts";
import { Name } from "../../../match/room/Name.tsx";
import type { ReplayStageProps } from "../../../match/room/room-game.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Tiles } from "../../../ui/Tiles.tsx";
import { wordOrBlanks } from "../board/messages.ts";
import type { DoedleReplay } from "./replay.ts";
import { boardAt, formatDoedleScore, sharedWordAt } from "./replay.ts";
import "./boards.css";

const FEWEST_ROWS = 4;

export function WordHeading({ timeline, time }: ReplayStageProps<DoedleReplay>): JSX.Element {
  const text = doedleRoomText();
  const number = sharedWordAt(timeline, time);
  const secret = number === null ? undefined : timeline.replay.words[number];
  if (number === null || !secret) return <h2>{text.formats[timeline.replay.rules.format]}</h2>;
  return (
    <h2 class={secret.suddenDeath ? "replay-decider" : undefined}>
      {secret.suddenDeath ? matchText().suddenDeath : text.word(number + 1, null)}{" "}
      <span class="replay-word">{wordOrBlanks(secret)}</span>
    </h2>
  );
}

export function Boards(props: ReplayStageProps<DoedleReplay>): JSX.Element {
  const text = replayText();
  const { words, viewer } = props.timeline.replay;
  return (
    <>
      {words.some(({ word }) => word === null) && (
        <p class="replay-note muted">{viewer === null ? text.noSeat : text.missedSome}</p>
      )}
      <BoardGrid {...props} />
    </>
  );
}

function BoardGrid({ timeline, shown, time }: ReplayStageProps<DoedleReplay>): JSX.Element {
  const { rules, words, viewer } = timeline.replay;
  // Rows that nobody on show ever used would only take space.
  const height = useMemo(
    () => Math.max(FEWEST_ROWS, ...shown.flatMap(({ boards }) => boards.map((b) => b.rows.length))),
    [shown],
  );
  const shared = sharedWordAt(timeline, time);
  const placeOf = placesAt(timeline, time);
  return (
    <ol
      class={`replay-boards ${shown.length > 4 ? "many" : ""}`}
      style={{ "--rows": height, "--players": shown.length }}
    >
      {shown.map((track) => {
        const own = boardAt(track, time);
        const board = shared === null || own?.number === shared ? own : undefined;
        const length = words[shared ?? board?.number ?? 0]?.length ?? rules.length;
        return (
          <PlayerBoard
            key={track.seat}
            track={track}
            line={lineOf(timeline, track)}
            isViewer={track.seat === viewer}
            place={placeOf(track)}
            score={scoreAt(track, time)}
            rules={rules}
            board={board}
            played={board?.rows.filter(({ at }) => at <= time).length ?? 0}
            height={height}
            length={length}
            numbered={shared === null}
          />
        );
      })}
    </ol>
  );
}

/** None of these changes from frame to frame, so a board is drawn again only after a move. */
interface PlayerBoardProps {
  track: Track;
  line: number;
  isViewer: boolean;
  place: number;
  score: number;
  rules: DoedleRules;
  board: ReplayBoard | undefined;
  played: number;
  height: number;
  length: number;
  numbered: boolean;
}

function PlayerBoard(props: PlayerBoardProps): JSX.Element {
  const text = replayText();
  const { track, place, score, board, played, height, length } = props;
  const rows = board?.rows.slice(0, played) ?? [];
  const ending = played === board?.rows.length ? board.status : "open";
  let caption = props.isViewer ? lobbyText().you : "";
  if (!board) caption = text.watching;
  else if (ending === "missed") caption = resultsText().missed;
  else if (props.numbered) caption = doedleRoomText().word(board.number + 1, null);
  return (
    <li
      class={`replay-board ${board ? ending : "watching"}`}
      aria-current={props.isViewer || undefined}
      data-testid="replay-board"
      style={{ "--columns": length }}
    >
      <h3>
        <Name of={track} />
        <LineSample line={props.line} />
      </h3>
      <p
        class="replay-standing display"
        role="img"
        aria-label={text.standing(place, formatDoedleScore(score, props.rules))}
      >
        <span>{place}.</span>
        <b key={score} data-testid="score" data-value={score}>
          <Icon name="star" />
          {score}
        </b>
      </p>
      <div class="replay-rows">
        {rows.map(({ guess, marks }, index) => (
          <Tiles key={`${board?.number}:${index}`} letters={guess ?? ""} marks={marks} />
        ))}
        <div class="replay-blanks" aria-hidden="true">
          {Array.from({ length: height - played }, (_, index) => (
            <Tiles key={index} letters="" length={length} />
          ))}
        </div>
      </div>
      <small>{caption}</small>
    </li>
  );
}
