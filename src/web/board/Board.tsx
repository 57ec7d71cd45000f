import type { JSX } from "preact";
import type { BoardView } from "../../core/doedle/board.ts";
import { boardText } from "../i18n/board.ts";
import { describeRow, Tiles } from "../ui/Tiles.tsx";
import type { Draft } from "./use-draft.ts";
import "./board.css";

interface BoardProps {
  board: BoardView;
  rowLimit: number;
  draft: Draft;
}

export function Board({ board, rowLimit, draft }: BoardProps): JSX.Element {
  const text = boardText();
  const { rows, length, status } = board;

  const rowAt = (index: number): JSX.Element => {
    const row = rows[index];
    const current = index === rows.length && status === "open";
    const letters = row?.guess ?? (current ? draft.letters : "");
    const content = row ? describeRow(row) : [...letters].join(" ") || text.empty;
    const waiting = draft.pending ? "pending" : draft.refusal ? "refused" : "";
    const latest = index === rows.length - 1 ? `latest ${status}` : "";
    return (
      <Tiles
        // A new element shakes again when the same row is refused again.
        key={`${index}:${current ? draft.refusals : ""}`}
        class={current ? `current ${waiting}` : latest}
        testId="row"
        label={`${text.row(index + 1)}: ${content}`}
        letters={letters}
        marks={row?.marks}
        length={length}
      />
    );
  };

  return (
    <section
      key={board.number}
      class="board"
      data-testid="board"
      aria-label={`${text.board}, ${text.letters(length)}`}
      style={{ "--columns": length, "--rows": rowLimit }}
    >
      {Array.from({ length: rowLimit }, (_, index) => rowAt(index))}
    </section>
  );
}
