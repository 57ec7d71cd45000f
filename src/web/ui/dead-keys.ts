import { isLetter } from "../../core/languages/letters.ts";
import { local } from "../data/local.ts";
import { openAccentField } from "./accent-field.ts";
import { isForGame } from "./use-keys.ts";

const MODIFIER = /^(Shift|Alt|AltGraph|CapsLock|Control)$/;

/**
 * Reports what is typed with a dead key, whose letter `keydown` gives bare. Chromium has the whole
 * letter in `keypress`. Other browsers need a field, which a screen reader would announce, so only
 * those get one that have been seen to need it.
 */
export function followDeadKeys(onText: (text: string) => void, signal: AbortSignal): void {
  let lastKey = "";
  let awaited: "nothing" | "accent" | "letter" = "nothing";

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, metaKey, ctrlKey, altKey } = event;
    const isShortcut = metaKey || (ctrlKey && !altKey);
    // Some systems give the whole letter at once, and the game takes that as any other.
    const isBare = isLetter(key) && key === key.normalize("NFD");
    const followsDeadKey = lastKey === "Dead" && isBare && !isShortcut && isForGame(event);
    awaited = followsDeadKey ? "accent" : "nothing";
    if (!MODIFIER.test(key)) lastKey = key;
    // Safari marks the key that ends a composition by this code alone.
    const isComposing = event.isComposing || event.keyCode === 229;
    // The game must not take these keys, or the browser would make no text of them.
    if (followsDeadKey || (isComposing && isForGame(event))) event.stopPropagation();
  };

  const onKeyPress = (event: KeyboardEvent): void => {
    if (awaited === "nothing") return;
    event.preventDefault();
    const isAccentLost = awaited === "accent" && /^[a-z]$/i.test(event.key);
    // An accent that does not fit its letter comes by itself, and the letter after it.
    awaited = "letter";
    // The bare letter could cost a life, so nothing is typed and the player tries once more.
    onText(isAccentLost ? "" : event.key);
    if (!isAccentLost) return;
    local("drops-accents").put(true);
    openAccentField(onText, signal);
  };

  addEventListener("keydown", onKeyDown, { capture: true, signal });
  addEventListener("keypress", onKeyPress, { signal });
  if (local("drops-accents").get()) openAccentField(onText, signal);
}
