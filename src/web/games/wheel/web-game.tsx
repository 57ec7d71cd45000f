import type { JSX } from "preact";
import { isMatch } from "../../../core/game/played.ts";
import type { Try } from "../../../core/game/result.ts";
import type { WheelGhost } from "../../../core/games/wheel/challenge.ts";
import { ghostBeside } from "../../../core/games/wheel/challenge.ts";
import { wheel } from "../../../core/games/wheel/game.ts";
import type { WheelRunRules } from "../../../core/games/wheel/schemas.ts";
import type { WheelView } from "../../../core/games/wheel/view.ts";
import { formatNumber } from "../../locales/format.ts";
import { challengeText } from "../../locales/home.ts";
import { commonText } from "../../locales/play.ts";
import { shareText } from "../../locales/results.ts";
import { wheelText } from "../../locales/wheel.ts";
import type { GhostProps, WebGame } from "../../run/web-game.ts";
import { deferred } from "../../ui/deferred.tsx";
import { Tiles } from "../../ui/Tiles.tsx";
import { Counters } from "./board/Counters.tsx";
import { Disc } from "./board/Disc.tsx";
import { wheelPlayable } from "./play/Play.tsx";
import { wheelMatches, wheelOf, wheelRuns } from "./scoring.ts";

const Review = deferred(async () => (await import("./review/WheelReview.tsx")).WheelReview);

function Tries({ tries }: { tries: readonly Try[] }): JSX.Element {
  const marks = tries.map(({ right }) => (right ? "correct" : "absent"));
  return <Tiles letters={tries.map(({ text }) => text).join("")} marks={marks} />;
}

function Ghost({ ghost, view }: GhostProps<WheelGhost, WheelView>): JSX.Element {
  const [points, lives] = ghostBeside(ghost, view.boards[0] as WheelView);
  return <Counters of="ghost-" lives={lives} points={points} />;
}

export const wheelOnWeb: WebGame = {
  ...wheelPlayable,
  form: wheel,
  packUnit: "entries",
  Tries,

  runs: wheelRuns,
  matches: wheelMatches,
  review: (played) => (isMatch(played) ? null : <Review wheel={wheelOf(played)} />),

  DailyArt: Disc,

  challenge: {
    texts: () => ({
      note: shareText().challengeNote.wheel,
      ranking: challengeText().ranking.wheel,
      heads: [wheelText().phrase, commonText().points, wheelText().lives],
    }),
    terms: ({ solving }: WheelRunRules) => [solving && challengeText().maySolve],
    cells: ([found, points, lives]) => [found ? "✓" : "✗", formatNumber(points), lives],
    Ghost,
  },
};
