import type { JSX } from "preact";
import type { BoardView } from "../../core/doedle/board.ts";
import { describeEnding, wordOrBlanks } from "../board/messages.ts";
import { soloText } from "../i18n/solo.ts";
import { Tiles } from "../ui/Tiles.tsx";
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
        .map((board) => (
          <Tiles
            key={board.number}
            label={describeEnding(board)}
            letters={wordOrBlanks(board)}
            marks={Array(board.length).fill(board.status === "solved" ? "correct" : "absent")}
          />
        ))}
    </section>
  );
}
