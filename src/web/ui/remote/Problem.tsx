import type { JSX } from "preact";
import type { Failure } from "../../../protocol/failure.ts";
import { explainFailure } from "./failures.ts";

interface ProblemProps {
  failure: Failure | null;
  /** What has therefore not happened, where the player could think that it has. */
  upshot?: string;
}

export function Problem({ failure, upshot }: ProblemProps): JSX.Element | null {
  return (
    failure && (
      <p class="error" role="alert">
        {upshot && `${upshot} `}
        {explainFailure(failure)}
      </p>
    )
  );
}
