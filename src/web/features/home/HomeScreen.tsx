import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { arrivals } from "../../data/changes.ts";
import { leagues } from "../../data/leagues.ts";
import { local } from "../../data/local.ts";
import { readyOffline } from "../../data/offline.ts";
import { begunHomework } from "../../data/pupils.ts";
import { settings } from "../../data/settings.ts";
import { GAME_CARDS } from "../../games/cards.ts";
import { homeText } from "../../locales/home.ts";
import { commonText } from "../../locales/play.ts";
import { wheelText } from "../../locales/wheel.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Logo } from "../../ui/Logo.tsx";
import { PlaceIcon } from "../../ui/PlaceIcon.tsx";
import { GameLanguageChoice } from "../../ui/page/LanguageChoice.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { PupilHome } from "../class/index.ts";
import { PracticeLink } from "../practice/index.ts";
import { LastRoomLink } from "../room/index.ts";
import { CodeBox } from "./CodeBox.tsx";
import { FindLink } from "./FindLink.tsx";
import "./home.css";

interface GameCardProps {
  href: string;
  paint: string;
  title: string;
  note: string;
  children: ComponentChildren;
}

function GameCard({ href, paint, title, note, children }: GameCardProps): JSX.Element {
  return (
    <a class="game-card" href={href} style={{ "--paint": `var(--${paint})` }}>
      <div class="game-art" aria-hidden="true">
        {children}
      </div>
      <div class="game-words">
        <h2>{title}</h2>
        <p>{note}</p>
      </div>
    </a>
  );
}

export function HomeScreen(): JSX.Element {
  const text = homeText();
  const common = commonText();
  const homework = useMemo(begunHomework, [arrivals.value]).find(({ isOpen }) => isOpen);
  const links = [
    ["/daily", "calendar", text.daily],
    ["/l", "trophy", text.leagues],
    ["/ladder", "ladder", text.ladder],
    ["/a", "clock", text.arenas],
    ["/r?game=wheel", "crown", wheelText().together],
    ["/r?bots=choose", "bot", text.bots],
    ["/packs", "pack", common.packs],
    ["/h", "edit", text.homework],
    ["/c", "people", text.classes],
    ["/stats", "chart", text.stats],
    ["/me", "person", settings.value.name.trim() || text.me],
  ] as const;
  return (
    <Page title="Doedle" class="home" back={null} options={<GameLanguageChoice />}>
      <LastRoomLink key={arrivals.value} />
      {local("token").get() && <PupilHome />}
      <Logo />
      <p class="tagline">{text.tagline}</p>
      <div class="home-errands">
        <CodeBox />
        {homework && (
          <a class="button primary home-errand" href={`/h/${homework.code}`}>
            <Icon name="edit" />
            <bdi>{homework.title}</bdi>
          </a>
        )}
        <PracticeLink />
        {leagues.value.slice(0, 2).map(({ code, title }) => (
          <a key={code} class="button home-errand" href={`/l/${code}`}>
            <PlaceIcon name="trophy" />
            <bdi>{title}</bdi>
          </a>
        ))}
      </div>
      <div class="game-cards">
        {GAME_CARDS.map(({ id, paint, texts, Art }) => (
          <GameCard key={id} href={`/${id}`} paint={paint} {...texts()}>
            <Art />
          </GameCard>
        ))}
        <GameCard href="/r" paint="plum" title={text.match} note={text.matchNote}>
          <div class="art-podium display">
            <span>2</span>
            <span>
              <Icon name="crown" />1
            </span>
            <span>3</span>
          </div>
        </GameCard>
      </div>
      <nav class="home-links" aria-label={common.home}>
        <FindLink />
        <a class="button primary" href="/r?night">
          <Icon name="star" />
          {text.night}
        </a>
        {links.map(([href, icon, label]) => (
          <a key={href} class="button" href={href}>
            <PlaceIcon name={icon} />
            <bdi>{label}</bdi>
          </a>
        ))}
      </nav>
      <p class="home-sources">
        <a href="/words/NOTICE.txt">{text.sources}</a> · <a href="/privacy">{text.privacy}</a>
        {readyOffline.value.includes(settings.value.gameLanguage) && ` · ${text.readyOffline}`}
      </p>
    </Page>
  );
}
