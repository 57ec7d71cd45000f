import { effect, signal } from "@preact/signals";
import { guardUnsaved } from "../../data/unsaved.ts";
import { unsavedIds } from "./library.ts";

/** What has been typed but not saved. It outlives the screen, and is there again on return. */
const drafts = signal<Readonly<Record<string, unknown>>>({});
guardUnsaved(() => Object.keys(drafts.peek()).length > 0);

type Draft<Value> = readonly [value: Value | undefined, set: (value?: Value) => void];

/** Setting nothing drops the draft. */
export function draft<Value>(key: string): Draft<Value> {
  const set = (value?: Value): void => {
    const { [key]: _, ...others } = drafts.peek();
    drafts.value = value === undefined ? others : { ...others, [key]: value };
  };
  return [drafts.value[key] as Value | undefined, set];
}

/** Drops the drafts whose keys begin with a pack's id. Returns a function that puts them back. */
export function dropDrafts(id: string): () => void {
  const all = Object.entries(drafts.peek());
  const own = all.filter(([key]) => key.startsWith(id));
  drafts.value = Object.fromEntries(all.filter((item) => !own.includes(item)));
  return () => {
    drafts.value = { ...drafts.peek(), ...Object.fromEntries(own) };
  };
}

// The browser asks before it closes or reloads a page that holds something unsaved.
effect(() => {
  if (Object.keys(drafts.value).length + unsavedIds.value.length === 0) return;
  const ask = (event: Event): void => event.preventDefault();
  addEventListener("beforeunload", ask);
  return () => removeEventListener("beforeunload", ask);
});
