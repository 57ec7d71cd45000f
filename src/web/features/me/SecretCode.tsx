import type { JSX } from "preact";
import "./secret-code.css";

/** In groups of five, as it is read out and typed. */
export function inGroups(code: string): string {
  return code.replace(/.{5}(?!$)/g, "$& ");
}

export function SecretCode({ code, testId }: { code: string; testId: string }): JSX.Element {
  return (
    <p class="secret-code display" translate={false} data-testid={testId} data-value={code}>
      {inGroups(code)}
    </p>
  );
}
