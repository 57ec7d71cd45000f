import type { JSX } from "preact";
import type { BoardView } from "../../core/doedle/board.ts";
import type { Language } from "../../core/letters.ts";
import { Meaning } from "../board/Meaning.tsx";
import { wordOrBlanks } from "../board/messages.ts";
import { optionsText } from "../i18n/options.ts";
import { resultsText } from "../i18n/results.ts";
import { soloText } from "../i18n/solo.ts";
import { Switch } from "../ui/fields.tsx";
import { Tiles } from "../ui/Tiles.tsx";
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
        {(showMissed ? boards : played).map(({ number, word, length, rows, status }) => (
          <li key={number} style={{ "--columns": length }}>
            <h3 class={status}>{wordOrBlanks({ word, length })}</h3>
            <p class="muted">
              {status === "solved"
                ? text.inRows(rows.length)
                : text[status === "missed" ? status : "unfinished"]}
            </p>
            {rows.map(({ guess, marks }) => (
              <Tiles key={guess} letters={guess} marks={marks} />
            ))}
            <Meaning word={word} language={language} />
          </li>
        ))}
      </ol>
    </section>
  );
}
