import type { JSX } from "preact";
import type { WheelView } from "../../core/wheel/view.ts";
import { commonText } from "../i18n/common.ts";
import { formatNumber } from "../i18n/text.ts";
import { wheelText } from "../i18n/wheel.ts";
import { GameActions } from "../results/GameActions.tsx";
import { Verdict } from "../results/Verdict.tsx";
import type { WheelGame } from "../storage/game-records.ts";
import "./wheel-result.css";

interface WheelResultProps {
  game: WheelGame;
  wheel: WheelView;
  onNext?: () => void;
}

export function WheelResult({ game, wheel, onNext }: WheelResultProps): JSX.Element {
  const text = wheelText();
  const won = wheel.status === "won";
  return (
    <section class="wheel-result card">
      <Verdict won={won}>
        {won ? text.won : text.lost}
        <span class="spoken"> {wheel.solution}</span>
      </Verdict>
      <p class="display">
        <b>{formatNumber(wheel.points)}</b> {commonText().points}
      </p>
      <div class="actions">
        {onNext && (
          <button type="button" class="button primary" onClick={onNext}>
            {text.next}
          </button>
        )}
        <GameActions game={game} />
      </div>
    </section>
  );
}
