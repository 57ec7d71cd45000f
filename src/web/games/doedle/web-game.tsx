import type { JSX } from "preact";
import type { Run } from "../../../core/game/played.ts";
import type { Try } from "../../../core/game/result.ts";
import type { DoedleGhost } from "../../../core/games/doedle/challenge.ts";
import { doedleChallenge, ghostUntil, readGhostRow } from "../../../core/games/doedle/challenge.ts";
import { DAILY_LENGTH } from "../../../core/games/doedle/daily.ts";
import { doedle } from "../../../core/games/doedle/game.ts";
import { SOLO_ROWS } from "../../../core/games/doedle/play.ts";
import { readMarks } from "../../../core/games/doedle/result.ts";
import { stateOf } from "../../../core/modes/setup.ts";
import { formatClock } from "../../locales/format.ts";
import { challengeText } from "../../locales/home.ts";
import { commonText } from "../../locales/play.ts";
import { shareText, statsText } from "../../locales/results.ts";
import { optionsText } from "../../locales/settings.ts";
import { describeCountdown } from "../../run/countdown-name.ts";
import type { GhostProps, WebGame } from "../../run/web-game.ts";
import { announce } from "../../ui/announce.tsx";
import { deferred } from "../../ui/deferred.tsx";
import { Counter } from "../../ui/Status.tsx";
import { Tiles } from "../../ui/Tiles.tsx";
import { useChange } from "../../ui/use-change.ts";
import { useSeconds } from "../../ui/use-seconds.ts";
import { doedlePlayable } from "./play/Play.tsx";
import type { DoedlePlayed } from "./scoring.ts";
import { boardsOf, doedleMatches, doedleRuns } from "./scoring.ts";

const Review = deferred(async () => (await import("./review/DoedleReview.tsx")).DoedleReview);

function Tries({ tries }: { tries: readonly Try[] }): JSX.Element {
  return (
    <>
      {tries.map(({ text, feedback = "" }, index) => (
        <Tiles key={index} letters={text} marks={readMarks(feedback)} />
      ))}
    </>
  );
}

/** Marks without letters, so that a look over the shoulder spoils nothing. */
function DailyArt({ run }: { run: Run | undefined }): JSX.Element {
  const rows = run && boardsOf(run)[0]?.rows;
  return (
    <div class="puzzle-card-board">
      {Array.from({ length: SOLO_ROWS }, (_, row) => (
        <Tiles key={row} letters="" marks={rows?.[row]?.marks} length={DAILY_LENGTH} />
      ))}
    </div>
  );
}

function Ghost({ name, ghost, run }: GhostProps<DoedleGhost>): JSX.Element {
  const { startedAt, end } = stateOf(run);
  // This rounds up, and the ghost's rows do too, so a row shows when its second has passed.
  const seconds = useSeconds(() => (startedAt === null ? 0 : (end?.at ?? Date.now()) - startedAt));
  const played = ghostUntil(ghost, seconds - 1);
  const [[words], rows] = [doedleChallenge.score(played), played.flat()];
  useChange(words, () => announce(`${name}: ${statsText().words(words)}`));
  const last = rows.at(-1);
  return (
    <>
      {last && <Tiles key={rows.length} letters="" marks={readGhostRow(last).marks} />}
      <Counter icon="star" label={commonText().points} value={words} testId="ghost-score" />
    </>
  );
}

export const doedleOnWeb: WebGame = {
  ...doedlePlayable,
  form: doedle,
  packUnit: "words",
  hasRoomyResult: true,
  Tries,

  runs: doedleRuns,
  matches: doedleMatches,
  // A guess for several boards cannot be judged by any one of them, so those games have no review.
  review: (game: DoedlePlayed) => (game.rules.boards ? null : <Review game={game} />),
  loadSkill: async (game: DoedlePlayed) =>
    game.rules.boards
      ? null
      : ((await (await import("./review/rating.ts")).ratingOf(game))?.skill ?? null),
  Coaching: deferred(async () => (await import("./review/Coaching.tsx")).Coaching, {
    quietly: true,
  }),
  Drill: deferred(async () => (await import("./drill/Drill.tsx")).Drill),
  WarmUp: deferred(async () => (await import("./drill/WarmUp.tsx")).WarmUp),

  DailyArt,
  DailyOptions: deferred(async () => (await import("./play/Options.tsx")).DailyOptions),

  challenge: {
    texts() {
      const { ranking, words, guesses, time } = challengeText();
      return {
        note: shareText().challengeNote.doedle,
        ranking: ranking.doedle,
        heads: [words, guesses, time],
      };
    },
    terms: ({ boards, countdownMs, words, hardMode, easy }) => [
      boards !== undefined && statsText().boards(boards),
      countdownMs ? describeCountdown(countdownMs) : statsText().words(words ?? 1),
      hardMode && optionsText().hardMode,
      easy && optionsText().easy,
    ],
    cells: ([found, guesses, seconds]) =>
      found ? [found, guesses, formatClock(seconds * 1000)] : [0, "–", "–"],
    Ghost,
  },
};
