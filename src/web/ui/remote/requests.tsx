import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isRefusal } from "../../../core/base/refusal.ts";
import type { Failure } from "../../../protocol/failure.ts";
import { isPassing } from "../../../protocol/failure.ts";
import { Problem } from "./Problem.tsx";

/** One request at a time, with the reason if it is refused. */
export function useRequest(): {
  run<Result extends object>(ask: () => Promise<Result | Failure>): Promise<Result | null>;
  problem: JSX.Element;
} {
  const [failure, setFailure] = useState<Failure | null>(null);
  const busy = useRef(false);
  return {
    async run<Result extends object>(ask: () => Promise<Result | Failure>) {
      if (busy.current) return null;
      busy.current = true;
      const result = await ask();
      busy.current = false;
      setFailure(isRefusal(result) ? (result as Failure) : null);
      return isRefusal(result) ? null : (result as Result);
    },
    problem: <Problem failure={failure} />,
  };
}

/** Asks again and again while the page is in view. The last answer stays through a lost connection. */
export function usePolled<Result extends object>(
  key: string,
  ask: (isFirst: boolean) => Promise<Result | Failure>,
  pauseMs = 2500,
): { value: Result | null; failure: Failure | null; refresh(): void } {
  const [state, setState] = useState<{ value: Result | null; failure: Failure | null }>({
    value: null,
    failure: null,
  });
  const [asked, setAsked] = useState(0);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    const poll = async (first = false): Promise<void> => {
      const result = first || !document.hidden ? await ask(first) : null;
      if (!wanted) return;
      const failure = result && isRefusal(result) ? (result as Failure) : null;
      const passes = !failure || isPassing(failure);
      if (result)
        setState((before) => ({
          failure,
          value: failure ? (passes ? before.value : null) : (result as Result),
        }));
      if (passes) timer = setTimeout(poll, pauseMs);
    };
    void poll(true);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, asked]);
  return { ...state, refresh: () => setAsked((count) => count + 1) };
}
