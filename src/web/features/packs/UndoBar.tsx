import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { packsText } from "../../locales/packs.ts";
import { commonText } from "../../locales/play.ts";
import { announce } from "../../ui/announce.tsx";
import { Button } from "../../ui/Button.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { useChange } from "../../ui/use-change.ts";
import "./undo-bar.css";

interface Step {
  readonly message: string;
  /** May resolve to the reason why it could not be done. */
  readonly undo: () => Promise<string | undefined> | Promise<void> | void;
}

/** Newest last. No timer takes them away, and undoing one uncovers the one before. */
const steps = signal<readonly Step[]>([]);

export function offerUndo(message: string, undo: Step["undo"]): void {
  steps.value = [...steps.peek(), { message, undo }];
  announce(message);
}

export function UndoBar(): JSX.Element | null {
  const text = packsText();
  const bar = useRef<HTMLDivElement>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const step = steps.value.at(-1);
  useChange(step, () => {
    setProblem(null);
    // The button that was pressed is usually gone, and the focus with it.
    if (document.activeElement === document.body) bar.current?.focus({ preventScroll: true });
  });
  if (!step) return null;

  const undo = async (): Promise<void> => {
    const reason = await step.undo();
    if (reason) setProblem(reason);
    else steps.value = steps.peek().filter((other) => other !== step);
    announce(reason ?? text.undone);
  };
  const dismiss = (): void => {
    steps.value = problem ? steps.peek().slice(0, -1) : [];
  };
  return (
    <div ref={bar} class="pack-undo" tabIndex={-1}>
      <p>{problem ?? step.message}</p>
      <Button label={text.undo} onClick={undo} />
      <IconButton icon="close" label={commonText().close} onClick={dismiss} />
    </div>
  );
}
