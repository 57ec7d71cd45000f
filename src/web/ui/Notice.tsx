import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { commonText } from "../locales/play.ts";
import { Button, Link } from "./Button.tsx";
import { useAfter } from "./timers.ts";
import { updateApp } from "./update.ts";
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
  return <Link label={commonText().home} href="/" />;
}

export function RetryButton(): JSX.Element {
  return <Button label={commonText().retry} look="primary" onClick={() => location.reload()} />;
}

/** After this long, a wait offers the ways out that a failure does. It may still succeed. */
const PATIENCE_MS = 6000;

/** Stands in for something that is still loading, or that could not be loaded. */
export function Pending(props: { state: "loading" | "failed"; advice?: string }): JSX.Element {
  const text = commonText();
  const slow = useAfter(PATIENCE_MS);
  const waits = props.state === "loading";
  const [outdated, setOutdated] = useState(false);
  // After an upgrade, the files that this page would load are gone.
  useEffect(() => void (waits || updateApp().then(setOutdated)), [waits]);
  if (waits && !slow) return <p class="loading display muted">{text.loading}</p>;
  return (
    <Notice
      title={waits ? text.stillLoading : text.loadFailed}
      advice={outdated ? text.updatedAdvice : (props.advice ?? text.loadAdvice)}
    >
      <RetryButton />
      <HomeLink />
    </Notice>
  );
}
