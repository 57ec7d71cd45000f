import type { JSX } from "preact";
import { addDays, startOfMonth } from "../../../core/base/dates.ts";
import { firstDayOf, lastDayOf } from "../../../core/league/season.ts";
import type { LeagueView } from "../../../core/league/view.ts";
import { formatDate } from "../../locales/dates.ts";
import { formatAverage } from "../../locales/format.ts";
import { leagueText } from "../../locales/league.ts";
import { commonText } from "../../locales/play.ts";
import { statsText } from "../../locales/results.ts";
import { LineSample } from "../../match/replay/LeadChart.tsx";
import { ColumnHeads } from "../../ui/ColumnHeads.tsx";
import { PlaceIcon } from "../../ui/PlaceIcon.tsx";
import { ShareTable } from "../../ui/ShareTable.tsx";
import { listNames, nameOf, useMemberList } from "./names.ts";
import "../../ui/score-table.css";

/** Lines on the same total lie side by side, this many hundredths of the height apart. */
const LINE_GAP = 2;

/** Each racer's total from the day before the first result. The table tells the same in figures. */
function RaceChart({ league }: { league: LeagueView }): JSX.Element | null {
  const { race, date } = league;
  const most = Math.max(...race.flatMap(({ totals }) => totals));
  if (!(most > 0)) return null;
  const start = Math.min(
    ...race.map(({ totals }) => totals.findIndex(Boolean)).filter((day) => day >= 0),
  );
  const pathOf = (totals: readonly number[], line: number): string =>
    [0, ...totals.slice(start)]
      .map(
        (total, day, { length }) =>
          `${day ? "L" : "M"}${(100 * day) / (length - 1)} ${line * LINE_GAP + 92 * (1 - total / most)}`,
      )
      .join("");
  return (
    <figure class="league-race" data-testid="league-race">
      <div>
        <div class="replay-chart" aria-hidden="true">
          <span class="replay-scale display">★ {most}</span>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            {race
              .map(({ member, totals }, line) => (
                <path key={member} data-line={line} d={pathOf(totals, line)} />
              ))
              .reverse()}
          </svg>
        </div>
      </div>
      <figcaption>
        <small class="muted">
          {leagueText().race(formatDate(addDays(startOfMonth(date), start), "short"))}
        </small>
        {race.map(({ member }, line) => (
          <span key={member}>
            <LineSample line={line} />
            <bdi>{nameOf(league, member)}</bdi>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

export function MonthCard({ league }: { league: LeagueView }): JSX.Element {
  const text = leagueText();
  const { shown, search, more } = useMemberList(league, league.table);
  const played = league.table.filter(({ days }) => days > 0);
  const place = (
    <>
      <span aria-hidden="true">#</span>
      <span class="spoken">{text.place}</span>
    </>
  );
  return (
    <section class="card stack">
      <h2>{formatDate(league.date, "month")}</h2>
      {search}
      <table class="score-table" data-testid="standings">
        <ColumnHeads
          heads={[place, text.name, commonText().points, text.averageColumn, text.days]}
        />
        <tbody>
          {shown.map(({ member, place, points, average, days }) => (
            <tr key={member} aria-current={member === league.you || undefined}>
              <td>{days > 0 ? place : "–"}</td>
              <th scope="row" class="one-line" title={nameOf(league, member)}>
                <bdi>{nameOf(league, member)}</bdi>
              </th>
              <td>{points}</td>
              <td>{days > 0 ? formatAverage(average) : "–"}</td>
              <td>{days}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
      <RaceChart league={league} />
      {played.length > 0 && (
        <ShareTable
          heading={[league.title, formatDate(league.date, "month")]}
          lines={played.map((line) => ({ ...line, name: nameOf(league, line.member) }))}
          count={played.length}
        />
      )}
      <details>
        <summary>{text.howPoints}</summary>
        {text.pointRules.map((rule) => (
          <p key={rule}>{rule}</p>
        ))}
      </details>
    </section>
  );
}

export function PastWinners({ league }: { league: LeagueView }): JSX.Element | null {
  if (league.winners.length === 0) return null;
  return (
    <section class="card stack" data-testid="league-winners">
      <h2>{leagueText().winners}</h2>
      <ul class="league-winners">
        {league.winners.map(({ month, members, points, provisional }) => (
          <li key={month}>
            <PlaceIcon name="trophy" />
            <span>
              <a href={`/l/${league.code}?date=${lastDayOf(month)}`}>
                {formatDate(firstDayOf(month), "month")}
              </a>
              {`: ${listNames(league, members)}, ${statsText().points(points)}`}
              {provisional && <small class="muted">{` (${leagueText().provisional})`}</small>}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
