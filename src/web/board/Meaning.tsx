import type { JSX } from "preact";
import type { Language } from "../../core/letters.ts";
import { loadDefinition } from "../../core/words/files.ts";
import { boardText } from "../i18n/board.ts";
import { commonText } from "../i18n/common.ts";
import { DialogButton } from "../ui/Dialog.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { readWordFile } from "../words/word-files.ts";

function Definition({ word }: { word: string }): JSX.Element {
  const loaded = useLoaded(word, () => loadDefinition(readWordFile, word));
  const { loading, loadAdvice } = commonText();
  if (loaded.state !== "ready") return <p>{loaded.state === "failed" ? loadAdvice : loading}</p>;
  return loaded.value ? <p lang="en">{loaded.value}</p> : <p>{boardText().noMeaning}</p>;
}

/** Only English has definitions. */
export function Meaning(props: { word: string | null; language: Language }): JSX.Element | null {
  if (!props.word || props.language !== "en") return null;
  return (
    <DialogButton class="link" label={boardText().meaning} title={props.word}>
      <Definition word={props.word} />
    </DialogButton>
  );
}
