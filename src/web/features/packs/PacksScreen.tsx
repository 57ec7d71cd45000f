import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { MAX_FILE_BYTES } from "../../../packs/limits.ts";
import { useListener } from "../../ui/use-listener.ts";
import { LinkImport, ListImport } from "./imports.tsx";
import { loadLibrary } from "./library.ts";
import { PackEditor } from "./PackEditor.tsx";
import { PackList } from "./PackList.tsx";
import type { PendingList } from "./pending.ts";
import { bytesOf, keepPending, loadPending } from "./pending.ts";
import "./packs.css";

/** `?new` previews a list, `?edit=ID` edits a pack, and a fragment holds a shared one. */
export function PacksScreen(): JSX.Element {
  const { url, query, route } = useLocation();
  const [pending, setPending] = useState<PendingList | null>(null);
  const keep = (next: PendingList | null): void => {
    setPending(next);
    keepPending(next);
  };
  const { hash } = location;
  const open = async (given: File | string): Promise<void> => {
    if (typeof given === "string") keep({ list: given, fileName: "", options: {} });
    else {
      // A copy, since the file may change or move. One byte too many is enough to refuse it.
      const list = await bytesOf(given.slice(0, MAX_FILE_BYTES + 1));
      keep({ list, fileName: given.name, options: {} });
    }
    route("/packs?new", "new" in query);
  };

  useEffect(() => {
    void loadLibrary();
    if ("new" in query) void loadPending().then((kept) => setPending((now) => now ?? kept ?? null));
  }, []);
  // The router leaves out the fragment unless it is told, and would then miss a change of it.
  const follow = (): void => void (location.hash && route(`/packs${location.hash}`, true));
  useLayoutEffect(() => {
    scrollTo(0, 0);
    follow();
  }, [url]);
  useListener(["hashchange"], follow);
  // The whole window takes a file, since the browser would leave the page for one that missed.
  useListener(["dragover", "drop"], (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) void open(file);
  });
  const done = (): void => {
    keep(null);
    route("/packs", true);
  };
  if (hash) return <LinkImport key={hash} fragment={hash} onDone={done} />;
  if (query.edit) return <PackEditor key={query.edit} id={query.edit} />;
  if ("new" in query && pending) {
    return <ListImport key={pending.list} pending={pending} onChange={keep} onDone={done} />;
  }
  return <PackList onOpen={open} />;
}
