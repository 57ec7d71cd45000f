import type { JSX } from "preact";
import type { WordShown } from "../../../../core/games/doedle/board.ts";
import type { Language } from "../../../../core/languages/language.ts";
import { loadDefinition } from "../../../../core/words/files.ts";
import { readWordFile } from "../../../data/word-files.ts";
import { boardText, commonText } from "../../../locales/play.ts";
import { DialogButton } from "../../../ui/Dialog.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";

function Definition({ word }: { word: string }): JSX.Element {
  const loaded = useLoaded(word, () => loadDefinition(readWordFile, word));
  const { loading, loadAdvice } = commonText();
  if (loaded.state !== "ready") return <p>{loaded.state === "failed" ? loadAdvice : loading}</p>;
  return loaded.value ? <p lang="en">{loaded.value}</p> : <p>{boardText().noMeaning}</p>;
}

/** A pack's word has its hint, and an English one the dictionary's entry. */
export function Meaning({
  of,
  language,
}: {
  of: WordShown;
  language: Language;
}): JSX.Element | null {
  if (!of.word || (!of.meaning && language !== "en")) return null;
  return (
    <DialogButton class="link" label={boardText().meaning} title={of.spelling ?? of.word}>
      {of.meaning ? <p dir="auto">{of.meaning}</p> : <Definition word={of.word} />}
    </DialogButton>
  );
}
