import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { ReplayBoard } from "../../core/room/replay.ts";
import { lobbyText } from "../i18n/lobby.ts";
import { matchText } from "../i18n/match.ts";
import { replayText } from "../i18n/replay.ts";
import { resultsText } from "../i18n/results.ts";
import { Name } from "../room/Name.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Tiles } from "../ui/Tiles.tsx";
import { LineSample } from "./LeadChart.tsx";
import { boardAt, placeAt, scoreAt, sharedWordAt, type Timeline, type Track } from "./timeline.ts";
import "./boards.css";

const FEWEST_ROWS = 4;

interface BoardsProps {
  timeline: Timeline;
  shown: readonly Track[];
  time: number;
}

export function Boards({ timeline, shown, time }: BoardsProps): JSX.Element {
  const { rules, words, viewer } = timeline.replay;
  // Rows that nobody on show ever used would only take space.
  const height = useMemo(
    () => Math.max(FEWEST_ROWS, ...shown.flatMap(({ boards }) => boards.map((b) => b.rows.length))),
    [shown],
  );
  const shared = sharedWordAt(timeline, time);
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
            line={timeline.tracks.indexOf(track)}
            isViewer={track.seat === viewer}
            place={placeAt(timeline, track, time)}
            score={scoreAt(track, time)}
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
  else if (props.numbered) caption = matchText().word(board.number + 1, null);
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
      <p class="replay-standing display" role="img" aria-label={text.standing(place, score)}>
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
