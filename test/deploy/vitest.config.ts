import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/deploy/*.test.ts"], testTimeout: 120_000, hookTimeout: 600_000 },
});
