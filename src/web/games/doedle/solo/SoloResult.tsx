import type { ComponentChildren, JSX } from "preact";
import { isOnePuzzle, type SoloView } from "../../../../core/games/doedle/solo.ts";
import type { SoloGame } from "../../../kit/records/game-records.ts";
import { outcomeOf } from "../../../kit/records/outcome.ts";
import { type Headline, Verdict } from "../../../kit/results/Verdict.tsx";
import { resultsText } from "../../../locales/results.ts";
import { changeSettings, settings } from "../../../storage/settings.ts";
import { DoedleActions } from "../Actions.tsx";
import { BoardList } from "../board/BoardList.tsx";
import { PersonalBest } from "./PersonalBest.tsx";
import "./solo-result.css";

interface SoloResultProps {
  game: SoloGame;
  run: SoloView;
  verdict?: Headline;
  onAgain?: () => void;
  children: ComponentChildren;
}

export function SoloResult({
  game,
  run,
  verdict,
  onAgain,
  children,
}: SoloResultProps): JSX.Element {
  const text = resultsText();
  const { won } = verdict ?? outcomeOf(game);
  const oneWord = game.rules.words === 1;
  let headline = text.endedBy[run.endedBy ?? "player"];
  if (isOnePuzzle(game.rules)) headline = won ? text.gotIt : text.notThisTime;
  return (
    <div class="stack">
      <section class="solo-result card stack">
        <Verdict won={won}>{verdict?.text ?? headline}</Verdict>
        {!oneWord && (
          <p class="solo-score display">
            <b class={won ? "won" : ""} data-testid="score" data-value={run.points}>
              {run.points}
            </b>{" "}
            {text.guessed(run.points)}
          </p>
        )}
        <PersonalBest game={game} />
        {children}
        <div class="actions">
          {onAgain && (
            <button type="button" class="button primary large" onClick={onAgain}>
              {text.again}
            </button>
          )}
          {verdict?.action}
          <DoedleActions game={game} />
        </div>
      </section>
      <BoardList
        boards={run.boards}
        language={game.rules.language}
        showMissed={settings.value.showMissed}
        onShowMissed={(showMissed) => changeSettings({ showMissed })}
      />
    </div>
  );
}
