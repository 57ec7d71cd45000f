import type { ComponentChildren, JSX } from "preact";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import { bestMarks } from "../../../../core/games/doedle/marks.ts";
import type { Language } from "../../../../core/languages/language.ts";
import { boardText, commonText } from "../../../locales/play.ts";
import { Keyboard } from "../../../ui/Keyboard.tsx";
import { type Message, MessageLine } from "../../../ui/Status.tsx";
import { columnsOf } from "../../../ui/Tiles.tsx";
import { Board } from "./Board.tsx";
import { Meaning } from "./Meaning.tsx";
import { describeEnding, glossOf } from "./messages.ts";
import { SkipButton } from "./SkipButton.tsx";
import { useBoardReport } from "./use-board-report.ts";
import type { TypingProps } from "./use-typing.ts";
import { useTyping } from "./use-typing.ts";
import "./guess-area.css";

export interface GuessAreaProps extends TypingProps {
  class?: string;
  rowLimit: number;
  board: BoardView;
  previous: BoardView | null;
  /** Shown when there is nothing more to say. */
  prompt: string;
  /** Shown once the board has ended and no other has taken its place. */
  waitNote?: string;
  /** Shown instead of anything else. */
  alert?: string;
  /** Covers the board while it is empty. */
  cover?: ComponentChildren;
  /** Goes above the message line. */
  extra?: ComponentChildren;
  aside?: ComponentChildren;
  /** Absent unless the house rule allows it. */
  onSkip?: () => void;
}

/** The message line, the board and the keyboard, for solo play and for matches alike. */
export function GuessArea(props: GuessAreaProps): JSX.Element {
  const { language, board, previous, locked = false } = props;
  const { draft, latest, shown, ending, stopped, onKey } = useTyping(board, previous, props);
  useBoardReport(latest);

  const hint = board.hint && `${commonText().hint}: ${board.hint}`;
  const first = board.first && boardText().startsWith(board.first);
  const clue = [hint, first].filter(Boolean).join(" · ");

  const note = board.status === "open" ? undefined : props.waitNote;
  const skip = props.onSkip && !stopped && <SkipButton onClick={props.onSkip} />;
  const problem = props.alert ?? draft.refusal;
  let message: Message = { text: props.prompt };
  if (problem) message = { text: problem, tone: "bad" };
  else if (ending) message = endingOf(ending, language, skip);

  return (
    <div class={`guess-area ${props.class ?? ""} ${columnsOf(board) > 6 ? "long" : ""}`}>
      <div class="guess-notes">
        {props.extra}
        <MessageLine action={skip} {...message} />
        {note && <p class="guess-hint">{note}</p>}
        {/* The key makes it new to a screen reader once it is no longer withheld. */}
        <div aria-live="polite">
          {clue && !note && (
            <p
              key={`${board.number} ${locked}`}
              class={locked ? "guess-hint clue withheld" : "guess-hint clue"}
              style={{ "--signs": clue.length }}
              data-testid="clue"
            >
              {clue}
            </p>
          )}
        </div>
      </div>
      <div class="board-box">
        <Board board={shown} rowLimit={props.rowLimit} draft={draft} />
        {shown.rows.length === 0 && props.cover}
      </div>
      <div class="guess-aside">{props.aside}</div>
      <Keyboard
        editing
        language={language}
        marks={bestMarks(shown.rows)}
        isDisabled={() => stopped}
        onKey={onKey}
      />
    </div>
  );
}

function endingOf(board: BoardView, language: Language, skip: ComponentChildren): Message {
  return {
    text: describeEnding(board),
    tone: board.status === "solved" ? "good" : "bad",
    testId: "outcome",
    action: (
      <>
        {!glossOf(board) && <Meaning of={board} language={language} />}
        {skip}
      </>
    ),
  };
}
