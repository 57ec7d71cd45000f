import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { codeOf, type Language } from "../../core/languages/language.ts";

/** Of the words in play, which need not be that of the menus. */
export const LettersLanguage = createContext<Language | undefined>(undefined);

export function useLettersLang(): string | undefined {
  const language = useContext(LettersLanguage);
  return language && codeOf(language);
}
