import { useLayoutEffect } from "preact/hooks";

/** Listens to the window for as long as the component is shown. */
export function useListener<Type extends keyof WindowEventMap>(
  types: readonly Type[],
  listener: (event: WindowEventMap[Type]) => void,
): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of types) addEventListener(type, listener, listening);
    return () => listening.abort();
  });
}
