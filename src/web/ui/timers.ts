import { useEffect, useState } from "preact/hooks";

/** Calls back once, so long after `basis` last changed. With null it does not. */
export function useTimeout(
  ms: number | null,
  onDue: () => void,
  basis: readonly unknown[] = [],
): void {
  useEffect(() => {
    const timer = ms === null ? undefined : setTimeout(onDue, ms);
    return () => clearTimeout(timer);
  }, [ms, ...basis]);
}

/** The same, again and again. */
export function useInterval(
  ms: number | null,
  onDue: () => void,
  basis: readonly unknown[] = [],
): void {
  useEffect(() => {
    const timer = ms === null ? undefined : setInterval(onDue, ms);
    return () => clearInterval(timer);
  }, [ms, ...basis]);
}

/** False until the component has been shown for so long. */
export function useAfter(ms: number): boolean {
  const [isDue, setDue] = useState(false);
  useTimeout(ms, () => setDue(true));
  return isDue;
}

/** Follows a flag, but turns on late: time to see a last move before the screen changes. */
export function useDelayed(flag: boolean, delayMs: number): boolean {
  const [late, setLate] = useState(flag);
  useTimeout(flag ? delayMs : 0, () => setLate(flag), [flag]);
  return flag && late;
}
