import type { JSX } from "preact";
import { localDate } from "../../../core/base/dates.ts";
import type { Played } from "../../../core/game/played.ts";
import { languageName } from "../../../core/languages/language.ts";
import { daysOf, streakOf } from "../../../core/modes/daily/progress.ts";
import { puzzleOf } from "../../../core/modes/daily/puzzles.ts";
import type { Streak } from "../../../core/modes/daily/streak.ts";
import { settings } from "../../data/settings.ts";
import { scoringFor } from "../../games/describe.ts";
import { webGame } from "../../games/list.ts";
import { formatDate } from "../../locales/dates.ts";
import { formatNumber } from "../../locales/format.ts";
import { locale } from "../../locales/locale.ts";
import { statsText } from "../../locales/results.ts";
import { describeCountdown } from "../../run/countdown-name.ts";
import { useToday } from "../../ui/use-today.ts";
import type { Filter } from "./facets.ts";
import type { Figures, Kind } from "./figures.ts";
import "./totals.css";

interface TotalsProps {
  kind: Kind;
  figures: Figures;
}

function Total(props: { label: string; value: number; note: string }): JSX.Element {
  return (
    <div>
      <dt>{props.label}</dt>
      <dd class="display">{formatNumber(props.value)}</dd>
      <dd>{props.note}</dd>
    </div>
  );
}

/** The daily streak is taken from `all`, which no filter has narrowed. */
export function Totals(
  props: TotalsProps & { all: readonly Played[]; filter: Filter },
): JSX.Element {
  const { kind, figures, all, filter } = props;
  const text = statsText();
  const names = text.figures;
  const { games, wins, points, podiums } = figures;
  const language = filter.language || settings.value.gameLanguage;
  const puzzle = puzzleOf({ game: kind.game, rules: { boards: Number(filter.boards) } });
  const share = (count: number): string =>
    (count / games.length).toLocaleString(locale.value, { style: "percent" });
  const streak = (label: string, { current, best }: Streak): JSX.Element => (
    <Total label={label} value={current} note={text.longest(best)} />
  );
  const today = useToday();
  const inRoom = kind.inMatch;
  const hasDaily = !inRoom && webGame(kind.game).form.daily !== undefined;
  const scoring = scoringFor(kind.game, inRoom);
  const gathered = text[scoring.unit](points);
  return (
    <section class="totals">
      <dl>
        <Total label={names.games} value={games.length} note={gathered} />
        <Total label={names.wins} value={wins} note={share(wins)} />
        {streak(names.inARow, figures.inARow)}
        {inRoom && <Total label={names.podiums} value={podiums} note={share(podiums)} />}
        {hasDaily &&
          streak(names.dailyStreak, streakOf(daysOf(all, puzzle, language), today, Date.now()))}
      </dl>
      <p class="muted">
        {scoring.texts().win} {hasDaily && text.streakOf(languageName(language))}
      </p>
    </section>
  );
}

export function Bests({ kind, figures }: TotalsProps): JSX.Element {
  const text = statsText();
  return (
    <section class="card stack">
      <h2>{text.bests}</h2>
      {figures.bests.length === 0 && <p class="muted">{text.noBests}</p>}
      <ul class="bests">
        {figures.bests.map(({ countdownMs, length, points, at }) => (
          <li key={`${countdownMs} ${length}`}>
            <span>
              {length
                ? `${describeCountdown(countdownMs)}, ${text.letters(length)}`
                : text.highScore}{" "}
              <small class="muted">{formatDate(localDate(at), "short")}</small>
            </span>{" "}
            <span class="display">
              {scoringFor(kind.game, kind.inMatch).unit === "points"
                ? formatNumber(points)
                : text.words(points)}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
