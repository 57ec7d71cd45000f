import type { KeptMatch } from "../../../../core/game/played.ts";
import type { RunRules } from "../../../../core/game/run.ts";
import { countSolved } from "../../../../core/game/run.ts";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import type { DoedleSettings } from "../../../../core/games/doedle/match/rules.ts";
import { DOEDLE_RULES } from "../../../../core/games/doedle/match/rules.ts";
import type { ReplayBoard } from "../../../../core/games/doedle/match/view.ts";
import type { DoedleMove } from "../../../../core/games/doedle/schemas.ts";
import { entryOfSecret } from "../../../../core/games/doedle/source.ts";
import { doedleRoomText } from "../../../locales/room.ts";
import type { RoomGame } from "../../../match/room/room-game.ts";
import { deferred } from "../../../ui/deferred.tsx";
import { BoardList } from "../board/BoardList.tsx";
import { explainGuessRefusal } from "../board/messages.ts";
import { LINGER_MS } from "../board/use-ending.ts";
import { durationsOf } from "../review/times.ts";
import { advise } from "./advice.ts";
import { Boards, WordHeading } from "./Boards.tsx";
import { DoedleRoomPlay } from "./MatchPlay.tsx";
import { RowsUsed } from "./Progress.tsx";
import type { DoedleReplay } from "./replay.ts";
import { formatDoedleScore, guessTimes } from "./replay.ts";
import { DoedleScreen } from "./Screen.tsx";

const Help = deferred(async () => (await import("../Help.tsx")).DoedleHelp);

function keepRows({ rows, openedAt }: ReplayBoard): BoardView["rows"] {
  const times = durationsOf(rows, openedAt);
  return rows.map(({ guess, marks }, index) => ({ guess: guess ?? "", marks, ms: times[index] }));
}

function keep({ rules, words, players, fromPack }: DoedleReplay): ReturnType<RoomGame["keep"]> {
  const boards = (players[0]?.boards ?? []).map((board) => {
    const { number, status } = board;
    return {
      number,
      status,
      length: words[number]?.length ?? rules.length,
      shape: words[number]?.shape,
      spelling: words[number]?.spelling,
      meaning: words[number]?.meaning,
      details: words[number]?.details,
      word: words[number]?.word ?? null,
      hint: null,
      rows: keepRows(board),
    };
  });
  const { language, length, rows, countdownMs, hardMode, anyGuess, showHints } = rules;
  const { easy, showMissed } = rules;
  const own = { language, length, rows, countdownMs, hardMode, anyGuess, showHints, showMissed };
  return {
    rules: { ...own, words: rules.words, easy: easy && !fromPack },
    boards,
    // The statistics count words, however they were scored.
    points: countSolved(boards.filter(({ number }) => !words[number]?.suddenDeath)),
  };
}

export const doedleRoomGame: RoomGame = {
  id: "doedle",
  rules: DOEDLE_RULES,
  lingerMs: LINGER_MS,
  name: () => "Doedle",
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
  advise,
  formatScore: formatDoedleScore,
  explain: explainGuessRefusal,
  describeLostMove: (move: DoedleMove) =>
    move.type === "guess" ? doedleRoomText().undelivered(move.guess) : doedleRoomText().skipLost,
  Help: () => <Help topic="match" />,
  Progress: RowsUsed,
  Play: DoedleRoomPlay,
  Screen: DoedleScreen,
  keep,
  missesOf: ({ boards }: KeptMatch<RunRules, BoardView>) =>
    boards.flatMap(({ status, rows, word, spelling, meaning, details }) =>
      word && (status !== "solved" || rows.length > 1)
        ? entryOfSecret({ word, spelling, meaning, details })
        : [],
    ),
  Recap: ({ kept: { boards, rules } }: { kept: KeptMatch<RunRules, BoardView> }) => (
    <BoardList boards={boards} language={rules.language} showMissed={rules.showMissed ?? false} />
  ),
  ReplayHeading: WordHeading,
  ReplayStage: Boards,
  moveTimes: (_, shown: DoedleReplay["players"]) => guessTimes(shown),
};
