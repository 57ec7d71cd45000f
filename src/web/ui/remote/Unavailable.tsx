import type { JSX } from "preact";
import type { Failure } from "../../../protocol/failure.ts";
import { isPassing } from "../../../protocol/failure.ts";
import { HomeLink, Notice, Pending, RetryButton } from "../Notice.tsx";
import { explainFailure } from "./failures.ts";

/** Stands in for what the server has not sent, or will not. */
export function Unavailable({
  title,
  failure,
}: {
  title: string;
  failure: Failure | null;
}): JSX.Element {
  if (!failure) return <Pending state="loading" />;
  return (
    <Notice title={title} advice={explainFailure(failure)}>
      {isPassing(failure) && <RetryButton />}
      <HomeLink />
    </Notice>
  );
}
