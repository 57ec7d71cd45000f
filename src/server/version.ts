import { createRequire } from "node:module";

export const PACKAGE: { version: string; description: string } = createRequire(import.meta.url)(
  "doedle/package.json",
);
