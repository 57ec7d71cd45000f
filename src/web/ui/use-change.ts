import { useLayoutEffect, useRef } from "preact/hooks";

/** Calls back when a value changes, but not for the one that it starts with. */
export function useChange<Value>(value: Value, onChange: (before: Value) => void): void {
  const last = useRef(value);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = value;
    if (before !== value) onChange(before);
  }, [value]);
}
