import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { LadderView } from "../../../core/ladder/view.ts";
import { hasWords, languageName, type WordLanguage } from "../../../core/languages/language.ts";
import { isPassing } from "../../../protocol/failure.ts";
import { nameIfUnnamed } from "../../data/person/device.ts";
import { settings } from "../../data/settings.ts";
import { homeText } from "../../locales/home.ts";
import { ladderText } from "../../locales/ladder.ts";
import type { WarmUpProps } from "../../run/web-game.ts";
import { deferred } from "../../ui/deferred.tsx";
import { Steps } from "../../ui/HelpSteps.tsx";
import { GameLanguageChoice } from "../../ui/page/LanguageChoice.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { api } from "../../ui/remote/api.ts";
import { Problem } from "../../ui/remote/Problem.tsx";
import { usePolled } from "../../ui/remote/requests.tsx";
import { Unavailable } from "../../ui/remote/Unavailable.tsx";
import { useTimeout } from "../../ui/timers.ts";
import { useAddress } from "../../ui/use-address.ts";
import { FindForm, type Search, Waiting, WaitingStrip } from "./Search.tsx";
import { Leaders, OwnRating, Rivals } from "./tables.tsx";
import { useSeek } from "./use-seek.ts";
import "../../match/room/room-page.css";
import "./ladder.css";

const REFRESH_MS = { ladder: 15_000, crowd: 2000 };
const BOT_OFFER_MS = 15_000;

const WarmUp = deferred<WarmUpProps>(async () => {
  const { WEB_GAMES } = await import("../../games/list.ts");
  return WEB_GAMES.find((game) => game.WarmUp)?.WarmUp ?? (() => null);
});

/** `?find` looks for a match at once. `?vs=KEY` is a challenge, and `?language=CODE` names the word language. */
export function LadderScreen(): JSX.Element {
  const { query } = useLocation();
  const language = hasWords(query.language) ? query.language : settings.value.gameLanguage;
  const { value, failure, refresh } = usePolled(
    language,
    async () => ({ language, ...(await api().ladder.open({ language })) }),
    REFRESH_MS.ladder,
  );
  if (value?.language === language && "you" in value)
    return <Ladder key={language} language={language} view={value} onChange={refresh} />;
  return (
    <Page title={homeText().ladder} class="narrow">
      <Unavailable title={homeText().ladder} failure={failure} />
    </Page>
  );
}

function Ladder(props: {
  language: WordLanguage;
  view: LadderView;
  onChange(): void;
}): JSX.Element {
  const { language, view } = props;
  const { query } = useLocation();
  const setAddress = useAddress();
  const [name, setName] = useState(view.you.name || settings.peek().name);
  // One tap from the home page starts the search only for someone who has a name.
  const [isNamed, setNamed] = useState(name.trim() !== "");
  const [isWarmingUp, setWarmingUp] = useState(false);
  const [wantsBot, setWantsBot] = useState(false);
  const [offersBot, setOffersBot] = useState(false);
  const [invitedTo] = useState(query.vs);
  const pool = { language, ...(query.vs && { key: query.vs }) };
  const isSeeking = "find" in query && isNamed;
  const failure = useSeek(isSeeking ? JSON.stringify([pool, wantsBot]) : null, async () => {
    const answer = await api().ladder.seek({ ...pool, name, bot: wantsBot });
    if ("room" in answer) nameIfUnnamed(name);
    return answer;
  });
  const crowd = usePolled(
    JSON.stringify([pool, isSeeking]),
    () => api().ladder.crowd(pool),
    REFRESH_MS.crowd,
  );
  const stop = (vs: string | null = null): void => {
    setAddress({ find: null, vs });
    setWarmingUp(false);
    setWantsBot(false);
    setOffersBot(false);
  };
  useTimeout(isSeeking && !pool.key ? BOT_OFFER_MS : null, () => setOffersBot(true));
  useEffect(() => void (failure && !isPassing(failure) && stop(invitedTo)), [failure]);

  const search: Search = {
    language,
    challenge: pool.key,
    crowd: crowd.value,
    you: view.you,
    problem: <Problem failure={failure} />,
    offersBot,
    start(vs = query.vs) {
      setNamed(true);
      setAddress({ find: "1", vs: vs ?? null });
    },
    stop: () => stop(),
    takeBot: () => setWantsBot(true),
  };
  const title = `${homeText().ladder} · ${languageName(language)}`;
  if (isSeeking && isWarmingUp)
    return (
      <WarmUp
        language={language}
        page={{ title: homeText().findMatch }}
        extra={<WaitingStrip {...search} />}
      />
    );
  return (
    <Page
      title={title}
      help={<Steps steps={ladderText().rules} />}
      options={!query.language && <GameLanguageChoice />}
    >
      <div class="room-columns ladder">
        <div class="stack">
          {isSeeking ? (
            <Waiting {...search} onWarmUp={() => setWarmingUp(true)} />
          ) : (
            <FindForm {...search} name={name} onName={setName} room={view.room} />
          )}
          <OwnRating {...props} name={name} />
        </div>
        <div class="stack">
          <Leaders view={view} />
          <Rivals rivals={view.you.rivals} />
        </div>
      </div>
    </Page>
  );
}
