import type { JSX } from "preact";
import type { Settings } from "../../../core/game/rules.ts";

/** How a rule's control and its values are named. */
export interface RuleText {
  readonly label: string;
  readonly note?: string;
  nameOf?(value: unknown): string;
  /** Shown below the control, and to guests as the gist of the match. */
  noteOf?(value: unknown): string;
  /** For a rule whose control is the game's own. */
  Control?(props: {
    value: unknown;
    settings: Settings;
    onChange(value: unknown): void;
  }): JSX.Element | null;
  /** How guests are told of the value. Without it they are told of a switch that is on. */
  factOf?(value: unknown): string;
}

export type RuleTexts = Readonly<Record<string, RuleText>>;
