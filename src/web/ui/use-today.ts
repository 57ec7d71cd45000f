import { useEffect, useState } from "preact/hooks";
import { type CalendarDate, localDate } from "../../core/daily/dates.ts";

/** Looks at the clock every second, because a timer set for midnight stops while a device sleeps. */
export function useToday(): CalendarDate {
  const [today, setToday] = useState(() => localDate(Date.now()));
  useEffect(() => {
    const timer = setInterval(() => setToday(localDate(Date.now())), 1000);
    return () => clearInterval(timer);
  }, []);
  return today;
}
