import type { JSX } from "preact";
import { commonText } from "../i18n/common.ts";
import { Notice, RetryButton } from "../ui/Notice.tsx";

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

export function WordsMissing(): JSX.Element {
  const text = commonText();
  return (
    <Notice title={text.loadFailed} advice={text.wordsAdvice}>
      <RetryButton />
    </Notice>
  );
}
