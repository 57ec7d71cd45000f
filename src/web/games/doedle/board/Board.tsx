import { computed } from "@preact/signals";
import type { JSX } from "preact";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import { boardText } from "../../../locales/play.ts";
import { columnsOf, describeRow, Tiles } from "../../../ui/Tiles.tsx";
import { describeShape } from "./messages.ts";
import type { Draft } from "./use-draft.ts";
import "./board.css";

interface BoardProps {
  board: BoardView;
  rowLimit: number;
  draft: Draft;
  /** Tells it from the others, if there are several. */
  name?: string;
}

export function Board({ board, rowLimit, draft, name }: BoardProps): JSX.Element {
  const text = boardText();
  const { rows, length, status } = board;

  const rowAt = (index: number): JSX.Element => {
    if (status === "open" && index === rows.length) {
      // With a new key, the row shakes again when it is refused again.
      return <TypedRow key={`typed ${draft.refusals}`} board={board} draft={draft} />;
    }
    const row = rows[index];
    return (
      <Tiles
        key={index}
        class={index === rows.length - 1 ? `latest ${status}` : ""}
        testId="row"
        label={`${text.row(index + 1)}: ${row ? describeRow(row) : text.empty}`}
        letters={row?.guess ?? ""}
        marks={row?.marks}
        length={length}
        shape={board.shape}
      />
    );
  };

  return (
    <section
      key={board.number}
      class="board"
      data-testid="board"
      aria-label={`${name ?? text.board}, ${describeShape(board)}`}
      style={{ "--columns": columnsOf(board), "--rows": rowLimit }}
    >
      {Array.from({ length: rowLimit }, (_, index) => rowAt(index))}
    </section>
  );
}

function TypedRow({ board, draft }: Omit<BoardProps, "rowLimit">): JSX.Element {
  const text = boardText();
  const { letters } = draft;
  const typed = Array.from({ length: board.length }, (_, index) =>
    computed(() => letters.value[index] ?? ""),
  );
  const label = computed(
    () => `${text.row(board.rows.length + 1)}: ${[...letters.value].join(" ") || text.empty}`,
  );
  const waiting = draft.pending ? "pending" : draft.refusal ? "refused" : "";
  return (
    <Tiles
      class={`current ${waiting}`}
      testId="row"
      label={label}
      letters=""
      typed={typed}
      length={board.length}
      shape={board.shape}
    />
  );
}
