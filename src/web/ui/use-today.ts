import { useState } from "preact/hooks";
import { type CalendarDate, localDate } from "../../core/base/dates.ts";
import { useInterval } from "./timers.ts";

/** Looks at the clock every second, because a timer set for midnight stops while a device sleeps. */
export function useToday(): CalendarDate {
  const [today, setToday] = useState(() => localDate(Date.now()));
  useInterval(1000, () => setToday(localDate(Date.now())));
  return today;
}
