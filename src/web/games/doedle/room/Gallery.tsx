import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import type { Placed } from "../../../../core/room/survey.ts";
import { partyText } from "../../../locales/night.ts";
import { standstillOf } from "../../../match/MatchPage.tsx";
import { ReactionBar } from "../../../match/room/Reactions.tsx";
import { announce } from "../../../ui/announce.tsx";
import { Tiles } from "../../../ui/Tiles.tsx";
import { CallOut, type DoedleProps, LiveBoards } from "./LiveBoards.tsx";

interface GalleryProps extends DoedleProps {
  players: readonly Placed[];
  /** The player's own, which is over. */
  board: BoardView | null;
}

/** What the big screen shows, for a player who has nothing to type: the others' colours, and then the reveal. */
export function Gallery({ players, board, ...props }: GalleryProps): JSX.Element {
  const { reveal, ended, current } = props.match.play;
  const { word, shape, length = 0 } = (reveal ? ended : board) ?? current ?? {};
  const header = useRef<HTMLElement>(null);
  useEffect(() => {
    if (reveal) announce(header.current?.textContent ?? "");
  }, [Boolean(reveal)]);
  const note = standstillOf(props) ?? (!reveal && partyText().othersPlay);
  return (
    <div class="gallery">
      <header ref={header} style={{ "--letters": length }}>
        {word && (
          <Tiles
            testId="answer"
            label={word}
            letters={word}
            shape={shape}
            marks={Array(length).fill("correct")}
          />
        )}{" "}
        {note ? <p role="status">{note}</p> : <CallOut {...props} />}
      </header>
      <LiveBoards {...props} players={players} />
      <ReactionBar room={props.room} view={props.view} />
    </div>
  );
}
