import type { JSX } from "preact";
import { localDate } from "../../../core/base/dates.ts";
import { mean } from "../../../core/base/sums.ts";
import type { Mark } from "../../../core/game/marks.ts";
import { type DayLine, type LeagueView, withoutResult } from "../../../core/league/view.ts";
import type { Puzzle } from "../../../core/modes/daily/puzzles.ts";
import { puzzleParts } from "../../../core/modes/daily/puzzles.ts";
import { settings } from "../../data/settings.ts";
import { formatAverage } from "../../locales/format.ts";
import { dailyText } from "../../locales/home.ts";
import { leagueText } from "../../locales/league.ts";
import { statsText } from "../../locales/results.ts";
import { puzzleRoute } from "../../run/addresses.ts";
import { namePuzzle } from "../../run/puzzle-name.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Tiles } from "../../ui/Tiles.tsx";
import { listNames, nameOf, useMemberList } from "./names.ts";

interface DayCardProps {
  league: LeagueView;
  puzzle: Puzzle;
  lines: readonly DayLine[];
  onLetters: () => void;
}

function Boards({ marks, tries }: DayLine): JSX.Element {
  // Each board got the same letters, in the same order, for as long as it was open.
  const lettersOf = (row: number, { length }: readonly Mark[]): string =>
    tries?.join("").slice(row * length, (row + 1) * length) ?? "";
  return (
    <div class={marks.length > 1 ? "league-boards of-several" : "league-boards"}>
      {marks.map((rows, board) => (
        <div key={board}>
          {rows.map((row, index) => (
            <Tiles key={index} letters={lettersOf(index, row)} marks={row} />
          ))}
        </div>
      ))}
    </div>
  );
}

/** One puzzle of one day: who has played it and how, and who has not. */
export function DayCard({ league, puzzle, lines, onLetters }: DayCardProps): JSX.Element {
  const text = leagueText();
  const { you, date, language, isOver } = league;
  const { shown, search, more } = useMemberList(league, lines);
  const today = localDate(Date.now());
  const waiting = withoutResult(league, lines, today);
  const found = puzzleParts(puzzle).game.effort === "rows" ? lines.filter(({ won }) => won) : [];
  const guesses = found.map(({ marks }) => Math.max(...marks.map(({ length }) => length)));
  const query = {
    ...(date !== today && { date }),
    ...(language !== settings.value.gameLanguage && { language }),
  };
  const isHidden = lines.some(({ tries }) => tries === null);
  return (
    <section class="stack league-puzzle" data-testid="league-day">
      <h3>{namePuzzle(puzzle)}</h3>
      {!lines.some(({ member }) => member === you) && !isOver && (
        <Link label={dailyText().actions.new} look="primary" href={puzzleRoute(puzzle, query)} />
      )}
      <p>
        {lines.length === 0
          ? text.nobodyYet
          : text.average(formatAverage(mean(lines.map(({ points }) => points))))}{" "}
        {guesses.length > 0 && text.averageGuesses(formatAverage(mean(guesses)))}
      </p>
      {search}
      <ol class="league-results">
        {shown.map((line) => (
          <li key={line.member} aria-current={line.member === you || undefined}>
            <p>
              <b class="display">{line.place}</b> <bdi>{nameOf(league, line.member)}</bdi>
            </p>
            <small>{statsText().points(line.points)}</small>
            <Boards {...line} />
          </li>
        ))}
      </ol>
      {more}
      {isHidden && isOver && <Button label={text.showLetters} look="link" onClick={onLetters} />}
      {isHidden && !isOver && <small class="muted">{text.lettersLater}</small>}
      {waiting.length > 0 && (
        <p class="muted">
          {(isOver ? text.didNotPlay : text.yetToPlay)(listNames(league, waiting))}
        </p>
      )}
    </section>
  );
}
