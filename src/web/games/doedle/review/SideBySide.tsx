import type { JSX } from "preact";
import type { Row } from "../../../../core/game/marks.ts";
import { reviewText } from "../../../locales/review.ts";
import { Tiles } from "../../../ui/Tiles.tsx";
import "./side-by-side.css";

interface SideBySideProps {
  own: readonly Row[];
  solver: readonly Row[];
  /** A guess that could be another board's hidden word shows as colours only. */
  isSafe: (word: string) => boolean;
}

export function SideBySide({ own, solver, isSafe }: SideBySideProps): JSX.Element {
  const text = reviewText();
  const shown = solver.map(({ guess, marks }) => ({ guess: isSafe(guess) ? guess : "", marks }));
  const games = [
    [text.yourGame, own],
    [text.solverGame, shown],
  ] as const;
  return (
    <div
      class="side-by-side"
      style={{ "--columns": own[0]?.marks.length ?? 1 }}
      data-testid="solver-game"
    >
      {games.map(([title, rows]) => (
        <section key={title}>
          <h3>{title}</h3>
          {rows.map(({ guess, marks }, index) => (
            <Tiles key={index} letters={guess} marks={marks} />
          ))}
        </section>
      ))}
    </div>
  );
}
