import type { JSX } from "preact";
import type { Row } from "../../../../core/game/marks.ts";
import { isSolved } from "../../../../core/games/doedle/marks.ts";
import type { GuessReview } from "../../../../solver/review.ts";
import { reviewText } from "../../../locales/review.ts";
import { matchText } from "../../../locales/room.ts";
import { Tiles } from "../../../ui/Tiles.tsx";
import { gradeOf, summarise } from "./wording.ts";
import "./guess-card.css";

const MOST_LISTED = 500;

/** `turn` is missing while the review is still being worked out. */
export function GuessCard({ row, turn }: { row: Row; turn?: GuessReview }): JSX.Element {
  return (
    <li class="review-guess" data-testid="review-guess">
      <Tiles letters={row.guess} marks={row.marks} />
      {turn && <Findings turn={turn} />}
    </li>
  );
}

function Findings({ turn }: { turn: GuessReview }): JSX.Element {
  const text = reviewText();
  const grade = gradeOf(turn);
  const won = isSolved(turn.marks);
  const count = won ? text.foundAmong(turn.before) : text.narrowed(turn.before, turn.after);
  return (
    <>
      <b class={`review-grade display ${grade}`}>{text.grades[grade]}</b>
      <div class="review-facts">
        <p>{text.figures(turn.skill, text.luck[summarise([turn]).luck])}</p>
        <Advice turn={turn} />
      </div>
      {won || turn.left === null ? (
        <p class="review-count">{count}</p>
      ) : (
        <details class="review-count review-more">
          <summary>{count}</summary>
          <WordsLeft words={turn.left} withheld={turn.after - turn.left.length} />
        </details>
      )}
    </>
  );
}

function Advice({ turn }: { turn: GuessReview }): JSX.Element | null {
  const { grade, proven, best, guess, reason } = turn;
  const text = reviewText();
  if (grade === "best") return <p class="muted">{proven ? text.noneBetter : text.noneFound}</p>;
  if (best === null) return null;
  return (
    <p class="muted">
      {proven ? text.bestGuess : text.bestFound} <b class="display">{best}</b>
      {reason && (
        <span class="review-reason">
          {" "}
          {text.reasons[reason.kind](best, guess, reason.best, reason.played)}
        </span>
      )}
    </p>
  );
}

function WordsLeft(props: { words: readonly string[]; withheld: number }): JSX.Element {
  const { words, withheld } = props;
  return (
    <>
      <ul class="review-words">
        {words.slice(0, MOST_LISTED).map((word) => (
          <li key={word}>{word}</li>
        ))}
      </ul>
      {words.length > MOST_LISTED && <p>{matchText().andMore(words.length - MOST_LISTED)}</p>}
      {withheld > 0 && <p>{reviewText().withheld(withheld)}</p>}
    </>
  );
}
