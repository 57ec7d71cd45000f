import type { JSX } from "preact";
import { localDate } from "../../core/daily/dates.ts";
import type { Streak } from "../../core/daily/streak.ts";
import { daysOf, streakOf } from "../daily/progress.ts";
import { formatDate } from "../i18n/dates.ts";
import { LANGUAGE_NAMES } from "../i18n/options.ts";
import { statsText } from "../i18n/stats.ts";
import { formatNumber, interfaceLanguage } from "../i18n/text.ts";
import { describeCountdown } from "../results/describe.ts";
import type { Kind } from "../results/outcome.ts";
import { settings } from "../storage/settings.ts";
import type { Figures } from "./figures.ts";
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

export function Totals({ kind, figures }: TotalsProps): JSX.Element {
  const text = statsText();
  const names = text.figures;
  const { games, wins, points, podiums } = figures;
  const language = settings.value.gameLanguage;
  const share = (count: number): string =>
    (count / games.length).toLocaleString(interfaceLanguage.value, { style: "percent" });
  const streak = (label: string, { current, best }: Streak): JSX.Element => (
    <Total label={label} value={current} note={text.longest(best)} />
  );
  const gathered = kind === "wheel" ? text.points(points) : text.words(points);
  return (
    <section class="totals">
      <dl>
        <Total label={names.games} value={games.length} note={gathered} />
        <Total label={names.wins} value={wins} note={share(wins)} />
        {streak(names.inARow, figures.inARow)}
        {kind === "match" ? (
          <Total label={names.podiums} value={podiums} note={share(podiums)} />
        ) : (
          streak(names.dailyStreak, streakOf(daysOf(games, kind, language), localDate(Date.now())))
        )}
      </dl>
      <p class="muted">
        {text.winMeans[kind]} {kind !== "match" && text.streakOf(LANGUAGE_NAMES[language])}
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
        {figures.bests.map(({ countdownMs, points, at }) => (
          <li key={countdownMs}>
            <span>
              {kind === "wheel" ? text.highScore : describeCountdown(countdownMs)}{" "}
              <small class="muted">{formatDate(localDate(at), "short")}</small>
            </span>{" "}
            <span class="display">
              {kind === "wheel" ? formatNumber(points) : text.words(points)}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
