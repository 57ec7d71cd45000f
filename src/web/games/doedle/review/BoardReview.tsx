import type { JSX } from "preact";
import { isMatch } from "../../../../core/game/played.ts";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import type { GuessReview } from "../../../../solver/review.ts";
import { formatNumber } from "../../../locales/format.ts";
import { reviewText } from "../../../locales/review.ts";
import { BarChart } from "../../../ui/BarChart.tsx";
import { Pending } from "../../../ui/Notice.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import type { DoedlePlayed } from "../scoring.ts";
import { type Basis, safeWords, withoutSpoilers } from "./boards.ts";
import { GuessCard } from "./GuessCard.tsx";
import { runReview } from "./run-review.ts";
import { SideBySide } from "./SideBySide.tsx";
import { timesOf } from "./times.ts";
import { summarise } from "./wording.ts";

interface BoardReviewProps {
  game: DoedlePlayed;
  board: BoardView;
  /** All of the game's boards, whose hidden words this one must not give away. */
  boards: readonly BoardView[];
  /** For a position that was played again: the rows that were given, which are not the player's new try. */
  given?: number;
}

/** The rows are there at once, and their figures follow, so that the dialog does not jump. */
export function BoardReview({ game, board, boards, given }: BoardReviewProps): JSX.Element {
  const text = reviewText();
  const loaded = useLoaded("", () => runReview(game, board, true));
  if (loaded.state === "failed") return <Pending state="failed" />;
  const result = loaded.value;
  if (result === null) return <p class="review-note">{text.noList}</p>;

  const spell = (word: string): string => result?.spellings?.get(word) ?? word;
  const turns = (result ? withoutSpoilers(result.turns, boards, result.basis) : []).map((turn) => ({
    ...turn,
    guess: spell(turn.guess),
    best: turn.best && spell(turn.best),
    left: turn.left?.map(spell) ?? null,
  }));
  const { skill, luck } = summarise(turns.slice(given));
  const times = given === undefined ? timesOf(game, board) : [];
  const retryAt = (row: number): string | undefined => {
    // A replay never plays a word that could be the missed one, so another has to fit.
    const hasOther = board.word !== null || (turns[row]?.before ?? 0) > (turns.at(-1)?.after ?? 0);
    const query = new URLSearchParams({ game: game.id, word: `${board.number}`, row: `${row}` });
    return given === undefined && hasOther ? `/drill?${query}` : undefined;
  };
  const outcome = board.status === "solved" ? text.solvedIn : text.unsolvedAfter;
  return (
    <>
      <div class="review-head">
        <div role="status" data-testid="review-summary">
          <h3>{outcome(board.rows.length)}</h3>
          <p>{result ? text.summary(skill, text.luck[luck]) : text.thinking}</p>
        </div>
        <FieldChart turns={turns} solved={board.status === "solved"} />
      </div>
      {board.word === null && given === undefined && (
        <p class="review-note">{isMatch(game) ? text.hiddenInMatch : text.hiddenInSolo}</p>
      )}
      <ol class="review-guesses" style={{ "--columns": board.length }}>
        {board.rows.map((row, index) => (
          <GuessCard
            key={row.guess}
            row={row}
            turn={turns[index]}
            ms={times[index]}
            retry={retryAt(index)}
          />
        ))}
      </ol>
      {result?.solver && (
        <SideBySide
          own={board.rows}
          solver={result.solver}
          isSafe={safeWords(boards, result.basis)}
        />
      )}
      {result && (
        <p class="review-basis muted">
          {caveatOf(game, result.basis)} {text.basis[result.basis](turns[0]?.before ?? 0)}
        </p>
      )}
    </>
  );
}

/** Says so when the game's own list is not the one that was used. */
function caveatOf(game: DoedlePlayed, basis: Basis): string {
  const { caveats } = reviewText();
  if (game.origin.kind === "match") return game.origin.fromPack ? caveats.hostPack : "";
  if (game.origin.kind === "challenge") return caveats.challenge;
  return game.origin.kind === "pack" && basis !== "pack" ? caveats.packGone : "";
}

function FieldChart(props: { turns: readonly GuessReview[]; solved: boolean }): JSX.Element {
  const text = reviewText();
  const counts = props.turns.flatMap(({ before, after }, index) =>
    index === 0 ? [before, after] : after,
  );
  const bars = counts.map((count, index) => ({
    // On a linear scale every bar but the first would be flat.
    size: Math.log(count + 0.5),
    above: formatNumber(count),
    below: index === 0 ? text.start : String(index),
    good: props.solved && index === counts.length - 1,
  }));
  return (
    <BarChart title={text.wordsLeft} inWords={counts.map(formatNumber).join("; ")} bars={bars} />
  );
}
