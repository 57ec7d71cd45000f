import { useLayoutEffect, useState } from "preact/hooks";
import type { Loaded } from "../../ui/use-loaded.ts";
import type { Jobs } from "./worker.ts";

type Result<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

/** Runs a job off the main thread. */
export function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>,
): { result: Promise<Result<Name>>; stop(): void } {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const stop = (): void => worker.terminate();
  const result = new Promise<Result<Name>>((resolve, reject) => {
    worker.onmessage = ({ data }): void => resolve(data);
    worker.onerror = reject;
  });
  worker.postMessage({ name, input });
  return { result: result.finally(stop), stop };
}

/** A change of input ends it at once and starts another. */
export function useJob<Name extends keyof Jobs>(
  name: Name,
  ...input: Parameters<Jobs[Name]>
): Loaded<Result<Name>> {
  const [loaded, setLoaded] = useState<Loaded<Result<Name>>>({ state: "loading" });
  useLayoutEffect(() => {
    setLoaded({ state: "loading" });
    const { result, stop } = runJob(name, input);
    result.then(
      (value) => setLoaded({ state: "ready", value }),
      () => setLoaded({ state: "failed" }),
    );
    return stop;
  }, input);
  return loaded;
}
