import type { JSX } from "preact";
import { commonText } from "../../locales/play.ts";
import { Link } from "../Button.tsx";
import { Notice, Pending } from "../Notice.tsx";

export function NoPackWords(): JSX.Element {
  const text = commonText();
  return (
    <Notice title={text.packEmpty} advice={text.packEmptyAdvice}>
      <Link label={text.packs} look="primary" href="/packs" />
    </Notice>
  );
}

export function WordsPending({ state }: { state: "loading" | "failed" }): JSX.Element {
  return <Pending state={state} advice={commonText().wordsAdvice} />;
}
