import type { ComponentChildren, JSX } from "preact";
import { helpText } from "../locales/settings.ts";
import "./help.css";

export function Steps({ steps }: { steps: readonly string[] }): JSX.Element {
  return (
    <ol class="help-steps">
      {steps.map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
  );
}

/** For a game whose rules can be changed. */
export function HelpSteps(props: {
  steps: readonly string[];
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <>
      <Steps steps={props.steps} />
      {props.children}
      <p class="muted">{helpText().houseRules}</p>
    </>
  );
}
