import { expect, test } from "vitest";
import { findFaults } from "./check.ts";
import { TABLE } from "./table.ts";

const faultsIn = (files) => findFaults(new Map(Object.entries(files)), TABLE);

test.each([
  ["core/room/a.ts", 'import { doedle } from "../games/doedle/game.ts";'],
  ["core/games/wheel/a.ts", 'import type { Board } from "../doedle/board.ts";'],
  ["core/modes/daily/a.ts", 'export { wheel } from "../../games/wheel/game.ts";'],
  ["core/game/a.ts", 'import { readFileSync } from "node:fs";'],
  ["protocol/a.ts", 'import { WebSocket } from "ws";'],
  ["server/http/a.ts", 'import { matchMaker } from "@colyseus/core";'],
  ["server/rooms/a.ts", 'import { sql } from "kysely";'],
  ["server/a.ts", 'import { doedle } from "../core/games/doedle/game.ts";'],
  ["web/ui/a.tsx", 'const load = () => import("../features/stats/index.ts");'],
  ["web/data/a.ts", 'export * from "../../server/limits.ts";'],
  ["web/games/wheel/a.tsx", 'import "../doedle/board/board.css";'],
  ["web/features/stats/a.tsx", 'import { Disc } from "../../games/wheel/board/Disc.tsx";'],
  ["web/features/home/a.tsx", 'import { post } from "../league/posting.ts";'],
  ["web/features/home/a.tsx", 'import { helper } from "../../../../test/support/until.ts";'],
  ["web/run/a.ts", 'import { thing } from "../kit/thing.ts";'],
])("%s is refused: %s", (file, line) => {
  expect(faultsIn({ [file]: line })).toEqual([expect.stringContaining(`${file} may not import`)]);
});

test.each([
  ["web/features/home/a.tsx", 'import { LeaguePlaces } from "../league/index.ts";'],
  ["web/games/spell/play/a.tsx", 'import { free } from "../free.tsx";'],
  ["server/colyseus/a.ts", 'import { Logger } from "@colyseus/core/Logger";'],
])("%s is allowed: %s", (file, line) => {
  expect(faultsIn({ [file]: line })).toEqual([]);
});

test.each(["core/cinema/a.ts", "web/kit/a.ts"])("%s needs a row first", (file) => {
  expect(faultsIn({ [file]: "" })).toEqual([
    `${file} is in a folder that has no row in the table.`,
  ]);
});

test("features may use each other, but not in a circle", () => {
  const uses = (other) => `import { it } from "../${other}/index.ts";`;
  const chain = { "web/features/a/x.ts": uses("b"), "web/features/b/x.ts": uses("c") };
  expect(faultsIn(chain)).toEqual([]);
  expect(faultsIn({ ...chain, "web/features/c/x.ts": uses("a") })).toEqual([
    "These folders import each other: web/features/a → web/features/b → web/features/c → web/features/a.",
  ]);
});
