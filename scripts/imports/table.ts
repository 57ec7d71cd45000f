/**
 * What each folder of `src` may import: other folders, and packages. Anything else is refused.
 *
 * A file belongs to the row with the longest name that fits it, and may import the files that belong
 * to the same folder. `*` stands for each of several folders, which are then as foreign to each other as
 * any others. A folder that ends in `/index.ts` may be imported through that file alone.
 * `X in Y` allows X only to the files under Y.
 */
export type ImportTable = Readonly<Record<string, readonly string[]>>;

const BASICS = ["core/base", "core/languages", "core/words"];
const GAME = [...BASICS, "core/game", "zod/mini"];
/** All of the rules, but for the games' own folders: these know the games only by their list. */
const RULES = [
  ...GAME,
  "core/match",
  "core/games",
  "core/modes",
  "core/report",
  "core/room",
  "core/league",
  "core/person",
  "core/class",
  "core/ladder",
];
const SERVER = [...RULES, "core/upgrade", "protocol", "node:*"];
const PREACT = ["preact", "preact/hooks", "preact-iso/router", "@preact/signals"];
const WIDGETS = [...RULES, ...PREACT, "protocol", "web/locales", "web/data", "web/ui"];
const SCREENS = [...WIDGETS, "web/run", "web/match", "web/games", "web/features/*/index.ts"];

export const TABLE: ImportTable = {
  "index.ts": ["core/game", "core/games/*"],

  "core/base": [],
  "core/languages": [],
  "core/words": BASICS,
  "core/game": GAME,
  "core/match": GAME,
  "core/games/*": [...GAME, "core/match"],
  "core/games": [...GAME, "core/match", "core/games/*"],
  "core/report": GAME,
  "core/room": [...GAME, "core/match", "core/report"],
  "core/modes": [...GAME, "core/games", "core/room"],
  "core/league": [...GAME, "core/modes", "core/room"],
  "core/class": [...GAME, "core/games", "core/modes", "core/report", "core/room"],
  "core/person": [...GAME, "core/room"],
  "core/ladder": [...GAME, "core/match", "core/room", "glicko2"],
  "core/upgrade": [...RULES, "core/games/*"],

  packs: [
    ...BASICS,
    "core/game",
    "core/games/*",
    "@exodus/bytes/*",
    "eld/*",
    "entities/decode",
    "fflate",
    "hucre",
    "jschardet",
    "mammoth",
    "papaparse",
  ],
  solver: [...GAME, "core/games/*"],
  protocol: RULES,
  server: [
    ...SERVER,
    ...["bowser", "compression", "cookie", "express", "helmet", "ipaddr.js", "sirv"],
    ...["kysely", "libsql", "pg"].map((name) => `${name} in server/store`),
    ...["@colyseus/*", "ioredis", "ws"].map((name) => `${name} in server/colyseus`),
    ...["lru-cache", "pino", "prom-client", "rate-limiter-flexible"],
  ],
  cli: [...SERVER, "core/games/*", "server", "packs", "solver", "commander", "uqr"],

  "web/service-worker": ["workbox-*"],
  "web/locales": [...RULES, "packs", "protocol", "@preact/signals"],
  "web/data": [...RULES, ...PREACT, "packs", "protocol", "web/locales", "idb-keyval", "ts-fsrs"],
  "web/ui": [...WIDGETS, "uqr"],
  "web/run": WIDGETS,
  "web/match": [...WIDGETS, "web/run"],
  "web/games/*": [...WIDGETS, "core/games/*", "solver", "web/run", "web/match"],
  "web/games": [...WIDGETS, "web/run", "web/match", "web/games/*"],
  "web/features/*": [...SCREENS, "packs", "@exodus/bytes/*"],
  "web/app": SCREENS,
  "web/main.tsx": [...WIDGETS, "web/app"],
  "web/env.d.ts": [],
};
