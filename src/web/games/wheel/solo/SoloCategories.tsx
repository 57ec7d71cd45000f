import type { JSX } from "preact";
import { optionsText } from "../../../locales/settings.ts";
import { Categories } from "../board/Categories.tsx";

export function SoloCategories(props: Omit<Parameters<typeof Categories>[0], "note">): JSX.Element {
  return <Categories {...props} note={optionsText().nextPhrase} />;
}
