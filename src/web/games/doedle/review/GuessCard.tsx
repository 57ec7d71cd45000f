import type { JSX } from "preact";
import type { Row } from "../../../../core/game/marks.ts";
import { isSolved } from "../../../../core/games/doedle/marks.ts";
import type { GuessReview } from "../../../../solver/review.ts";
import { formatClock } from "../../../locales/format.ts";
import { reviewText } from "../../../locales/review.ts";
import { matchText } from "../../../locales/room.ts";
import { Link } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Tiles } from "../../../ui/Tiles.tsx";
import { gradeOf, summarise } from "./wording.ts";
import "./guess-card.css";

const MOST_LISTED = 500;

interface GuessCardProps {
  row: Row;
  /** Missing while the review is still being worked out. */
  turn?: GuessReview;
  ms?: number;
  /** Where the position before this guess can be played again. */
  retry?: string;
}

function formatTime(ms: number): string {
  const seconds = Math.max(1, Math.round(ms / 1000));
  return seconds < 60 ? reviewText().took(seconds) : formatClock(seconds * 1000);
}

export function GuessCard({ row, turn, ms, retry }: GuessCardProps): JSX.Element {
  const text = reviewText();
  return (
    <li class="review-guess" data-testid="review-guess">
      <Tiles letters={row.guess} marks={row.marks} />
      {turn && <Findings turn={turn} />}
      {turn && (ms !== undefined || retry) && (
        <div class="review-foot">
          {ms !== undefined && (
            <span class="muted" data-testid="guess-time">
              <Icon name="clock" />
              <span class="spoken">{text.timeTaken}:</span> {formatTime(ms)}
            </span>
          )}
          {retry && <Link label={text.tryAgain} look="link" href={retry} />}
        </div>
      )}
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
