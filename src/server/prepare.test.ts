import { expect, test } from "vitest";
import { GAMES } from "../core/games/list.ts";
import { discreetName } from "../core/words/clues.ts";
import { preparePack } from "./prepare.ts";

test.each(["Week 1", "The owl"])(
  "the pack %s comes out in slices as it does at once",
  async (name) => {
    const word = (at) => String(100 + (at % 70)).replace(/\d/g, (digit) => "abcdefghij"[digit]);
    const entries = Array.from({ length: 100 }, (_, at) => ({
      text: word(at),
      hint: `${word(at)} ${at}`,
    }));
    const pack = { name, language: "en", entries: [...entries, { text: "owl" }] };
    const { words, shownName } = await preparePack(GAMES, pack);
    expect(shownName).toBe(discreetName(pack));
    for (const game of GAMES) expect(words[game.id]).toEqual(game.prepare(pack));
  },
);
