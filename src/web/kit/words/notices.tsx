import type { JSX } from "preact";
import { commonText } from "../../locales/play.ts";
import { Notice, Pending } from "../../ui/Notice.tsx";

export function NoPackWords(): JSX.Element {
  const text = commonText();
  return (
    <Notice title={text.packEmpty} advice={text.packEmptyAdvice}>
      <a class="button primary" href="/packs">
        {text.packs}
      </a>
    </Notice>
  );
}

export function WordsPending({ state }: { state: "loading" | "failed" }): JSX.Element {
  return <Pending state={state} advice={commonText().wordsAdvice} />;
}
