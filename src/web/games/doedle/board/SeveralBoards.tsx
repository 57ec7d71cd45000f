import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { countSolved } from "../../../../core/game/run.ts";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import { bestMarks } from "../../../../core/games/doedle/marks.ts";
import { commonText } from "../../../locales/play.ts";
import { severalText } from "../../../locales/results.ts";
import { announce } from "../../../ui/announce.tsx";
import { cue } from "../../../ui/cues.ts";
import { Keyboard } from "../../../ui/Keyboard.tsx";
import { type Message, MessageLine } from "../../../ui/Status.tsx";
import { describeRow } from "../../../ui/Tiles.tsx";
import { useChange } from "../../../ui/use-change.ts";
import type { Key } from "../../../ui/use-keys.ts";
import { Board } from "./Board.tsx";
import type { GuessAreaProps } from "./GuessArea.tsx";
import { SkipButton } from "./SkipButton.tsx";
import { useTyping } from "./use-typing.ts";
import "./several-boards.css";

interface SeveralBoardsProps extends Omit<GuessAreaProps, "board" | "previous"> {
  /** All of the run's. The last `count` are in play. */
  boards: readonly BoardView[];
  count: number;
}

/** A set of boards as typing sees it: the one with the most rows, under the number of the last. */
function asOne(set: readonly BoardView[]): BoardView {
  const longest = set.reduce((most, board) =>
    board.rows.length > most.rows.length ? board : most,
  );
  const status = set.find((board) => board.status !== "solved")?.status ?? "solved";
  return { ...longest, status, number: set.at(-1)?.number ?? 0 };
}

/** What the last guess did on each board that took it. */
function describeGuess(set: readonly BoardView[]): string {
  const text = severalText();
  const { rows } = asOne(set);
  const lines = set.flatMap((board, index) => {
    const row = board.rows[rows.length - 1];
    if (!row) return [];
    const marks = board.status === "solved" ? text.found : describeRow({ ...row, guess: "" });
    return `${text.board(index + 1)}: ${marks}.`;
  });
  return [rows.at(-1)?.guess, ...lines].join(" ");
}

export function SeveralBoards(props: SeveralBoardsProps): JSX.Element {
  const text = severalText();
  const { language, boards, count } = props;
  const [set, before] = [boards.slice(-count), boards.slice(-2 * count, -count)];
  const lead = asOne(set);

  const previous = before.length > 0 ? asOne(before) : null;
  const { draft, latest, shown, ending, stopped, onKey } = useTyping(lead, previous, props);
  const setOf = (one: BoardView): readonly BoardView[] => (one === lead ? set : before);
  const tally = text.tally(countSolved(setOf(latest)), count);

  useChange(`${latest.number}:${latest.rows.length}:${latest.status}`, () => {
    const isOver = latest.status !== "open";
    const hasFound = setOf(latest).some(
      ({ status, rows }) => status === "solved" && rows.length === latest.rows.length,
    );
    announce(`${describeGuess(setOf(latest))} ${isOver || hasFound ? tally : ""}`.trim());
    cue(hasFound ? "good" : isOver ? "bad" : "mark");
  });

  const inView = setOf(shown);
  const known = useMemo(
    () => inView.map(({ rows, status }) => (status === "solved" ? null : bestMarks(rows))),
    [shown.number, shown.rows.length],
  );
  const marksOf = (key: Key): [JSX.Element, string] | null => {
    const marks = known.map((board) => board?.get(key));
    if (!marks.some(Boolean)) return null;
    const said = marks.flatMap((mark, index) =>
      mark ? `${text.board(index + 1)} ${commonText().marks[mark]}` : [],
    );
    const cells = marks.map((mark, index) => <i key={index} data-mark={mark} />);
    return [
      <span key="marks" class="key-marks">
        {cells}
      </span>,
      said.join(", "),
    ];
  };

  let message: Message = { text: props.prompt };
  if (draft.refusal) message = { text: draft.refusal, tone: "bad" };
  else if (ending)
    message = { text: tally, tone: ending.status === "solved" ? "good" : "bad", testId: "outcome" };
  const skip = props.onSkip && !stopped && <SkipButton onClick={props.onSkip} />;
  return (
    <div class="guess-area several" style={{ "--boards": count }}>
      <div class="guess-notes">
        {props.extra}
        <MessageLine action={skip} {...message} />
      </div>
      <div class="several-boards">
        {inView.map((board, index) => (
          <div key={board.number} class={`board-box ${board.status}`}>
            <Board
              name={`${text.board(index + 1)}${board.status === "solved" ? `, ${text.found}` : ""}`}
              board={board}
              rowLimit={props.rowLimit}
              draft={draft}
            />
          </div>
        ))}
      </div>
      <Keyboard
        editing
        language={language}
        marksOf={marksOf}
        isDisabled={() => stopped}
        onKey={onKey}
      />
    </div>
  );
}
