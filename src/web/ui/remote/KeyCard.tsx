import type { JSX } from "preact";
import { addKey, keys } from "../../data/keys.ts";
import { teacherText } from "../../locales/homework.ts";
import { CopyField } from "../CopyField.tsx";
import { DialogButton } from "../Dialog.tsx";
import { QrCode } from "../QrCode.tsx";
import { useSite } from "./use-site.ts";

/** Keys come in a link's fragment, which no server sees, and are taken out of the address at once. */
export function takeKeys(): void {
  const carried = /^#key=(.+)/.exec(location.hash)?.[1]?.match(/[0-9a-f]{32}/g);
  for (const key of carried ?? []) addKey(key);
  if (carried) history.replaceState(null, "", location.pathname);
}

/** Carries this browser's homework and leagues to another device. */
export function KeyCard({ route, note }: { route: string; note: string }): JSX.Element {
  const text = teacherText();
  const link = `${useSite().origin}${route}#key=${keys().join(".")}`;
  return (
    <section class="card stack">
      <h2>{text.keepKey}</h2>
      <p>{note}</p>
      <DialogButton label={text.showKey}>
        <p>{text.keyWarning}</p>
        <QrCode link={link} />
        <CopyField label={text.keyLink} value={link} />
      </DialogButton>
    </section>
  );
}
