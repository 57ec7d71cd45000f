import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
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

  const rowAt = (index: number, letters: string, state: string, key = `${index}`): JSX.Element => {
    const row = rows[index];
    const content = row ? describeRow(row) : [...letters].join(" ") || text.empty;
    return (
      <Tiles
        key={key}
        class={state}
        testId="row"
        label={`${text.row(index + 1)}: ${content}`}
        letters={letters}
        marks={row?.marks}
        length={length}
      />
    );
  };

  // A key press draws the row being typed, and no other.
  const settled = useMemo(
    () =>
      Array.from({ length: rowLimit }, (_, index) =>
        rowAt(index, rows[index]?.guess ?? "", index === rows.length - 1 ? `latest ${status}` : ""),
      ),
    [board, text],
  );
  const waiting = draft.pending ? "pending" : draft.refusal ? "refused" : "";
  // With a new key, the row shakes again when it is refused again.
  const typed = rowAt(rows.length, draft.letters, `current ${waiting}`, `typed ${draft.refusals}`);

  return (
    <section
      key={board.number}
      class="board"
      data-testid="board"
      aria-label={`${text.board}, ${text.letters(length)}`}
      style={{ "--columns": length, "--rows": rowLimit }}
    >
      {status === "open" ? settled.with(rows.length, typed) : settled}
    </section>
  );
}
