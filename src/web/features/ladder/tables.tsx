import type { JSX } from "preact";
import { LISTED_DAYS, NEWCOMER, PROVISIONAL_MATCHES } from "../../../core/ladder/career.ts";
import type { LadderView, OwnCareer, RivalView } from "../../../core/ladder/view.ts";
import type { WordLanguage } from "../../../core/languages/language.ts";
import { formatNumber } from "../../locales/format.ts";
import { ladderText } from "../../locales/ladder.ts";
import { lobbyText, matchText } from "../../locales/room.ts";
import { Name } from "../../match/room/Name.tsx";
import { ColumnHeads } from "../../ui/ColumnHeads.tsx";
import { Switch } from "../../ui/fields.tsx";
import { api } from "../../ui/remote/api.ts";
import { useRequest } from "../../ui/remote/requests.tsx";
import { TrendLine } from "../../ui/TrendLine.tsx";
import { useLongList } from "../../ui/use-long-list.tsx";
import { Rating } from "./Rating.tsx";
import "../../ui/score-table.css";

const POINTS_OF_THE_TREND = 30;
const RIVALS_AT_FIRST = 10;

/** From the rating that everyone starts with to today's, in as many steps as a phone has room for. */
function trendOf({ history }: OwnCareer): number[] {
  const ratings = [NEWCOMER.rating, ...history.map(([, rating]) => rating)];
  const count = Math.min(POINTS_OF_THE_TREND, ratings.length);
  const stride = (ratings.length - 1) / (count - 1);
  return Array.from({ length: count }, (_, index) => ratings[Math.round(index * stride)] ?? 0);
}

export function OwnRating(props: {
  language: WordLanguage;
  view: LadderView;
  name: string;
  onChange(): void;
}): JSX.Element {
  const text = ladderText();
  const { language, name, view } = props;
  const { rating, provisional, matches, place, isShown, isListed } = view.you;
  const { run, problem } = useRequest();
  const list = async (isListed: boolean): Promise<void> => {
    await run(() => api().ladder.enrol({ language, name, isListed }));
    props.onChange();
  };
  return (
    <section class="card stack">
      <div class="own-rating">
        <h2>{text.yourRating}</h2>
        <p class="display" data-testid="rating" data-value={rating}>
          <Rating {...view.you} />
        </p>
      </div>
      <p>
        {place !== null &&
          view.size > 0 &&
          (isShown ? text.yourPlace(place, view.size) : text.wouldBe(place))}{" "}
        {provisional && text.provisional(PROVISIONAL_MATCHES - matches)}
      </p>
      {matches > 0 && (
        <>
          <h3>{text.overTime}</h3>
          <TrendLine values={trendOf(view.you)} format={String} />
        </>
      )}
      <Switch
        label={text.listed}
        note={text.listedNote(LISTED_DAYS)}
        value={isListed}
        onChange={list}
      />
      {problem}
    </section>
  );
}

export function Leaders({ view: { leaders, you } }: { view: LadderView }): JSX.Element {
  const text = ladderText();
  const isBelow = you.isShown && !leaders.some(({ isYou }) => isYou);
  const lines = isBelow ? [...leaders, { ...you, isYou: true }] : leaders;
  return (
    <section class="card">
      <h2>{text.leaders}</h2>
      {lines.length === 0 ? (
        <p class="muted">{text.noLeaders}</p>
      ) : (
        <table class="score-table" data-testid="standings">
          <ColumnHeads heads={[matchText().place, matchText().player, text.rating, text.matches]} />
          <tbody>
            {lines.map((line, index) => (
              <tr key={index} aria-current={line.isYou || undefined}>
                <td>{formatNumber(line.place ?? 0)}</td>
                <th scope="row">
                  <Name of={{ name: line.name, bot: null }} />
                </th>
                <td>
                  <Rating {...line} />
                </td>
                <td>{formatNumber(line.matches)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

export function Rivals({ rivals }: { rivals: readonly RivalView[] }): JSX.Element | null {
  const text = ladderText();
  const nameOf = ({ name, bot }: RivalView): string =>
    bot ? lobbyText().levels[bot] : name || text.nobody;
  const { shown, search, more } = useLongList(rivals, nameOf, () => false, RIVALS_AT_FIRST);
  if (rivals.length === 0) return null;
  return (
    <section class="card" data-testid="rivals">
      <h2>{text.rivals}</h2>
      {search}
      <table class="score-table">
        <ColumnHeads heads={[text.rival, text.won, text.drawn, text.lost]} />
        <tbody>
          {shown.map((rival, index) => (
            <tr key={index}>
              <th scope="row">
                <Name of={{ name: nameOf(rival), bot: rival.bot }} />
              </th>
              <td>{rival.wins}</td>
              <td>{rival.draws}</td>
              <td>{rival.losses}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </section>
  );
}
