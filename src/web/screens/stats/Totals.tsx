import type { JSX } from "preact";
import { localDate } from "../../../core/daily/dates.ts";
import { doedleOf } from "../../../core/daily/puzzles.ts";
import type { Streak } from "../../../core/daily/streak.ts";
import { boardCountOf } from "../../../core/games/doedle/solo.ts";
import { languageName } from "../../../core/languages/language.ts";
import { describeCountdown } from "../../kit/records/describe.ts";
import type { Figures } from "../../kit/records/figures.ts";
import type { PlayedGame } from "../../kit/records/game-records.ts";
import type { Kind } from "../../kit/records/outcome.ts";
import { daysOf, streakOf } from "../../kit/records/progress.ts";
import { formatDate, formatNumber } from "../../locales/format.ts";
import { locale } from "../../locales/locale.ts";
import { statsText } from "../../locales/results.ts";
import { settings } from "../../storage/settings.ts";
import { useToday } from "../../ui/use-today.ts";
import type { Filter } from "./facets.ts";
import "./totals.css";

interface TotalsProps {
  kind: Kind;
  figures: Figures;
}

const countsPoints = (kind: Kind): boolean => kind === "wheel" || kind === "wheel-match";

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
  props: TotalsProps & { all: readonly PlayedGame[]; filter: Filter },
): JSX.Element {
  const { kind, figures, all, filter } = props;
  const text = statsText();
  const names = text.figures;
  const { games, wins, points, podiums } = figures;
  const language = filter.language || settings.value.gameLanguage;
  const puzzle = kind === "wheel" ? kind : doedleOf(boardCountOf(filter.boards));
  const share = (count: number): string =>
    (count / games.length).toLocaleString(locale.value, { style: "percent" });
  const streak = (label: string, { current, best }: Streak): JSX.Element => (
    <Total label={label} value={current} note={text.longest(best)} />
  );
  const today = useToday();
  const inRoom = kind === "match" || kind === "wheel-match";
  const gathered = countsPoints(kind) ? text.points(points) : text.words(points);
  return (
    <section class="totals">
      <dl>
        <Total label={names.games} value={games.length} note={gathered} />
        <Total label={names.wins} value={wins} note={share(wins)} />
        {streak(names.inARow, figures.inARow)}
        {inRoom ? (
          <Total label={names.podiums} value={podiums} note={share(podiums)} />
        ) : (
          streak(names.dailyStreak, streakOf(daysOf(all, puzzle, language), today))
        )}
      </dl>
      <p class="muted">
        {text.winMeans[inRoom ? "match" : kind]} {!inRoom && text.streakOf(languageName(language))}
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
              {countsPoints(kind) ? formatNumber(points) : text.words(points)}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
