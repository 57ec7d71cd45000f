import { setUp } from "./set-up.js";
import { stopWithNpm } from "./stop-with-npm.js";

stopWithNpm();
setUp();
// The server runs in this very process, so that signals reach it.
process.argv.splice(2, 0, "serve");
await import(new URL("../dist/cli.js", import.meta.url).href);
