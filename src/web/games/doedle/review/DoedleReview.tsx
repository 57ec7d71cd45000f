import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isMatch } from "../../../../core/game/played.ts";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import { changeSettings, settings } from "../../../data/settings.ts";
import { homeText } from "../../../locales/home.ts";
import { reviewText } from "../../../locales/review.ts";
import { optionsText } from "../../../locales/settings.ts";
import { Link } from "../../../ui/Button.tsx";
import { Choice, Select, Switch } from "../../../ui/fields.tsx";
import { wordOrBlanks } from "../board/messages.ts";
import type { DoedlePlayed } from "../scoring.ts";
import { boardsOf } from "../scoring.ts";
import { BoardReview } from "./BoardReview.tsx";
import "../../../ui/review.css";

/** More boards than this go into a menu. */
const BOARDS_IN_VIEW = 6;

function labelOf(board: BoardView): string {
  return `${board.number + 1}. ${wordOrBlanks(board)}`;
}

export function DoedleReview({ game }: { game: DoedlePlayed }): JSX.Element {
  const text = reviewText();
  const { showMissed } = settings.value;
  const [chosen, choose] = useState(0);
  // The review works on views alone, so it never holds a word that the player may not see.
  const boards = boardsOf(game, showMissed);
  const played = boards.filter(({ rows }) => rows.length > 0);
  const board = played[chosen];
  if (!board) return <p class="review-note">{text.noGuesses}</p>;

  const Picker = played.length > BOARDS_IN_VIEW ? Select : Choice;
  const options = played.map((each, index) => [index, labelOf(each)] as const);
  return (
    <div class="review stack">
      {played.length > 1 && (
        <Picker label={text.word} value={chosen} options={options} onChange={choose} />
      )}
      <BoardReview key={labelOf(board)} game={game} board={board} boards={boards} />
      {!isMatch(game) && boards.some(({ status }) => status !== "solved") && (
        <Switch
          label={optionsText().showMissed}
          value={showMissed}
          onChange={(showMissed) => changeSettings({ showMissed })}
        />
      )}
      <Link label={homeText().drill} look="link" href="/drill" />
      <details class="review-more">
        <summary>{text.explain}</summary>
        {text.explanations.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </details>
    </div>
  );
}
