import type { JSX } from "preact";
import { homeText } from "../../locales/home.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useToday } from "../../ui/use-today.ts";
import { dueOn } from "./decks.ts";

export function PracticeLink(): JSX.Element | null {
  const today = useToday();
  const due = useLoaded(today, () => dueOn(today));
  if (due.state !== "ready" || !due.value[0]) return null;
  const count = due.value.reduce((sum, pack) => sum + pack.count, 0);
  return (
    <a class="button primary" href={`/practice?pack=${due.value[0].id}`}>
      {homeText().toPractise(count)}
    </a>
  );
}
