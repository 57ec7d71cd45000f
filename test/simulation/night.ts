import { NIGHT_LENGTHS } from "../../src/core/room/night/programme.ts";
import { NightRoom, playNight } from "../../src/core/testing/night.ts";
import { listsOf } from "../../src/server/lexicons.ts";

const NIGHTS = 10;
const TABLES = {
  "six at three speeds": ["hard", "hard", "medium", "medium", "easy", "easy"],
  "three at three speeds": ["hard", "medium", "easy"],
  "one quick, three slow": ["hard", "easy", "easy", "easy"],
  "six quick": Array(6).fill("hard"),
  "six middling": Array(6).fill("medium"),
  "six slow": Array(6).fill("easy"),
};

const lists = await listsOf("en");
const rows = Object.entries(TABLES).flatMap(([players, levels]) =>
  NIGHT_LENGTHS.map((minutes) => {
    const nights = Array.from({ length: NIGHTS }, (_, seed) =>
      playNight(
        new NightRoom(levels.length, minutes, `${players} ${minutes} ${seed}`, lists),
        levels,
      ),
    );
    const most = (field: string) => Math.max(...nights.map((night) => night[field]));
    const least = Math.min(...nights.map(({ ms }) => ms));
    return {
      players,
      minutes,
      took: `${(least / 60_000).toFixed(1)} to ${(most("ms") / 60_000).toFixed(1)}`,
      idleSeconds: Math.round(most("idleMs") / 100) / 10,
      idleIn: nights.find(({ idleMs }) => idleMs === most("idleMs"))?.idleIn,
      withoutMoveSeconds: Math.round(most("withoutMoveMs") / 1000),
    };
  }),
);
console.table(rows);
