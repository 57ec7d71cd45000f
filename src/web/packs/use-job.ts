import { useLayoutEffect, useState } from "preact/hooks";
import type { Loaded } from "../ui/use-loaded.ts";
import type { Jobs } from "./worker.ts";

type Result<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

/** Runs a job off the main thread. A change of input ends it at once and starts another. */
export function useJob<Name extends keyof Jobs>(
  name: Name,
  ...input: Parameters<Jobs[Name]>
): Loaded<Result<Name>> {
  const [loaded, setLoaded] = useState<Loaded<Result<Name>>>({ state: "loading" });
  useLayoutEffect(() => {
    setLoaded({ state: "loading" });
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const finish = (result: Loaded<Result<Name>>): void => {
      worker.terminate();
      setLoaded(result);
    };
    worker.onmessage = ({ data }): void => finish({ state: "ready", value: data });
    worker.onerror = (): void => finish({ state: "failed" });
    worker.postMessage({ name, input });
    return () => worker.terminate();
  }, input);
  return loaded;
}
