import { isOpenBoard } from "../../../game/run.ts";
import type { MatchForm } from "../../../match/form.ts";
import { wheel } from "../game.ts";
import { resultOfPhrase } from "../result.ts";
import type { RoomWheelMove } from "../schemas.ts";
import { roomWheelMove } from "../schemas.ts";
import { wheelBotTurn } from "./bot.ts";
import { evolveWheel } from "./evolve.ts";
import { wheelFeats } from "./feats.ts";
import { closeWriting, payAuthor, vetoPhrase } from "./guests.ts";
import { decideWheel, drawPhrase, wheelDeadline, wheelStep } from "./play.ts";
import type { WheelSettings } from "./rules.ts";
import { FIXED_WHEEL_RULES, MAX_TURN_SIDES, WHEEL_RULES, WHEEL_TIMES } from "./rules.ts";
import type { WheelFact, WheelMatch } from "./state.ts";
import { EMPTY_TABLE, hadNoTurn, isOpen } from "./state.ts";
import { viewGuestsPhrase, viewLives, viewOwnWheel, viewTable, viewWheelReplay } from "./view.ts";

/** All play on one board, so a team has one purse and several people can use one device. */
function isShared(format: WheelSettings["format"]): boolean {
  return format === "turns" || format === "toss-up";
}

export const wheelMatch: MatchForm<WheelMatch, RoomWheelMove, WheelFact> = {
  id: wheel.id,
  alone: wheel,
  rules: WHEEL_RULES,
  moves: roomWheelMove,
  resolve(settings, { sides, packSize }) {
    const rules = { ...(settings as WheelSettings), ...FIXED_WHEEL_RULES };
    const format = sides > MAX_TURN_SIDES && rules.format === "turns" ? "all" : rules.format;
    return {
      ...rules,
      format,
      pooled: isShared(format),
      buzz: rules.buzz && format === "turns",
      earlyPays: (rules.earlyPays && format === "all") || format === "guests",
      showHints: rules.showHints || format === "guests",
      words: Math.min(rules.words, packSize ?? Infinity),
    };
  },
  sharesDevice: ({ format }) => isShared(format),
  start: (match) => ({
    ...match,
    phrases: [],
    writing: match.rules.format === "guests" ? { closesAt: null, hurried: false } : null,
    written: [],
    table: EMPTY_TABLE,
    step: 0,
    tokens: [],
    served: [],
  }),
  enter: (contestant) => ({ ...contestant, plays: [] }),
  decide: decideWheel,
  nextStep: wheelStep,
  endWord: closeWriting,
  settleWord: payAuthor,
  veto: vetoPhrase,
  restMs: ({ rules }) => (rules.format === "guests" ? WHEEL_TIMES.authorMs : null),
  draw: drawPhrase,
  canMove: isOpen,
  hadNoTurn,
  evolve: evolveWheel,
  nextDeadline: wheelDeadline,
  wordsOf: ({ phrases }) => phrases.map(({ text }) => text),
  playedWords: ({ phrases }) => phrases.map(wheel.describe),
  results: (_, { plays, moves }) =>
    plays.flatMap((play) => {
      const result = resultOfPhrase(play);
      // A phrase that a rival took, or that the match's end cut short, is missed only by a mistake.
      const isDecided = play.status !== "unfinished" || result.effort > 0;
      // A phrase that ran out is a miss, but a device on which nobody ever moved has reached none.
      const isReached =
        (isDecided && play.actions.length > 0) || (play.expired && moves.length > 0);
      return !isOpenBoard(play) && isReached && !play.isAuthor ? result : [];
    }),
  feats: wheelFeats,
  viewPlay: viewTable,
  seatsInPlay: ({ table }) =>
    [table.turn, table.last, table.buzz].flatMap((each) => each?.seat ?? []),
  viewProgress: viewLives,
  viewBoards: viewOwnWheel,
  viewForHost: viewGuestsPhrase,
  viewReplay: viewWheelReplay,
  botTurn: wheelBotTurn,
};
