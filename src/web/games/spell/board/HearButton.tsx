import type { JSX } from "preact";
import { spellText } from "../../../locales/spell.ts";
import { Icon } from "../../../ui/Icon.tsx";
import type { Voice } from "../voice.ts";

const SPEAKER = "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12";

/** A press on it leaves the focus in the field, so that a phone's keyboard stays up. */
export const keepFocus = { onMouseDown: (event: Event) => event.preventDefault() };

/** With a `label` it is just its icon. Without a voice it is not there. */
export function HearButton({
  voice: { say },
  speech,
  label,
}: {
  voice: Voice;
  speech: readonly string[] | undefined;
  label?: string;
}): JSX.Element | null {
  if (!say || !speech) return null;
  return (
    <button
      type="button"
      class={label ? "icon-button" : "button"}
      aria-label={label}
      onClick={() => say(speech)}
      {...keepFocus}
    >
      <Icon name="speaker" path={SPEAKER} />
      {!label && spellText().hear}
    </button>
  );
}
