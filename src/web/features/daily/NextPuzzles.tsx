import type { JSX } from "preact";
import { endOfDay, localDate } from "../../../core/base/dates.ts";
import { dailyText } from "../../locales/home.ts";
import { useSeconds } from "../../ui/use-seconds.ts";

export function NextPuzzles(): JSX.Element {
  const minutes = Math.ceil(useSeconds(() => endOfDay(localDate(Date.now())) - Date.now()) / 60);
  return <p class="muted">{dailyText().nextIn(Math.floor(minutes / 60), minutes % 60)}</p>;
}
