import type { ComponentChildren, JSX } from "preact";
import type { SoloView } from "../../core/doedle/solo.ts";
import { resultsText } from "../i18n/results.ts";
import { BoardList } from "../results/BoardList.tsx";
import { GameActions } from "../results/GameActions.tsx";
import { Verdict } from "../results/Verdict.tsx";
import { PersonalBest } from "../stats/PersonalBest.tsx";
import type { SoloGame } from "../storage/game-records.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import "./solo-result.css";

interface SoloResultProps {
  game: SoloGame;
  run: SoloView;
  onAgain?: () => void;
  children: ComponentChildren;
}

export function SoloResult({ game, run, onAgain, children }: SoloResultProps): JSX.Element {
  const text = resultsText();
  const won = run.points > 0;
  const oneWord = game.rules.words === 1;
  const oneWordVerdict = won ? text.gotIt : text.notThisTime;
  return (
    <div class="stack">
      <section class="solo-result card stack">
        <Verdict won={won}>
          {oneWord ? oneWordVerdict : text.endedBy[run.endedBy ?? "player"]}
        </Verdict>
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
          <GameActions game={game} />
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
