import type { ComponentChildren, JSX } from "preact";
import { markGuess } from "../../core/marks.ts";
import { commonText } from "../i18n/common.ts";
import { homeText } from "../i18n/home.ts";
import { LastRoomLink } from "../room/LastRoomLink.tsx";
import { GameLanguageChoice } from "../settings/AppSettings.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Page } from "../ui/Page.tsx";
import { Tiles } from "../ui/Tiles.tsx";
import { Disc } from "../wheel/Disc.tsx";
import { Logo } from "./Logo.tsx";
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
  const links = [
    ["/daily", "calendar", text.daily],
    ["/r?bots", "bot", text.bots],
    ["/packs", "pack", common.packs],
    ["/stats", "chart", text.stats],
  ] as const;
  return (
    <Page title="Doedle" class="home" back={null} options={<GameLanguageChoice />}>
      <LastRoomLink />
      <Logo />
      <p class="tagline">{text.tagline}</p>
      <div class="game-cards">
        <GameCard href="/doedle" paint="peach" title="Doedle" note={text.doedle}>
          <div class="art-board">
            {text.sample.map((guess) => (
              <Tiles
                key={guess}
                letters={guess}
                marks={markGuess(text.sample.at(-1) ?? guess, guess)}
              />
            ))}
          </div>
        </GameCard>
        <GameCard href="/wheel" paint="teal" title={common.wheel} note={text.wheel}>
          <div class="art-wheel">
            <Disc />
          </div>
        </GameCard>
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
        {links.map(([href, icon, label]) => (
          <a key={href} class="button" href={href}>
            <Icon name={icon} />
            {label}
          </a>
        ))}
      </nav>
      <a class="home-sources" href="/words/NOTICE.txt">
        {text.sources}
      </a>
    </Page>
  );
}
