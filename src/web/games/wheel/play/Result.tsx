import type { JSX } from "preact";
import type { WheelView } from "../../../../core/games/wheel/view.ts";
import { formatNumber } from "../../../locales/format.ts";
import { wheelText } from "../../../locales/wheel.ts";
import type { ResultParts } from "../../../run/play-props.ts";
import { Button } from "../../../ui/Button.tsx";
import { Verdict } from "../../../ui/Verdict.tsx";
import { TogetherLink } from "../TogetherLink.tsx";
import "./wheel-result.css";

interface ResultProps extends ResultParts {
  wheel: WheelView;
  /** This was the last phrase of a pack. */
  endsPack?: boolean;
}

export function Result({ wheel, headline, actions, endsPack, onAgain }: ResultProps): JSX.Element {
  const text = wheelText();
  const won = wheel.status === "solved";
  return (
    <section class="wheel-result card">
      <Verdict won={headline?.won ?? won}>
        {headline?.text ?? (won ? text.won : text.lost)}
        <span class="spoken"> {wheel.answer?.text}</span>
      </Verdict>
      <p class="display">
        <b>{formatNumber(wheel.points)}</b> {text.pointsAfter(wheel.points)}
      </p>
      <div class="actions">
        {onAgain && (
          <Button label={endsPack ? text.packAgain : text.next} look="primary" onClick={onAgain} />
        )}
        {actions}
      </div>
      {endsPack ? <p class="muted">{text.packDone}</p> : onAgain && <TogetherLink />}
    </section>
  );
}
