import { useEffect, useState } from "preact/hooks";

export type Loaded<Value> =
  | { readonly state: "loading" | "failed"; readonly value?: undefined }
  | { readonly state: "ready"; readonly value: Value };

/** Runs `load`, and again whenever the key changes. The last result stays until the next is in. */
export function useLoaded<Value>(key: string, load: () => Promise<Value>): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({ state: "loading" });
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ state: "ready", value }),
      (error) => {
        console.error(error);
        if (wanted) setLoaded({ state: "failed" });
      },
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded;
}
