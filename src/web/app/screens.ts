import type { ComponentType } from "preact";

/** This table of files is large, so the solo games, which App.tsx names itself, load without it. */
export const SCREEN_FILES = import.meta.glob<Record<string, ComponentType>>(
  "../screens/*/*Screen.tsx",
);
