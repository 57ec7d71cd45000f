import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../../core/languages/language.ts";
import { hasKey, isLetter, keysOf, normalise } from "../../core/languages/letters.ts";

/** A capital letter of the language, or one of these. */
export type Key = "Enter" | "Backspace" | " " | (string & {});

function isInside(target: EventTarget | null, selector: string): target is HTMLElement {
  return target instanceof HTMLElement && target.closest(selector) !== null;
}

export function isForGame({ target }: Event): boolean {
  const inField = isInside(target, "input:not(.accent-field), textarea, select");
  return !inField && !document.querySelector("dialog[open]");
}

function lettersIn(text: string, language: Language): Key[] {
  return [...normalise(text, language)].filter((letter) => hasKey(letter, language));
}

function keysIn(event: KeyboardEvent, language: Language): Key[] {
  const { key, target } = event;
  if (!isForGame(event)) return [];
  // AltGr and Option type letters such as Å; every other modifier makes a shortcut.
  const composes =
    event.getModifierState("AltGraph") || (!event.ctrlKey && /^\P{ASCII}$/u.test(key));
  if (event.metaKey || ((event.ctrlKey || event.altKey) && !composes)) return [];
  if (key === "Backspace") return [key];
  if (key === "Enter" || key === " ") return isInside(target, "button, a") ? [] : [key];
  return isLetter(key) ? lettersIn(key, language) : [];
}

function blurControl(): void {
  const focused = document.activeElement;
  if (isInside(focused, "button, a") && !focused.closest("dialog")) focused.blur();
}

/**
 * Listens to the physical keyboard. A control that the player tabbed to keeps Enter and Space; one
 * that was only clicked, or that the player has typed past, gives them back to the game.
 */
export function useKeys(language: Language, onKey: (key: Key) => void): void {
  const handler = useRef(onKey);
  handler.current = onKey;
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const press = (keys: Key[]): void => {
      blurControl();
      for (const key of keys) handler.current(key);
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const keys = keysIn(event, language);
      if (keys.length === 0) return;
      event.preventDefault();
      if (!event.repeat || event.key === "Backspace") press(keys);
    };
    const onClick = (event: MouseEvent): void => {
      if (event.detail > 0) queueMicrotask(blurControl);
    };
    addEventListener("keydown", onKeyDown, { signal });
    addEventListener("click", onClick, { signal });
    // Where no key has an accent, the bare letter that follows a dead key is the right one.
    if (/[^A-Z]/.test(keysOf(language).join(""))) {
      import("./dead-keys.ts").then(
        ({ followDeadKeys }) => followDeadKeys((text) => press(lettersIn(text, language)), signal),
        console.error,
      );
    }
    return () => listening.abort();
  }, [language]);
}
