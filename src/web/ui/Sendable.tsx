import type { JSX } from "preact";
import { shareText } from "../locales/results.ts";
import { Button } from "./Button.tsx";
import { CopyField } from "./CopyField.tsx";
import "./sendable.css";

/** Some apps drop the text that a share sheet gives them, so copying always comes first. */
export function Sendable({ label, value }: { label: string; value: string }): JSX.Element {
  const { send } = shareText();
  // Closing the sheet counts as a failure. After any other, the text is still here to copy.
  const share = (): void => void navigator.share({ text: value }).catch(() => undefined);
  return (
    <div class="sendable">
      <CopyField label={label} value={value} />
      {"share" in navigator && (
        <Button label={send} look="link" aria-label={`${send}: ${label}`} onClick={share} />
      )}
    </div>
  );
}
