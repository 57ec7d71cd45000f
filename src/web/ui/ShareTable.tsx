import type { JSX } from "preact";
import { tableText } from "../locales/ladder.ts";
import { statsText } from "../locales/results.ts";
import { matchText } from "../locales/room.ts";
import { DialogButton } from "./Dialog.tsx";
import { Sendable } from "./Sendable.tsx";
import { type SharedTable, tableAsText } from "./table-text.ts";

export function ShareTable(table: SharedTable): JSX.Element {
  const text = tableText();
  const words = { points: statsText().points, andMore: matchText().andMore };
  return (
    <DialogButton label={text.share}>
      <Sendable label={text.text} value={tableAsText(table, words)} />
    </DialogButton>
  );
}
