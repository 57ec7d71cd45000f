import type { Game } from "../../game/game.ts";
import { DEFAULT_WORD_LENGTH } from "../../languages/letters.ts";
import type { Board, BoardView } from "./board.ts";
import { doedleChallenge } from "./challenge.ts";
import { doedleDaily } from "./daily.ts";
import { doedleHomework } from "./homework.ts";
import { doedlePlay, SOLO_ROWS } from "./play.ts";
import { resultOfBoard, wasPlayed } from "./result.ts";
import type { DoedleMove, DoedleRunRules, GuessFact, Secret } from "./schemas.ts";
import { doedleSchemas } from "./schemas.ts";
import { lettersToGuess, secretsOf } from "./secret.ts";
import { doedleSource, entryOfSecret, identify, loadDoedleLists } from "./source.ts";

export const doedle: Game<DoedleRunRules, Secret, Board, DoedleMove, GuessFact, BoardView> = {
  ...doedlePlay,
  schemas: doedleSchemas,
  suits: (entry, language) => lettersToGuess(entry, language) !== null,
  prepare: secretsOf,
  identify,
  describe: entryOfSecret,
  loadLists: loadDoedleLists,
  source: doedleSource,
  result: (board) => (wasPlayed(board) ? resultOfBoard(board) : null),
  effort: "rows",
  homework: doedleHomework,
  challenge: doedleChallenge,
  daily: doedleDaily,
  practice: {
    rules: () => ({
      length: DEFAULT_WORD_LENGTH,
      rows: SOLO_ROWS,
      skip: true,
      hardMode: false,
      anyGuess: true,
      showHints: true,
    }),
    grade: ({ found, effort }) => (found ? effort : null),
  },
};
