import type { Game } from "../../engine/game.ts";
import { normalise } from "../../languages/letters.ts";
import type { Phrase } from "../../words/files.ts";
import { describePhrase, wheelHomework, wheelResults } from "./homework.ts";
import { wheelBotTurn } from "./match/bot.ts";
import { evolveWheel } from "./match/evolve.ts";
import type { RoomWheelMove } from "./match/play.ts";
import { decideWheel, drawPhrase, wheelDeadline, wheelMove, wheelStep } from "./match/play.ts";
import type { WheelSettings } from "./match/rules.ts";
import { FIXED_WHEEL_RULES, MAX_TURN_SIDES, WHEEL_RULES } from "./match/rules.ts";
import type { WheelFact, WheelMatch } from "./match/state.ts";
import { EMPTY_TABLE, hadNoTurn, isOpen } from "./match/state.ts";
import { viewGo, viewLives, viewTable, viewWheelReplay } from "./match/view.ts";
import { phrasesOf } from "./phrases.ts";

export const wheelGame: Game<WheelMatch, RoomWheelMove, WheelFact> = {
  id: "wheel",
  rules: WHEEL_RULES,
  moves: wheelMove,
  prepare: phrasesOf,
  identify: ({ text }: Phrase, language) => normalise(text, language),
  resolve(settings, { sides, packSize }) {
    const rules = { ...(settings as WheelSettings), ...FIXED_WHEEL_RULES };
    const format = sides > MAX_TURN_SIDES ? "all" : rules.format;
    return {
      ...rules,
      format,
      pooled: format === "turns",
      words: Math.min(rules.words, packSize ?? Infinity),
    };
  },
  sharesDevice: ({ format }) => format === "turns",
  start: (match) => ({
    ...match,
    phrases: [],
    table: EMPTY_TABLE,
    step: 0,
    tokens: [],
    served: [],
  }),
  enter: (contestant) => ({ ...contestant, goes: [] }),
  decide: decideWheel,
  nextStep: wheelStep,
  draw: drawPhrase,
  canMove: isOpen,
  hadNoTurn,
  evolve: evolveWheel,
  nextDeadline: wheelDeadline,
  wordsOf: ({ phrases }) => phrases.map(({ text }) => text),
  homework: wheelHomework,
  effort: "mistakes",
  playedWords: ({ phrases }) => phrases.map(describePhrase),
  results: (_, player) => wheelResults(player),
  viewPlay: viewTable,
  seatsInPlay: ({ table }) => [table.turn, table.last].flatMap((each) => each?.seat ?? []),
  viewProgress: viewLives,
  viewBoards: viewGo,
  viewReplay: viewWheelReplay,
  botTurn: wheelBotTurn,
};
