import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../../core/languages/language.ts";
import { hasKey, isLetter, normalise } from "../../core/languages/letters.ts";

/** A capital letter of the language, or one of these. */
export type Key = "Enter" | "Backspace" | " " | (string & {});

function isInside(target: EventTarget | null, selector: string): target is HTMLElement {
  return target instanceof HTMLElement && target.closest(selector) !== null;
}

function keysIn(event: KeyboardEvent, language: Language): Key[] {
  const { key, target } = event;
  if (isInside(target, "input, textarea, select") || document.querySelector("dialog[open]")) {
    return [];
  }
  // AltGr and Option type letters such as Å; every other modifier makes a shortcut.
  const composes =
    event.getModifierState("AltGraph") || (!event.ctrlKey && /^\P{ASCII}$/u.test(key));
  if (event.metaKey || ((event.ctrlKey || event.altKey) && !composes)) return [];
  if (key === "Backspace") return [key];
  if (key === "Enter" || key === " ") return isInside(target, "button, a") ? [] : [key];
  if (!isLetter(key)) return [];
  return [...normalise(key, language)].filter((letter) => hasKey(letter, language));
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
    const onKeyDown = (event: KeyboardEvent): void => {
      const keys = keysIn(event, language);
      if (keys.length === 0) return;
      event.preventDefault();
      if (event.repeat && event.key !== "Backspace") return;
      blurControl();
      for (const key of keys) handler.current(key);
    };
    const onClick = (event: MouseEvent): void => {
      if (event.detail > 0) queueMicrotask(blurControl);
    };
    addEventListener("keydown", onKeyDown);
    addEventListener("click", onClick);
    return () => {
      removeEventListener("keydown", onKeyDown);
      removeEventListener("click", onClick);
    };
  }, [language]);
}
