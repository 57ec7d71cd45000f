import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BoardView } from "../../core/doedle/board.ts";
import type { Language } from "../../core/letters.ts";
import { bestMarks } from "../../core/marks.ts";
import { commonText } from "../i18n/common.ts";
import { announce } from "../ui/announce.tsx";
import { cue } from "../ui/cues.ts";
import { Keyboard } from "../ui/Keyboard.tsx";
import { type Message, MessageLine } from "../ui/Status.tsx";
import { describeRow } from "../ui/Tiles.tsx";
import { useChange } from "../ui/use-change.ts";
import { type Key, useKeys } from "../ui/use-keys.ts";
import { Board } from "./Board.tsx";
import { Meaning } from "./Meaning.tsx";
import { describeEnding } from "./messages.ts";
import { type SubmitGuess, useDraft } from "./use-draft.ts";
import "./guess-area.css";

/** How long an ended board stays up, unless the player types on. */
export const LINGER_MS = 1500;

interface GuessAreaProps {
  class?: string;
  language: Language;
  rowLimit: number;
  board: BoardView;
  previous: BoardView | null;
  /** No typing, as in a count-in or a pause. */
  locked?: boolean;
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
  onLetter?: () => void;
  onGuess: SubmitGuess;
}

/** The message line, the board and the keyboard, for solo play and for matches alike. */
export function GuessArea(props: GuessAreaProps): JSX.Element {
  const { language, board, previous, locked = false } = props;
  const [draft, press] = useDraft(board, locked, props.onGuess);

  const [cleared, setCleared] = useState(board.number);
  useEffect(() => {
    const timer = setTimeout(() => setCleared(board.number), LINGER_MS);
    return () => clearTimeout(timer);
  }, [board.number]);

  const untouched = board.status === "open" && board.rows.length === 0;
  const latest = untouched && previous ? previous : board;
  const shown = cleared === board.number || draft.letters.value ? board : latest;
  useBoardReport(latest);

  // An ending stays in the message line until the player types on, or a count-in is over.
  const [movedOn, setMovedOn] = useState<number | null>(null);
  useChange(locked, () => locked || setMovedOn(board.number));

  const stopped = locked || board.status !== "open";
  const onKey = (key: Key): void => {
    if (stopped || key === " ") return;
    if (key.length === 1) {
      setMovedOn(board.number);
      props.onLetter?.();
    }
    press(key);
  };
  useKeys(language, onKey);

  const hint = board.hint && `${commonText().hint}: ${board.hint}`;
  const note = board.status === "open" ? hint : (props.waitNote ?? hint);
  const problem = props.alert ?? draft.refusal;
  let message: Message = { text: props.prompt };
  if (problem) message = { text: problem, tone: "bad" };
  else if (latest.status !== "open" && (latest === board || movedOn !== board.number))
    message = endingOf(latest, language);

  return (
    <div class={`guess-area ${props.class ?? ""}`} data-length={board.length}>
      <div class="guess-notes">
        {props.extra}
        <MessageLine {...message} />
        {note && <p class={locked ? "guess-hint withheld" : "guess-hint"}>{note}</p>}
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

function endingOf(board: BoardView, language: Language): Message {
  return {
    text: describeEnding(board),
    tone: board.status === "solved" ? "good" : "bad",
    testId: "outcome",
    action: <Meaning word={board.word} language={language} />,
  };
}

/** One announcement and one sound for each marked row and each ending. */
function useBoardReport(board: BoardView): void {
  const row = `${board.number}:${board.rows.length}`;
  useChange(`${row}:${board.status}`, (before) => {
    const added = before.startsWith(`${row}:`) ? undefined : board.rows.at(-1);
    const ended = board.status !== "open";
    if (!added && !ended) return;
    const marks = added && board.status !== "solved" ? `${describeRow(added)}.` : "";
    announce(`${marks} ${ended ? describeEnding(board) : ""}`.trim());
    cue(board.status === "solved" ? "good" : ended ? "bad" : "mark");
  });
}
