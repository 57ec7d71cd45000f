import { useEffect, useState } from "preact/hooks";

/** Follows a flag, but turns on late: time to see a last move before the screen changes. */
export function useDelayed(flag: boolean, delayMs: number): boolean {
  const [late, setLate] = useState(flag);
  useEffect(() => {
    const timer = setTimeout(() => setLate(flag), flag ? delayMs : 0);
    return () => clearTimeout(timer);
  }, [flag, delayMs]);
  return flag && late;
}
