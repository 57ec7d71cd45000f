import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Pack } from "../../../core/words/pack.ts";
import type { StoredPack } from "../../data/packs.ts";
import { editText, previewText } from "../../locales/packs.ts";
import { Button } from "../../ui/Button.tsx";
import { Alert } from "../../ui/fields.tsx";
import { type EditProblem, inLanguage, swapSides } from "./edits.ts";
import { LanguageSelect } from "./LanguageSelect.tsx";
import { changePack } from "./library.ts";
import { describeProblem } from "./problems.ts";
import { offerUndo } from "./UndoBar.tsx";
import { runJob } from "./use-job.ts";

/** What changes all of a pack's entries at once. Neither may cost one of them. */
export function PackSettings({ pack }: { pack: StoredPack }): JSX.Element {
  const text = editText();
  const [problem, setProblem] = useState<EditProblem | null>(null);
  const change = async (make: (stored: Pack) => Partial<Pack> | EditProblem): Promise<boolean> => {
    const found = await changePack(pack.id, make);
    setProblem(found);
    return !found;
  };
  const swapInto = (language: string): Promise<boolean> =>
    change(({ entries }) => inLanguage(swapSides(entries), language));
  const swap = async (): Promise<void> => {
    const hints = pack.entries.flatMap(({ hint }) => hint ?? []);
    const language = await runJob("guessLanguage", [hints]).result.catch(() => pack.language);
    if (await swapInto(language))
      offerUndo(text.swapped, async () => void (await swapInto(pack.language)));
  };
  return (
    <div class="fields">
      <LanguageSelect
        value={pack.language}
        onChange={(language) => change(({ entries }) => inLanguage(entries, language))}
      />
      {pack.entries.some(({ hint }) => hint) && (
        <Button label={previewText().swap} onClick={swap} />
      )}
      {problem && <Alert text={describeProblem(problem)} />}
    </div>
  );
}
