import type { JSX } from "preact";
import { countSolved } from "../../../../core/game/run.ts";
import type { SpellView } from "../../../../core/games/spell/board.ts";
import { tryOf } from "../../../../core/games/spell/board.ts";
import { spellingsOf } from "../../../../core/games/spell/prompt.ts";
import { resultsText } from "../../../locales/results.ts";
import { spellText } from "../../../locales/spell.ts";
import type { ResultParts } from "../../../run/play-props.ts";
import { Button } from "../../../ui/Button.tsx";
import { Verdict } from "../../../ui/Verdict.tsx";
import { WordList } from "../board/Words.tsx";

/** `boards` are those that count. */
export function Result({
  boards,
  actions,
  onAgain,
}: ResultParts & { boards: readonly SpellView[] }): JSX.Element {
  const text = spellText();
  const lines = boards.flatMap(({ reply, solution }) =>
    reply && solution
      ? { text: spellingsOf(solution).join(" / "), meaning: solution.meaning, answer: tryOf(reply) }
      : [],
  );
  const right = countSolved(boards);
  let [inARow, streak] = [0, 0];
  for (const { answer } of lines) {
    inARow = answer.right ? inARow + 1 : 0;
    streak = Math.max(streak, inARow);
  }
  return (
    <div class="stack">
      <section class="card stack">
        <Verdict won={right > 0}>
          <span data-testid="score" data-value={right}>
            {text.mark(right, lines.length)}
          </span>
        </Verdict>
        {streak > 1 && <p class="muted">{text.longestStreak(streak)}</p>}
        <div class="actions">
          {onAgain && <Button label={resultsText().again} look="primary large" onClick={onAgain} />}
          {actions}
        </div>
      </section>
      {lines.length > 0 && <WordList lines={lines} />}
    </div>
  );
}
