import type { ComponentType } from "preact";

/** This table of files is large, so free play, which App.tsx names itself, loads without it. */
export const SCREEN_FILES = import.meta.glob<Record<string, ComponentType<{ game?: string }>>>([
  "../features/**/*Screen.tsx",
  "!../features/free/*",
]);
