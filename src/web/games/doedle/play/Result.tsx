import type { JSX } from "preact";
import { countSolved, isOnePuzzle, isWon } from "../../../../core/game/run.ts";
import { changeSettings, settings } from "../../../data/settings.ts";
import { resultsText } from "../../../locales/results.ts";
import type { ResultParts } from "../../../run/play-props.ts";
import { Button } from "../../../ui/Button.tsx";
import { Verdict } from "../../../ui/Verdict.tsx";
import { BoardList } from "../board/BoardList.tsx";
import type { DoedlePlayProps } from "./Play.tsx";
import "./result.css";

interface ResultProps extends ResultParts, Pick<DoedlePlayProps, "view" | "children"> {}

export function Result({
  view,
  headline,
  best,
  actions,
  onAgain,
  children,
}: ResultProps): JSX.Element {
  const text = resultsText();
  const { rules, boards, endedBy } = view;
  const [won, points] = [headline?.won ?? isWon(view), countSolved(boards)];
  let verdict = text.endedBy[endedBy ?? "player"];
  if (isOnePuzzle(rules)) verdict = won ? text.gotIt : text.notThisTime;
  return (
    <div class="stack">
      <section class="solo-result card stack">
        <Verdict won={won}>{headline?.text ?? verdict}</Verdict>
        {rules.words !== 1 && (
          <p class="solo-score display">
            <b class={won ? "won" : ""} data-testid="score" data-value={points}>
              {points}
            </b>{" "}
            {text.guessed(points)}
          </p>
        )}
        {best}
        {children}
        <div class="actions">
          {onAgain && <Button label={text.again} look="primary large" onClick={onAgain} />}
          {actions}
        </div>
      </section>
      <BoardList
        boards={boards}
        language={rules.language}
        showMissed={settings.value.showMissed}
        onShowMissed={(showMissed) => changeSettings({ showMissed })}
      />
    </div>
  );
}
