import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/cross-browser/*.test.ts"],
    globalSetup: "test/support/build.ts",
    testTimeout: 180_000,
    hookTimeout: 120_000,
  },
});
