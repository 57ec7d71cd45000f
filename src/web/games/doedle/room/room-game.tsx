import { countSolved } from "../../../../core/games/doedle/board.ts";
import { doedleHomework } from "../../../../core/games/doedle/homework.ts";
import type { DoedleMove } from "../../../../core/games/doedle/match/play.ts";
import type { DoedleSettings } from "../../../../core/games/doedle/match/rules.ts";
import { DOEDLE_RULES } from "../../../../core/games/doedle/match/rules.ts";
import { lettersToGuess } from "../../../../core/games/doedle/secret.ts";
import type { MatchGame, MatchOutcome } from "../../../kit/records/game-records.ts";
import type { RoomGame, RuleText } from "../../../kit/room/room-game.ts";
import { languageRuleText, nameSeconds, sharedRuleTexts } from "../../../kit/room/rule-texts.ts";
import { boardText } from "../../../locales/play.ts";
import { doedleRoomText } from "../../../locales/room.ts";
import { optionsText } from "../../../locales/settings.ts";
import { deferred } from "../../../ui/deferred.tsx";
import { DoedleActions } from "../Actions.tsx";
import { BoardList } from "../board/BoardList.tsx";
import { explainGuessRefusal } from "../board/messages.ts";
import { LINGER_MS } from "../board/use-ending.ts";
import { DoedleAlone } from "./Alone.tsx";
import { advise } from "./advice.ts";
import { Boards, WordHeading } from "./Boards.tsx";
import { DoedlePlay } from "./MatchPlay.tsx";
import { RowsUsed } from "./Progress.tsx";
import type { DoedleReplay } from "./replay.ts";
import { formatDoedleScore, guessTimes } from "./replay.ts";
import { DoedleScreen } from "./Screen.tsx";

const Help = deferred(async () => (await import("../Help.tsx")).DoedleHelp);

function ruleTexts(): Record<keyof DoedleSettings, RuleText> {
  const [text, options] = [doedleRoomText(), optionsText()];
  const minutes = (ms: number): string => options.minutes(Math.ceil(ms / 60_000));
  type Format = DoedleSettings["format"];
  return {
    format: {
      label: text.format,
      nameOf: (format: Format) => text.formats[format],
      noteOf: (format: Format) => text.formatNotes[format],
    },
    countdownMs: {
      label: options.countdown,
      nameOf: (ms: number | null) => (ms ? minutes(ms) : options.none),
      factOf: minutes,
    },
    words: { label: text.words, factOf: boardText().words },
    wordMs: { label: text.wordTime, nameOf: nameSeconds },
    quota: {
      label: text.quota,
      nameOf: (quota) => (quota === "all" ? text.everyone : String(quota)),
      factOf: (quota) => (quota === "all" ? text.everyoneSolves : ""),
    },
    scoring: {
      label: text.scoring,
      nameOf: (scoring: DoedleSettings["scoring"]) => text.scorings[scoring],
      factOf: (scoring) => (scoring === "rows" ? text.byRows : ""),
    },
    ...sharedRuleTexts(),
    easy: { label: options.easy, note: options.easyNote },
    skip: { label: options.skip, note: options.skipNote },
    colours: { label: text.colours, note: text.coloursNote },
    language: languageRuleText(),
    length: { label: options.length, factOf: boardText().letters },
    hardMode: { label: options.hardMode, note: options.hardModeNote },
    showMissed: { label: options.showMissed },
    showHints: { label: options.showHints },
    anyGuess: { label: options.anyGuess },
  };
}

function recordOf({ rules, words, players }: DoedleReplay, outcome: MatchOutcome): MatchGame {
  const boards = (players[0]?.boards ?? []).map(({ number, status, rows }) => ({
    number,
    status,
    length: words[number]?.length ?? rules.length,
    shape: words[number]?.shape,
    spelling: words[number]?.spelling,
    meaning: words[number]?.meaning,
    word: words[number]?.word ?? null,
    hint: null,
    rows: rows.map(({ guess, marks }) => ({ guess: guess ?? "", marks })),
  }));
  const { language, length, rows, countdownMs, hardMode, anyGuess, showHints } = rules;
  const { format, wordMs, quota, showMissed } = rules;
  const alone = {
    language,
    length,
    rows,
    countdownMs,
    words: rules.words,
    hardMode,
    anyGuess,
    showHints,
  };
  return {
    game: "match",
    ...outcome,
    // The statistics count words, however they were scored.
    points: countSolved(boards.filter(({ number }) => !words[number]?.suddenDeath)),
    rules: { ...alone, easy: rules.easy && !outcome.fromPack, format, wordMs, quota, showMissed },
    boards,
  };
}

export const doedleRoomGame: RoomGame = {
  id: "doedle",
  rules: DOEDLE_RULES,
  lingerMs: LINGER_MS,
  name: () => "Doedle",
  suits: ({ text }, language) => lettersToGuess(text, language) !== null,
  wording({ scoring, suddenDeath }: DoedleSettings) {
    const text = doedleRoomText();
    return {
      ...text,
      ...(scoring === "rows" && { points: text.rowPoints, totalPoints: text.totalRowPoints }),
      ...(suddenDeath !== "none" && {
        packNote: (count: number) => `${text.packNote(count)} ${text.packRepeats}`,
      }),
    };
  },
  ruleTexts,
  advise,
  formatScore: formatDoedleScore,
  explain: explainGuessRefusal,
  describeLostMove: (move: DoedleMove) =>
    move.type === "guess" ? doedleRoomText().undelivered(move.guess) : doedleRoomText().skipLost,
  Help: ({ alone }) => <Help topic={alone ? "homework" : "match"} />,
  Progress: RowsUsed,
  Play: DoedlePlay,
  homeworkRules: doedleHomework.rules,
  Alone: DoedleAlone,
  Screen: DoedleScreen,
  recordOf,
  Actions: DoedleActions,
  Recap: ({ game }: { game: MatchGame }) => (
    <BoardList
      boards={game.boards}
      language={game.rules.language}
      showMissed={game.rules.showMissed}
    />
  ),
  ReplayHeading: WordHeading,
  ReplayStage: Boards,
  moveTimes: (_, shown: DoedleReplay["players"]) => guessTimes(shown),
};
