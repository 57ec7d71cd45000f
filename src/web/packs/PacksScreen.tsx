import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { LinkImport, ListImport } from "./imports.tsx";
import { loadLibrary } from "./library.ts";
import { PackEditor } from "./PackEditor.tsx";
import { PackList } from "./PackList.tsx";
import "./packs.css";

/** `?new` previews a list, `?edit=ID` edits a pack, and a fragment holds a shared one. */
export function PacksScreen(): JSX.Element {
  const { url, query, route } = useLocation();
  const [list, setList] = useState<File | string | null>(null);
  const { hash } = location;
  const open = (list: File | string): void => {
    setList(list);
    route("/packs?new", "new" in query);
  };

  useEffect(() => void loadLibrary(), []);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    // The router leaves out the fragment unless it is told, and would then miss a change of it.
    const follow = (): void => {
      if (location.hash) route(`/packs${location.hash}`, true);
    };
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [url]);
  useFileDrop(open);

  const done = (): void => {
    setList(null);
    route("/packs", true);
  };
  if (hash) return <LinkImport key={hash} fragment={hash} onDone={done} />;
  if (query.edit) return <PackEditor key={query.edit} id={query.edit} />;
  if ("new" in query && list !== null) {
    return <ListImport key={list} list={list} onDone={done} />;
  }
  return <PackList onOpen={open} />;
}

/** The whole window takes a file, since the browser would leave the page for one that missed. */
function useFileDrop(onFile: (file: File) => void): void {
  useLayoutEffect(() => {
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) onFile(file);
    };
    addEventListener("dragover", take);
    addEventListener("drop", take);
    return () => {
      removeEventListener("dragover", take);
      removeEventListener("drop", take);
    };
  }, [onFile]);
}
