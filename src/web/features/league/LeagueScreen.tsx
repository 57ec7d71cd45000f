import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { addDays, isCalendarDate } from "../../../core/base/dates.ts";
import type { LeagueView } from "../../../core/league/view.ts";
import { parseCode } from "../../../core/room/code.ts";
import { isNamed } from "../../../core/room/names.ts";
import type { LeagueInvitation } from "../../../protocol/answers.ts";
import { formatDate } from "../../locales/dates.ts";
import { isolate } from "../../locales/format.ts";
import { homeText } from "../../locales/home.ts";
import { leagueText } from "../../locales/league.ts";
import { lobbyText } from "../../locales/room.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { api } from "../../ui/remote/api.ts";
import { Problem } from "../../ui/remote/Problem.tsx";
import { usePolled } from "../../ui/remote/requests.tsx";
import { Unavailable } from "../../ui/remote/Unavailable.tsx";
import { useToday } from "../../ui/use-today.ts";
import { LeagueArena } from "../arena/index.ts";
import { RecoveryOffer } from "../me/index.ts";
import { DayCard } from "./DayCard.tsx";
import { JoinForm } from "./JoinForm.tsx";
import { InviteCard, Members } from "./Manage.tsx";
import { MonthCard, PastWinners } from "./MonthCard.tsx";
import { nameOf } from "./names.ts";
import { syncLeagues } from "./posting.ts";
import { Uncounted } from "./Uncounted.tsx";
import "./league.css";

const REFRESH_MS = 10_000;

export function LeagueScreen(): JSX.Element {
  const text = leagueText();
  const { query, route } = useLocation();
  const typed = useRoute().params.code ?? "";
  const code = parseCode(typed, "l") ?? encodeURIComponent(typed);
  const today = useToday();
  const date = query.date && isCalendarDate(query.date) && query.date < today ? query.date : today;
  const [lettersOn, showLetters] = useState("");
  const letters = lettersOn === date;
  const [joinedAs, setJoinedAs] = useState("");
  const {
    value: league,
    failure,
    refresh,
  } = usePolled<LeagueView | LeagueInvitation>(
    [code, date, letters].join(),
    async (isFirst) => {
      // Results that are still waiting go first, so that the page has them.
      if (isFirst) await syncLeagues();
      return api().leagues.open(code, { date, letters });
    },
    REFRESH_MS,
  );
  const home = league && "you" in league ? league.code : code;
  useEffect(() => void (home !== code && route(`/l/${home}`, true)), [home]);

  if (!league || "invited" in league) {
    return (
      <Page title={homeText().leagues} class="narrow" back="/l">
        {league ? (
          <JoinForm
            code={code}
            invitation={league}
            onJoined={(name) => {
              setJoinedAs(name);
              refresh();
            }}
          />
        ) : (
          <Unavailable title={text.unavailable} failure={failure} />
        )}
      </Page>
    );
  }
  const turn = (days: number): void => {
    const next = addDays(date, days);
    route(`/l/${code}${next < today ? `?date=${next}` : ""}`, true);
  };
  const props = { league, onChange: refresh };
  const ownName = nameOf(league, league.you);
  const isAlone = league.members.length === 1;
  return (
    <Page title={league.title} back="/l" banner={<Uncounted code={league.code} />}>
      <div class="league">
        <div class="stack">
          <Problem failure={failure} />
          {joinedAs && !isNamed(ownName, joinedAs) && (
            <p
              class="card"
              role="status"
            >{`${lobbyText().namesake(isolate(ownName))} ${text.alreadyMember}`}</p>
          )}
          {isAlone && <InviteCard {...props} />}
          <section class="card stack" aria-labelledby="league-day">
            <div class="league-day" data-repeats>
              <span>
                {date > league.since && (
                  <IconButton icon="back" label={text.dayBefore} onClick={() => turn(-1)} />
                )}
              </span>
              <h2 id="league-day" aria-live="polite">
                {league.date === today ? text.today : formatDate(league.date, "full")}
              </h2>
              <span>
                {date < today && (
                  <IconButton icon="back" label={text.dayAfter} onClick={() => turn(1)} />
                )}
              </span>
            </div>
            {league.day.map((day) => (
              <DayCard
                key={day.puzzle}
                league={league}
                {...day}
                onLetters={() => showLetters(date)}
              />
            ))}
          </section>
        </div>
        <div class="stack">
          <MonthCard league={league} />
          <PastWinners league={league} />
          <LeagueArena league={league.code} code={league.arena} />
          {!isAlone && <InviteCard {...props} />}
          <Members {...props} />
          {league.you === league.founder && <RecoveryOffer />}
        </div>
      </div>
    </Page>
  );
}
