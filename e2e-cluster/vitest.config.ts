import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["e2e-cluster/*.test.ts"],
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
