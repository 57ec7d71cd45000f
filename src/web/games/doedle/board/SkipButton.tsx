import type { JSX } from "preact";
import { boardText } from "../../../locales/play.ts";

export function SkipButton({ onClick }: { onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="link" onClick={onClick}>
      {boardText().skip}
    </button>
  );
}
