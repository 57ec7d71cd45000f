import type { JSX } from "preact";
import { wheelText } from "../../locales/play.ts";

export function TogetherLink(): JSX.Element {
  return (
    <a class="link" href="/r?game=wheel">
      {wheelText().together}
    </a>
  );
}
