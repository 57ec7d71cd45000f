import type { JSX } from "preact";
import { spellRoomText, spellText } from "../../locales/spell.ts";
import { HelpSteps } from "../../ui/HelpSteps.tsx";

export function SpellHelp({ inRoom }: { inRoom?: boolean }): JSX.Element {
  return <HelpSteps steps={(inRoom ? spellRoomText() : spellText()).help} />;
}
