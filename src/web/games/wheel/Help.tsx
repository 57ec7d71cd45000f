import type { JSX } from "preact";
import { helpText } from "../../locales/settings.ts";
import { HelpSteps } from "../../ui/HelpSteps.tsx";

export function WheelHelp({ topic = "wheel" }: { topic?: "wheel" | "wheelRoom" }): JSX.Element {
  return <HelpSteps steps={helpText()[topic]} />;
}
