import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { loadPart } from "../../../data/pack-play.ts";
import { packsText, printText } from "../../../locales/packs.ts";
import { Button } from "../../../ui/Button.tsx";
import { Choice, Switch } from "../../../ui/fields.tsx";
import { Notice, Pending } from "../../../ui/Notice.tsx";
import { NoPackWords } from "../../../ui/page/notices.tsx";
import { Page } from "../../../ui/page/Page.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { ListSheet, TestSheets } from "./sheets.tsx";
import "./print.css";

/** About forty pages. */
const MAX_PRINTED = 1000;
const KINDS = ["list", "test", "sheet"] as const;

/** A pack or a category on paper. */
export function PrintScreen(): JSX.Element {
  const text = printText();
  const id = useLocation().query.pack ?? "";
  const loaded = useLoaded(id, () => loadPart(id));
  const [kind, setKind] = useState<(typeof KINDS)[number]>("list");
  const [dictated, setDictated] = useState(false);
  const [inOrder, setInOrder] = useState(false);
  const content = (): JSX.Element => {
    if (loaded.state !== "ready") return <Pending state={loaded.state} />;
    const pack = loaded.value;
    if (!pack?.entries.length) return <NoPackWords />;
    if (pack.entries.length > MAX_PRINTED)
      return <Notice title={pack.name} advice={text.tooLong(MAX_PRINTED)} />;
    return (
      <div class="stack">
        <section class="card stack print-tools">
          <Choice
            label={text.kind}
            value={kind}
            options={KINDS.map((each) => [each, text.kinds[each]])}
            onChange={setKind}
          />
          {kind !== "list" && <Switch label={text.inOrder} value={inOrder} onChange={setInOrder} />}
          {kind !== "list" && pack.entries.some(({ hint }) => hint) && (
            <Switch
              label={text.dictated}
              note={text.dictatedNote}
              value={dictated}
              onChange={setDictated}
            />
          )}
          <Button label={packsText().print} look="primary" onClick={() => print()} />
        </section>
        {kind === "list" ? (
          <ListSheet pack={pack} />
        ) : (
          <TestSheets pack={pack} dictated={dictated} inOrder={inOrder} withKey={kind === "test"} />
        )}
      </div>
    );
  };
  return (
    <Page title={packsText().print} class="print" back="/packs">
      {content()}
    </Page>
  );
}
