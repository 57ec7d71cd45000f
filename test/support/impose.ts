import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";
import { seededRandom } from "../../src/core/base/random.ts";
import { FIXED_RULES, REVEAL } from "../../src/core/games/doedle/match/rules.ts";
import { FIXED_SPELL_RULES } from "../../src/core/games/spell/match/rules.ts";
import { FIXED_WHEEL_RULES, WHEEL_TIMES } from "../../src/core/games/wheel/match/rules.ts";
import { BREAK } from "../../src/core/room/night/programme.ts";
import type { Conditions } from "./conditions.ts";

/** A match stores these when it starts, so nothing that reads it later needs to know of the test. */
const RULES = [FIXED_RULES, FIXED_WHEEL_RULES, FIXED_SPELL_RULES, REVEAL, WHEEL_TIMES, BREAK].map(
  (rules) => ({
    rules,
    real: { ...rules },
  }),
);

const realNow = Date.now;
let shift = 0;
Date.now = () => realNow() + shift;

/** Runs in the server's process. */
export function impose({ seed, pace = {}, now }: Conditions): void {
  const random = seededRandom(seed);
  Reflect.set(crypto, "randomInt", (limit: number) => Math.floor(random() * limit));
  syncBuiltinESMExports();

  for (const { rules, real } of RULES) {
    const own = Object.entries(pace).filter(([name]) => name in real);
    Object.assign(rules, real, Object.fromEntries(own));
  }

  shift = now === undefined ? 0 : now - realNow();
}
