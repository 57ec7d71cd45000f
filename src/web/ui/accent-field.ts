import { commonText } from "../locales/play.ts";

/**
 * Firefox and WebKit join a dead key to its letter only in a field that had the focus beforehand.
 * This one cannot be seen, and holds the focus while nothing else wants it. Ordinary keys never reach
 * it, since the game takes them first.
 */
export function openAccentField(onText: (text: string) => void, signal: AbortSignal): void {
  if (signal.aborted || document.querySelector(".accent-field")) return;
  const field = Object.assign(document.createElement("input"), {
    className: "accent-field spoken",
    tabIndex: -1,
    // A phone or tablet keeps its on-screen keyboard down.
    inputMode: "none",
    autocomplete: "off",
    spellcheck: false,
  });
  field.setAttribute("aria-label", commonText().keyboard);
  field.style.position = "fixed";

  const handOver = (): void => {
    const text = field.value;
    field.value = "";
    onText(text);
  };
  // Browsers differ in which of these two comes last.
  field.addEventListener("compositionend", handOver);
  field.addEventListener("input", (event) => (event as InputEvent).isComposing || handOver());
  field.addEventListener("paste", (event) => event.preventDefault());

  const takeIdleFocus = (): void => {
    const isIdle = document.activeElement?.matches("body, h1") && getSelection()?.type !== "Range";
    if (isIdle) field.focus({ preventScroll: true });
  };
  // The wait lets a click or a key finish moving the focus, as when it closes a dialog.
  for (const type of ["click", "keyup"]) {
    addEventListener(type, () => setTimeout(takeIdleFocus), { signal });
  }
  signal.addEventListener("abort", () => field.remove());
  document.body.prepend(field);
  takeIdleFocus();
}
