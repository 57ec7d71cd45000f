import type { JSX } from "preact";
import { localDate } from "../../../core/base/dates.ts";
import { languageName } from "../../../core/languages/language.ts";
import { planPractice } from "../../../core/modes/practice.ts";
import { database } from "../../data/database.ts";
import { practiceGameOf } from "../../data/pack-rules.ts";
import type { StoredPack } from "../../data/packs.ts";
import { practiceText } from "../../locales/homework.ts";
import { locale } from "../../locales/locale.ts";
import { packsText } from "../../locales/packs.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { DialogButton } from "../../ui/Dialog.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { dropDrafts } from "./drafts.ts";
import { Games } from "./Games.tsx";
import { deletePack, restorePack, unsavedIds } from "./library.ts";
import { ExportFiles, ShareLink } from "./sharing.tsx";
import { offerUndo } from "./UndoBar.tsx";
import "./pack-card.css";

const PAINTS = ["sun", "mint", "peach", "sky", "lilac"];

interface PackCardProps {
  pack: StoredPack;
  /** On the pack's own page, this takes the place of the links to edit and delete it. */
  editor?: JSX.Element;
}

export function PackCard({ pack, editor }: PackCardProps): JSX.Element {
  const text = packsText();
  const paint = PAINTS[pack.id.charCodeAt(0) % PAINTS.length];
  const remove = async (): Promise<void> => {
    const deleted = await deletePack(pack.id);
    if (!deleted) return;
    const restoreDrafts = dropDrafts(pack.id);
    offerUndo(text.deleted(deleted.name), async () => {
      restoreDrafts();
      await restorePack(deleted);
    });
  };
  return (
    <article class="card stack pack-card" aria-label={pack.name}>
      <header>
        <span class="pack-initial" style={{ "--paint": `var(--${paint})` }} aria-hidden="true">
          {/[\p{L}\p{N}]/u.exec(pack.name)?.[0] ?? "?"}
        </span>
        <div>
          <h2>
            <bdi>{pack.name}</bdi>
          </h2>
          <p class="muted">{`${text.entries(pack.entries.length)} · ${languageName(pack.language, locale.value)}`}</p>
        </div>
      </header>
      {unsavedIds.value.includes(pack.id) && (
        <p class="pack-warning" role="alert">
          {text.notSaved}
        </p>
      )}
      <Games entries={pack.entries} language={pack.language} id={pack.id} />
      <Known pack={pack} />
      {editor}
      <footer>
        {!editor && <Link label={text.edit} look="link" href={`/packs?edit=${pack.id}`} />}
        <DialogButton class="link" label={text.share} title={text.shareTitle}>
          <ShareLink pack={pack} />
        </DialogButton>
        <DialogButton class="link" label={text.export}>
          <ExportFiles pack={pack} />
        </DialogButton>
        {!editor && <Button label={text.delete} look="link" onClick={remove} />}
      </footer>
    </article>
  );
}

function Known({ pack }: { pack: StoredPack }): JSX.Element | null {
  const plan = useLoaded(`${pack.updatedAt}`, async () => {
    const deck = await database("practice").get(pack.id);
    return deck && planPractice(practiceGameOf(pack.id), pack, deck, localDate(Date.now()));
  });
  if (plan.state !== "ready" || !plan.value) return null;
  const { known, words } = plan.value;
  return (
    <label class="field">
      {practiceText().known(known, words)}
      <progress value={known} max={words} />
    </label>
  );
}
