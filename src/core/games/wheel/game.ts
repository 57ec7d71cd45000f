import { pick } from "../../base/random.ts";
import type { Game } from "../../game/game.ts";
import { normalise } from "../../languages/letters.ts";
import { entryOfPhrase, idOfPhrase } from "../../words/phrases.ts";
import { wheelChallenge } from "./challenge.ts";
import { wheelDaily } from "./daily.ts";
import { wheelHomework } from "./homework.ts";
import { phrasesOf, suitsWheel } from "./phrases.ts";
import type { WheelBoard } from "./play.ts";
import { wheelPlay } from "./play.ts";
import { resultOfPhrase } from "./result.ts";
import type { Action, WheelMove, WheelPhrase, WheelRunRules } from "./schemas.ts";
import { wheelSchemas } from "./schemas.ts";
import type { WheelView } from "./view.ts";

export const wheel: Game<WheelRunRules, WheelPhrase, WheelBoard, WheelMove, Action, WheelView> = {
  ...wheelPlay,
  schemas: wheelSchemas,
  suits: suitsWheel,
  prepare: phrasesOf,
  identify: (phrase, language) =>
    phrase.seed ? normalise(phrase.text, language) + phrase.seed : idOfPhrase(phrase),
  describe: entryOfPhrase,
  source: (_rules, _lists, pack, random) => ({
    draw(had) {
      const used = new Set(had.map(idOfPhrase));
      const unused = pack?.filter((phrase) => !used.has(idOfPhrase(phrase))) ?? [];
      return unused.length > 0 ? pick(unused, random) : null;
    },
  }),
  result: (board) => (board.actions.length > 0 ? resultOfPhrase(board) : null),
  effort: "mistakes",
  homework: wheelHomework,
  challenge: wheelChallenge,
  daily: wheelDaily,
};
