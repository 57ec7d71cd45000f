import type { ComponentChildren, JSX } from "preact";
import { commonText } from "../i18n/common.ts";
import "./notice.css";

interface NoticeProps {
  title: string;
  advice: string;
  /** The buttons or links that lead on from here. */
  children?: ComponentChildren;
}

/** An empty, waiting or failed state. It always says what to do next. */
export function Notice({ title, advice, children }: NoticeProps): JSX.Element {
  return (
    <section class="notice card stack">
      <h2>{title}</h2>
      <p role="status">{advice}</p>
      {children && <div class="actions">{children}</div>}
    </section>
  );
}

export function HomeLink(): JSX.Element {
  return (
    <a class="button" href="/">
      {commonText().home}
    </a>
  );
}

export function RetryButton(): JSX.Element {
  return (
    <button type="button" class="button primary" onClick={() => location.reload()}>
      {commonText().retry}
    </button>
  );
}

/** Stands in for something that is still loading, or that could not be loaded. */
export function Pending({ state }: { state: "loading" | "failed" }): JSX.Element {
  const text = commonText();
  if (state === "loading") return <p class="loading display muted">{text.loading}</p>;
  return (
    <Notice title={text.loadFailed} advice={text.loadAdvice}>
      <RetryButton />
      <HomeLink />
    </Notice>
  );
}
