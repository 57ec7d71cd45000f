import type { JSX } from "preact";
import type { WheelView } from "../../../../core/games/wheel/view.ts";
import type { WheelGame } from "../../../kit/records/game-records.ts";
import { type Headline, Verdict } from "../../../kit/results/Verdict.tsx";
import { formatNumber } from "../../../locales/format.ts";
import { commonText, wheelText } from "../../../locales/play.ts";
import { WheelActions } from "../Actions.tsx";
import { TogetherLink } from "../TogetherLink.tsx";
import "./wheel-result.css";

interface WheelResultProps {
  game: WheelGame;
  wheel: WheelView;
  verdict?: Headline;
  /** This was the last phrase of a pack. */
  endsPack?: boolean;
  onNext?: () => void;
}

export function WheelResult(props: WheelResultProps): JSX.Element {
  const { game, wheel, verdict, endsPack, onNext } = props;
  const text = wheelText();
  const won = wheel.status === "won";
  return (
    <section class="wheel-result card">
      <Verdict won={verdict?.won ?? won}>
        {verdict?.text ?? (won ? text.won : text.lost)}
        <span class="spoken"> {wheel.solution}</span>
      </Verdict>
      <p class="display">
        <b>{formatNumber(wheel.points)}</b> {commonText().points}
      </p>
      <div class="actions">
        {onNext && (
          <button type="button" class="button primary" onClick={onNext}>
            {endsPack ? text.packAgain : text.next}
          </button>
        )}
        {verdict?.action}
        <WheelActions game={game} />
      </div>
      {endsPack ? <p class="muted">{text.packDone}</p> : onNext && <TogetherLink />}
    </section>
  );
}
