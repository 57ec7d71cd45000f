import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../../core/languages/language.ts";
import { type Commas, type Entry, identityOf, idOf, type Pack } from "../../../core/words/pack.ts";
import type { StoredPack } from "../../data/packs.ts";
import { editText, previewText } from "../../locales/packs.ts";
import { Button } from "../../ui/Button.tsx";
import { Alert } from "../../ui/fields.tsx";
import { CommaQuestion } from "./answers.tsx";
import { type EditProblem, inLanguage, swapSides, withCommas } from "./edits.ts";
import { LanguageSelect } from "./LanguageSelect.tsx";
import { changePack } from "./library.ts";
import { describeProblem } from "./problems.ts";
import { offerUndo } from "./UndoBar.tsx";
import { runJob } from "./use-job.ts";

/** What changes all of a pack's entries at once. None may cost one of them. */
export function PackSettings({ pack }: { pack: StoredPack }): JSX.Element {
  const text = editText();
  const [problem, setProblem] = useState<EditProblem | null>(null);
  const change = async (make: (stored: Pack) => Partial<Pack> | EditProblem): Promise<boolean> => {
    const found = await changePack(pack.id, make);
    setProblem(found);
    return !found;
  };
  const swap = async (): Promise<void> => {
    const hints = pack.entries.flatMap(({ hint }) => hint ?? []);
    const language = await runJob("guessLanguage", [hints]).result.catch(() => pack.language);
    // A swap leaves out the answers that were set by hand, so undoing it takes them from before.
    const before = new Map(pack.entries.map((entry) => [identityOf(entry, pack.language), entry]));
    const restore = (entry: Entry): Entry => before.get(identityOf(entry, pack.language)) ?? entry;
    if (await change(({ entries }) => inLanguage(swapSides(entries), language)))
      offerUndo(
        pack.entries.some(({ answers, commas }) => answers ?? commas)
          ? text.swappedWithout
          : text.swapped,
        async () => {
          await change(({ entries }) => inLanguage(swapSides(entries).map(restore), pack.language));
        },
      );
  };
  const setLanguage = async (language: Language): Promise<void> => {
    const into = (code: Language): Promise<boolean> =>
      change(({ entries }) => inLanguage(entries, code));
    if (await into(language))
      offerUndo(text.languageChanged, async () => void (await into(pack.language)));
  };
  const takeCommas = async (commas: Commas): Promise<void> => {
    const before = new Map(pack.entries.map((entry) => [idOf(entry), entry.commas]));
    if (
      await change(({ entries, language }) => ({ entries: withCommas(entries, language, commas) }))
    )
      offerUndo(text.commasChanged, async () => {
        await change(({ entries }) => ({
          entries: entries.map((entry) => ({ ...entry, commas: before.get(idOf(entry)) })),
        }));
      });
  };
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
