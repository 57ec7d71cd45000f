import type { ComponentType, JSX } from "preact";
import { loadTexts } from "../locales/areas.ts";
import { Pending } from "./Notice.tsx";
import { useLoaded } from "./use-loaded.ts";

/** A component whose code and texts are fetched when it is first shown. `quietly`, nothing stands in for it meanwhile. */
export function deferred<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { quietly = false } = {},
): (props: Props) => JSX.Element {
  let Known: ComponentType<Props> | undefined;
  return function Deferred(props) {
    const loaded = useLoaded("", async () => {
      const component = await load();
      await loadTexts();
      return component;
    });
    // A second load may give another function, for which the page would be drawn afresh.
    Known ??= loaded.value;
    if (Known) return <Known {...props} />;
    // biome-ignore lint/complexity/noUselessFragments: it has to be an element
    if (quietly && loaded.state === "loading") return <></>;
    return <Pending state={loaded.state === "failed" ? "failed" : "loading"} />;
  };
}
