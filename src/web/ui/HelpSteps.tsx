import type { ComponentChildren, JSX } from "preact";
import { helpText } from "../locales/settings.ts";
import "./help.css";

export function HelpSteps(props: {
  steps: readonly string[];
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <>
      <ol class="help-steps">
        {props.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {props.children}
      <p class="muted">{helpText().houseRules}</p>
    </>
  );
}
