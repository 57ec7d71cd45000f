import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { copyText } from "../locales/results.ts";
import { Button } from "./Button.tsx";
import "./copy-field.css";
import "./fields.css";

/** Plain HTTP has no clipboard API, but the older command still copies a selection there. */
async function copySelected(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

/** Shows a link or a text, and copies it. If it can't, the text is left selected and it says so. */
export function CopyField({ label, value }: { label: string; value: string }): JSX.Element {
  const text = copyText();
  const field = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState<{ value: string; outcome: "copied" | "selected" } | null>(null);
  const lines = value.split("\n").length;
  const copy = async (): Promise<void> => {
    field.current?.select();
    setLast({ value, outcome: (await copySelected(value)) ? "copied" : "selected" });
  };
  return (
    <div class={lines > 1 ? "copy-field tall" : "copy-field"}>
      <textarea
        ref={field}
        class="input"
        aria-label={label}
        readOnly
        rows={Math.min(lines, 9)}
        value={value}
      />
      <Button label={text.copy} aria-label={`${text.copy}: ${label}`} onClick={copy} />
      <small role="status">{last?.value === value && text[last.outcome]}</small>
    </div>
  );
}
