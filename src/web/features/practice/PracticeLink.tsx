import type { JSX } from "preact";
import { arrivals } from "../../data/changes.ts";
import { database } from "../../data/database.ts";
import { homeText } from "../../locales/home.ts";
import { Link } from "../../ui/Button.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useToday } from "../../ui/use-today.ts";

export function PracticeLink(): JSX.Element | null {
  const today = useToday();
  const due = useLoaded(`${today}:${arrivals.value}`, async () => {
    // Working it out takes the rules of a game, which most home pages never need.
    const hasDecks = (await database("practice").all()).length > 0;
    return hasDecks ? (await import("./due.ts")).dueOn(today) : [];
  });
  if (due.state !== "ready" || !due.value[0]) return null;
  const count = due.value.reduce((sum, pack) => sum + pack.count, 0);
  return (
    <Link
      label={homeText().toPractise(count)}
      look="primary"
      href={`/practice?pack=${encodeURIComponent(due.value[0].id)}`}
    />
  );
}
