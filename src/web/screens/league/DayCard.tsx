import type { JSX } from "preact";
import { localDate } from "../../../core/daily/dates.ts";
import type { Puzzle } from "../../../core/daily/puzzles.ts";
import { mean } from "../../../core/engine/sums.ts";
import type { DayLine, LeagueView } from "../../../core/league/view.ts";
import { puzzleRoute } from "../../kit/records/progress.ts";
import { formatAverage } from "../../locales/format.ts";
import { dailyText } from "../../locales/home.ts";
import { leagueText } from "../../locales/league.ts";
import { statsText } from "../../locales/results.ts";
import { settings } from "../../storage/settings.ts";
import { Tiles } from "../../ui/Tiles.tsx";
import { listNames, nameOf, useMemberList } from "./names.ts";

interface DayCardProps {
  league: LeagueView;
  puzzle: Puzzle;
  lines: readonly DayLine[];
  onLetters: () => void;
}

function Boards({
  puzzle,
  line: { marks, tries },
}: {
  puzzle: Puzzle;
  line: DayLine;
}): JSX.Element {
  const lettersOf = (row: number): string =>
    (puzzle === "wheel" ? tries?.join("") : tries?.[row]) ?? "";
  return (
    <div class={`league-boards of-${puzzle}`}>
      {marks.map((rows, board) => (
        <div key={board}>
          {rows.map((row, index) => (
            <Tiles key={index} letters={lettersOf(index)} marks={row} />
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
  const played = new Set(lines.map(({ member }) => member));
  const waiting = league.members.map(({ id }) => id).filter((id) => !played.has(id));
  const found = puzzle === "wheel" ? [] : lines.filter(({ won }) => won);
  const guesses = found.map(({ marks }) => Math.max(...marks.map(({ length }) => length)));
  const query = {
    ...(date !== localDate(Date.now()) && { date }),
    ...(language !== settings.value.gameLanguage && { language }),
  };
  const isHidden = lines.some(({ tries }) => tries === null);
  return (
    <section class="stack league-puzzle" data-testid="league-day">
      <h3>{dailyText().names[puzzle]}</h3>
      {!played.has(you) && !isOver && (
        <a class="button primary" href={puzzleRoute(puzzle, query)}>
          {dailyText().actions.new}
        </a>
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
            <Boards puzzle={puzzle} line={line} />
          </li>
        ))}
      </ol>
      {more}
      {isHidden && isOver && (
        <button type="button" class="link" onClick={onLetters}>
          {text.showLetters}
        </button>
      )}
      {isHidden && !isOver && <small class="muted">{text.lettersLater}</small>}
      {waiting.length > 0 && (
        <p class="muted">
          {(isOver ? text.didNotPlay : text.yetToPlay)(listNames(league, waiting))}
        </p>
      )}
    </section>
  );
}
