import type { JSX } from "preact";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import type { Language } from "../../../../core/languages/language.ts";
import { soloText } from "../../../locales/play.ts";
import { resultsText } from "../../../locales/results.ts";
import { optionsText } from "../../../locales/settings.ts";
import { Switch } from "../../../ui/fields.tsx";
import { columnsOf, Tiles } from "../../../ui/Tiles.tsx";
import { Meaning } from "./Meaning.tsx";
import { wordOrBlanks } from "./messages.ts";
import "./board-list.css";

interface BoardListProps {
  boards: readonly BoardView[];
  language: Language;
  showMissed: boolean;
  /** Absent for someone who may not change the house rule. */
  onShowMissed?: (show: boolean) => void;
}

/** A player's own boards after a game. */
export function BoardList(props: BoardListProps): JSX.Element | null {
  const { boards, language, showMissed, onShowMissed } = props;
  const text = resultsText();
  const played = boards.filter(({ rows }) => rows.length > 0);
  const missed = boards.some(({ status }) => status !== "solved");
  if (played.length === 0 && !(missed && onShowMissed)) return null;
  return (
    <section class="card stack">
      <h2>{soloText().yourWords}</h2>
      {missed && onShowMissed && (
        <Switch label={optionsText().showMissed} value={showMissed} onChange={onShowMissed} />
      )}
      <ol class="board-list">
        {(showMissed ? boards : played).map((board) => (
          <li key={board.number} style={{ "--columns": columnsOf(board) }}>
            <h3 class={board.status}>{wordOrBlanks(board)}</h3>
            {board.meaning && <p dir="auto">{board.meaning}</p>}
            <p class="muted">
              {board.status === "solved"
                ? text.inRows(board.rows.length)
                : text[board.status === "missed" ? "missed" : "unfinished"]}
            </p>
            {board.rows.map(({ guess, marks }) => (
              <Tiles key={guess} letters={guess} marks={marks} shape={board.shape} />
            ))}
            {!board.meaning && <Meaning of={board} language={language} />}
          </li>
        ))}
      </ol>
    </section>
  );
}
