import type { Played } from "../../../core/game/played.ts";
import { isMatch } from "../../../core/game/played.ts";
import { languageName } from "../../../core/languages/language.ts";
import { puzzleNumber } from "../../../core/words/schedule.ts";
import { describeGame, describeResult, scoringOf } from "../../games/describe.ts";
import { shareText } from "../../locales/results.ts";
import { optionsText } from "../../locales/settings.ts";
import { routeOfKind } from "../../run/addresses.ts";

/** The whole message, in each of the two styles of its lines. */
export interface ResultText {
  readonly symbols: string;
  readonly words: string;
}

/** A finished game as a message. It holds no letter of any word or guess. */
export function resultText(played: Played, site: string, skill: number | null = null): ResultText {
  const { game, origin, rules } = played;
  const [name = "", ...details] = describeGame(played);
  const title = [
    origin.kind === "daily" ? `${name} #${puzzleNumber(origin.date)}` : name,
    ...details,
    languageName(rules.language),
    ...(rules.hardMode ? [optionsText().hardMode] : []),
  ];
  const path =
    origin.kind === "daily" ? "/daily" : routeOfKind(game, isMatch(played), rules.boards);
  const lines = scoringOf(played).lines(played);
  const message = (gap: string, result: string, body: readonly string[]): string =>
    [
      title.join(gap),
      skill === null ? result : result + gap + shareText().skill(skill),
      ...body,
      site + path,
    ].join("\n");
  return {
    symbols: message(" · ", lines.headline ?? describeResult(played), lines.symbols),
    words: message(", ", describeResult(played), lines.words),
  };
}
