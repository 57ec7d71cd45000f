import type { KeptMatch, Played, Run } from "../../../core/game/played.ts";
import { isMatch } from "../../../core/game/played.ts";
import { resultsOf } from "../../../core/game/result.ts";
import { spell } from "../../../core/games/spell/game.ts";
import type { KeptWord } from "../../../core/games/spell/schemas.ts";
import { stateOf } from "../../../core/modes/setup.ts";
import { statsText } from "../../locales/results.ts";
import { spellText } from "../../locales/spell.ts";
import { inLines, MARK_SYMBOLS } from "../../run/share-lines.ts";
import type { Scoring } from "../../run/web-game.ts";

/** For each word, the try at which it was right, or 0. */
function triesOf(played: Played): number[] {
  if (isMatch(played))
    return (played.boards as KeptWord[]).map(({ reply }) => Number(reply.verdict === "right"));
  return resultsOf(spell, stateOf(played)).map(({ found, effort }) => (found ? effort : 0));
}

function rightIn(played: Played): number {
  return triesOf(played).filter((tries) => tries === 1).length;
}

function markOf(played: Played): string {
  return spellText().mark(rightIn(played), triesOf(played).length);
}

function textsOf(name: string, win: string): ReturnType<Scoring["texts"]> {
  const { tries, trend } = spellText();
  return { name, win, histogram: tries, rest: statsText().missed, trend };
}

export const spellRuns: Scoring<Run> = {
  unit: "words",
  texts: () => textsOf(spellText().name, spellText().win),
  points: rightIn,
  bars: triesOf,
  lastBar: (played) => triesOf(played).reduce((most, tries) => Math.max(most, tries), 1),
  trend(played) {
    const { length } = triesOf(played);
    return length > 0 ? [(100 * rightIn(played)) / length] : [];
  },
  describe: markOf,
  lines(played) {
    const marks = triesOf(played).map((tries) =>
      tries === 1 ? "correct" : tries ? "present" : "absent",
    );
    return {
      symbols: inLines(
        marks.map((mark) => MARK_SYMBOLS[mark]),
        10,
        "",
      ),
      words: [],
    };
  },
};

export const spellMatches: Scoring<KeptMatch> = {
  ...(spellRuns as Scoring),
  texts: () => textsOf(spellText().matchName, statsText().winMeans.match),
  points: ({ origin }) => origin.points,
};
