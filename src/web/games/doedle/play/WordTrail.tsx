import type { JSX } from "preact";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import { soloText } from "../../../locales/play.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Tiles } from "../../../ui/Tiles.tsx";
import { describeEnding, wordOrBlanks } from "../board/messages.ts";
import "./word-trail.css";

const SHOWN = 8;

/** On a laptop: the words of this run so far, newest first. */
export function WordTrail({ boards }: { boards: readonly BoardView[] }): JSX.Element {
  const text = soloText();
  const ended = boards.filter(({ status }) => status !== "open");
  return (
    <section class="word-trail card">
      <h2>{text.yourWords}</h2>
      {ended.length === 0 && <p class="muted">{text.noWordsYet}</p>}
      {ended
        .slice(-SHOWN)
        .reverse()
        .map((board) =>
          board.spelling || board.length > 8 ? (
            <p key={board.number} class="display">
              <Icon name={board.status === "solved" ? "check" : "close"} /> {wordOrBlanks(board)}
            </p>
          ) : (
            <Tiles
              key={board.number}
              label={describeEnding(board)}
              letters={wordOrBlanks(board)}
              marks={Array(board.length).fill(board.status === "solved" ? "correct" : "absent")}
            />
          ),
        )}
    </section>
  );
}
