import { ensurePrograms } from "../../scripts/programs.js";
import { run, setUp } from "../../scripts/set-up.js";

setUp();
ensurePrograms({ postgresql: ["initdb"] });
run("npx", ["tsx", "test/soak/soak.ts", ...process.argv.slice(2)]);
