import type { JSX } from "preact";
import { homeText } from "../../locales/home.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { dueToday } from "./decks.ts";

export function PracticeLink(): JSX.Element | null {
  const due = useLoaded("", dueToday);
  if (due.state !== "ready" || !due.value[0]) return null;
  const count = due.value.reduce((sum, pack) => sum + pack.count, 0);
  return (
    <a class="button primary" href={`/practice?pack=${due.value[0].id}`}>
      {homeText().toPractise(count)}
    </a>
  );
}
