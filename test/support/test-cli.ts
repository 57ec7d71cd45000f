/** The entry point of the test build: the real command line, under a test's conditions. */
import { CONDITIONS } from "./conditions.ts";

const first = process.env[CONDITIONS];
if (first) {
  const { impose } = await import("./impose.ts");
  impose(JSON.parse(first));
  process.on("message", (conditions) => {
    impose(conditions);
    process.send?.("imposed");
  });
  // A test run that is interrupted leaves no server behind.
  process.on("disconnect", () => process.exit(1));
}
await import("../../src/cli/main.ts");
