import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../../core/languages/language.ts";
import type { Commas } from "../../../core/words/pack.ts";
import type { StoredPack } from "../../data/packs.ts";
import { editText, previewText } from "../../locales/packs.ts";
import { Button } from "../../ui/Button.tsx";
import { Alert } from "../../ui/fields.tsx";
import { CommaQuestion } from "./answers.tsx";
import {
  type EditProblem,
  inLanguage,
  restoreCommas,
  swapBack,
  swapSides,
  withCommas,
} from "./edits.ts";
import { LanguageSelect } from "./LanguageSelect.tsx";
import { describeProblem } from "./problems.ts";
import { changeUndoably, type Undoable } from "./undoable.ts";
import { runJob } from "./use-job.ts";

/** What changes all of a pack's entries at once. None may cost one of them. */
export function PackSettings({ pack }: { pack: StoredPack }): JSX.Element {
  const text = editText();
  const [problem, setProblem] = useState<EditProblem | null>(null);
  const change = async (undoable: Undoable): Promise<void> =>
    setProblem(await changeUndoably(pack.id, undoable));
  const swap = async (): Promise<void> => {
    const hints = pack.entries.flatMap(({ hint }) => hint ?? []);
    const language = await runJob("guessLanguage", [hints]).result.catch(() => pack.language);
    await change({
      change: ({ entries }) => inLanguage(swapSides(entries), language),
      message: ({ entries }) =>
        entries.some(({ answers, commas }) => answers ?? commas)
          ? text.swappedWithout
          : text.swapped,
      undo: swapBack,
    });
  };
  const setLanguage = (language: Language): Promise<void> =>
    change({
      change: ({ entries }) => inLanguage(entries, language),
      message: () => text.languageChanged,
      undo: ({ entries }, before) => inLanguage(entries, before.language),
    });
  const takeCommas = (commas: Commas): Promise<void> =>
    change({
      change: ({ entries, language }) => ({ entries: withCommas(entries, language, commas) }),
      message: () => text.commasChanged,
      undo: restoreCommas,
    });
  return (
    <div class="fields">
      <LanguageSelect label={previewText().language} value={pack.language} onChange={setLanguage} />
      {pack.entries.some(({ hint }) => hint) && (
        <Button label={previewText().swap} onClick={swap} />
      )}
      <CommaQuestion {...pack} onChoose={takeCommas} />
      {problem && <Alert text={describeProblem(problem)} />}
    </div>
  );
}
