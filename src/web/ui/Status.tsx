import type { ComponentChildren, JSX } from "preact";
import { formatNumber } from "../locales/format.ts";
import { Icon, type IconName } from "./Icon.tsx";
import "./status.css";

interface CounterProps {
  icon: IconName;
  label: string;
  value: number;
  testId: string;
}

export function Counter({ icon, label, value, testId }: CounterProps): JSX.Element {
  return (
    <span class="pill" role="img" aria-label={`${label}: ${value}`} title={label}>
      <Icon name={icon} />
      <span key={value} class="pill-value" data-testid={testId} data-value={value}>
        {formatNumber(value)}
      </span>
    </span>
  );
}

export interface Message {
  readonly text: string;
  readonly tone?: "good" | "bad" | "news";
  readonly testId?: string;
  readonly action?: ComponentChildren;
}

/** It has a place of its own in the layout, so it never covers a clue. */
export function MessageLine({ text, tone, testId, action }: Message): JSX.Element {
  return (
    <div class="message">
      <span key={text} class={tone} data-testid={testId}>
        {text}
      </span>
      {action}
    </div>
  );
}
