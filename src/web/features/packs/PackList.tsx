import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { packsText } from "../../locales/packs.ts";
import { commonText } from "../../locales/play.ts";
import { Button } from "../../ui/Button.tsx";
import { Pending } from "../../ui/Notice.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { Tiles } from "../../ui/Tiles.tsx";
import { library } from "./library.ts";
import { NewPack } from "./NewPack.tsx";
import { PackCard } from "./PackCard.tsx";
import { UndoBar } from "./UndoBar.tsx";
import "./pack-list.css";

export function PackList({ onOpen }: { onOpen: (list: File | string) => void }): JSX.Element {
  const text = packsText();
  const field = useRef<HTMLTextAreaElement>(null);
  const all = library.value;
  return (
    <Page title={commonText().packs} class="packs">
      {all ? (
        <div class="pack-columns pack-list">
          {all.length > 0 ? (
            <div class="stack">
              <Button
                label={text.newPack}
                look="pack-jump"
                onClick={() => field.current?.focus()}
              />
              {all.map((pack) => (
                <PackCard key={pack.id} pack={pack} />
              ))}
            </div>
          ) : (
            <section class="pack-welcome stack">
              <div aria-hidden="true">
                <Tiles letters={text.emblem} />
              </div>
              <h2>{text.welcome}</h2>
              <p class="muted">{text.welcomeAdvice}</p>
            </section>
          )}
          <NewPack field={field} onOpen={onOpen} />
        </div>
      ) : (
        <Pending state="loading" />
      )}
      <UndoBar />
    </Page>
  );
}
