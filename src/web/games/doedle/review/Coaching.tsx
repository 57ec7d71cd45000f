import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addDays, localDate } from "../../../../core/base/dates.ts";
import { groupBy } from "../../../../core/base/group.ts";
import { mean } from "../../../../core/base/sums.ts";
import type { Played } from "../../../../core/game/played.ts";
import { playedAt } from "../../../../core/game/played.ts";
import { formatAverage } from "../../../locales/format.ts";
import { homeText } from "../../../locales/home.ts";
import { coachingText } from "../../../locales/review.ts";
import { Link } from "../../../ui/Button.tsx";
import { ColumnHeads } from "../../../ui/ColumnHeads.tsx";
import { TrendLine } from "../../../ui/TrendLine.tsx";
import { useToday } from "../../../ui/use-today.ts";
import type { DoedlePlayed } from "../scoring.ts";
import { rankOpeners } from "./openers.ts";
import { type Rating, ratingOf } from "./rating.ts";
import "../../../ui/score-table.css";

const DAYS = 30;
const OPENERS_SHOWN = 8;

type Dated = Rating & { readonly date: string };

/** Newest first, one game at a time, so that the figures grow while the rest is worked out. */
function useRatings(games: readonly DoedlePlayed[]): { ratings: Dated[]; left: number } {
  const [state, setState] = useState({ ratings: [] as Dated[], left: games.length });
  useEffect(() => {
    let wanted = true;
    void (async () => {
      let [ratings, left]: [Dated[], number] = [[], games.length];
      for (const game of games.toReversed()) {
        // Without a network, a game whose words are not here stays unrated.
        const rating = await ratingOf(game).catch(() => null);
        if (!wanted) return;
        if (rating) ratings = [{ ...rating, date: localDate(playedAt(game)) }, ...ratings];
        setState({ ratings, left: --left });
      }
    })();
    return () => {
      wanted = false;
    };
  }, [games.map(({ id }) => id).join()]);
  return state;
}

export function Coaching({ games }: { games: readonly Played[] }): JSX.Element | null {
  const text = coachingText();
  const first = addDays(useToday(), 1 - DAYS);
  const recent = games.filter(
    (game): game is DoedlePlayed => !game.rules.boards && localDate(playedAt(game)) >= first,
  );
  const { ratings, left } = useRatings(recent);
  if (recent.length === 0 || (ratings.length === 0 && left === 0)) return null;

  const skillOf = (some: readonly Rating[]): number => mean(some.map(({ skill }) => skill));
  const luck = ratings.flatMap((rating) => rating.luck ?? []);
  const byDay = [...groupBy(ratings, ({ date }) => date).values()].map(skillOf);
  return (
    <>
      <section class="card stack" data-testid="coaching">
        <h2>{text.title(DAYS)}</h2>
        {ratings.length > 0 && (
          <dl class="coaching-figures">
            <div>
              <dt>{text.skill}</dt>
              <dd class="display">{Math.floor(skillOf(ratings))}</dd>
            </div>
            <div>
              <dt>{text.luck}</dt>
              <dd class="display">{luck.length > 0 ? Math.round(mean(luck)) : "–"}</dd>
            </div>
          </dl>
        )}
        <p class="muted">{left > 0 ? text.working(left) : text.scale}</p>
        {byDay.length > 1 && <h3>{text.byDay}</h3>}
        {byDay.length > 1 && <TrendLine values={byDay} />}
        <Link label={homeText().drill} href="/drill" />
      </section>
      <section class="card" data-testid="openers">
        <h2>{text.openers}</h2>
        <table class="score-table">
          <ColumnHeads heads={[text.opener, text.skill, text.played, text.guesses]} />
          <tbody>
            {rankOpeners(ratings)
              .slice(0, OPENERS_SHOWN)
              .map(({ word, skill, played, rows }) => (
                <tr key={word}>
                  <th scope="row" class="display one-line" translate={false}>
                    {word}
                  </th>
                  <td>{skill}</td>
                  <td>{played}</td>
                  <td>{rows === null ? "–" : formatAverage(rows)}</td>
                </tr>
              ))}
          </tbody>
        </table>
      </section>
    </>
  );
}
