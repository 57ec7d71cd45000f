import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const SERVER = "src/{server,cli,protocol}/**/*.test.ts";

export default defineConfig({
  test: {
    chaiConfig: { truncateThreshold: 300 },
    // Server tests spend part of their time waiting, so one more than the cores keeps those busy.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: "server", include: [SERVER], globalSetup: "test/support/build.ts" },
      },
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{src,scripts}/**/*.test.ts"],
          exclude: [SERVER],
          // Loading the same modules for each file took longer than most files' tests.
          isolate: false,
        },
      },
    ],
  },
});
