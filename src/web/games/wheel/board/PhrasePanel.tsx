import type { ComponentChildren, JSX } from "preact";
import type { Mark } from "../../../../core/game/marks.ts";
import type { PhraseWords, WheelView } from "../../../../core/games/wheel/view.ts";
import { commonText } from "../../../locales/play.ts";
import { wheelText } from "../../../locales/wheel.ts";
import { PhraseBoard } from "./PhraseBoard.tsx";
import "./wheel-play.css";

interface PhrasePanelProps {
  /** A new one draws the tiles afresh. */
  id?: string | number;
  category: string;
  /** A pack's entry as it is spelled, once it is out. */
  answer?: string | null;
  hint: string | null;
  words: PhraseWords;
  /** Stands beside the category. */
  tool?: ComponentChildren;
  onTap?: () => void;
}

export function PhrasePanel(props: PhrasePanelProps): JSX.Element {
  const { id, category, answer, hint, words, tool } = props;
  const text = wheelText();
  return (
    <section class="puzzle" aria-label={text.phrase} onPointerDown={props.onTap}>
      <div class="puzzle-head">
        <h2>
          <span class="spoken">{text.category}: </span>
          <bdi data-testid="category">{category || commonText().ownWords}</bdi>
        </h2>
        {tool}
      </div>
      <PhraseBoard key={id} words={words} />
      {answer && (
        <p class="puzzle-hint" data-testid="spelling">
          {answer}
        </p>
      )}
      {hint && !answer && (
        <p class="puzzle-hint" data-testid="clue">{`${commonText().hint}: ${hint}`}</p>
      )}
    </section>
  );
}

export function marksOfTried(tried: WheelView["tried"]): Map<string, Mark> {
  return new Map(tried.map(({ letter, present }) => [letter, present ? "correct" : "absent"]));
}
