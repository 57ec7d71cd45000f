import type { ComponentChildren, JSX } from "preact";
import { apiAt } from "../../../protocol/client.ts";
import { settings } from "../../data/settings.ts";
import { GAME_CARDS } from "../../games/cards.ts";
import { homeText } from "../../locales/home.ts";
import { ladderText } from "../../locales/ladder.ts";
import { commonText } from "../../locales/play.ts";
import { Icon } from "../../ui/Icon.tsx";
import { PlaceIcon, type PlaceIconName } from "../../ui/PlaceIcon.tsx";
import { usePolled } from "../../ui/remote/requests.tsx";
import "./groups.css";

const CROWD_REFRESH_MS = 10_000;

interface CardProps {
  href: string;
  paint: string;
  title: string;
  note: string;
  children: ComponentChildren;
}

function Card({ href, paint, title, note, children }: CardProps): JSX.Element {
  return (
    <a class="game-card" href={href} style={{ "--paint": `var(--${paint})` }}>
      <div class="game-art" aria-hidden="true">
        {children}
      </div>
      <div class="game-words">
        <h3>{title}</h3>
        <p>{note}</p>
      </div>
    </a>
  );
}

function Place(props: {
  href: string;
  icon: PlaceIconName;
  label: string;
  note?: string | undefined;
}): JSX.Element {
  return (
    <a href={props.href}>
      <PlaceIcon name={props.icon} />
      <span>
        {props.label} {props.note && <small>{props.note}</small>}
      </span>
    </a>
  );
}

/** On a small server, seeing that someone waits is what starts a match. */
function FindMatch(): JSX.Element {
  const { gameLanguage: language } = settings.value;
  const { value: crowd } = usePolled(
    language,
    () => apiAt(location.origin).ladder.crowd({ language }),
    CROWD_REFRESH_MS,
  );
  const isBusy = crowd && crowd.waiting + crowd.playing > 0;
  const note = isBusy ? ladderText().crowd(crowd.waiting, crowd.playing) : undefined;
  return <Place href="/ladder?find" icon="bolt" label={homeText().findMatch} note={note} />;
}

/** All that there is to do: alone, together and as a teacher. */
export function Groups(): JSX.Element {
  const text = homeText();
  return (
    <div class="home-groups">
      <section class="home-alone">
        <h2>{text.alone}</h2>
        <div class="game-cards">
          {GAME_CARDS.map(({ id, paint, texts, Art }) => (
            <Card key={id} href={`/${id}`} paint={paint} {...texts()}>
              <Art />
            </Card>
          ))}
        </div>
        <nav aria-label={text.alone}>
          <Place href="/daily" icon="calendar" label={text.daily} />
          <Place href="/stats" icon="chart" label={text.stats} />
          <Place href="/r?bots=choose" icon="bot" label={text.bots} />
        </nav>
      </section>
      <section>
        <h2>{text.together}</h2>
        <Card href="/r" paint="plum" title={text.match} note={text.matchNote}>
          <div class="art-podium display">
            <span>2</span>
            <span>
              <Icon name="crown" />1
            </span>
            <span>3</span>
          </div>
        </Card>
        <nav aria-label={text.together}>
          <Place href="/r?night" icon="star" label={text.night} />
          <FindMatch />
          <Place href="/l" icon="trophy" label={text.leagues} />
          <Place href="/ladder" icon="ladder" label={text.ladder} />
        </nav>
      </section>
      <section>
        <h2>{text.teach}</h2>
        <Card href="/c" paint="sky" title={text.classes} note={text.classesNote}>
          <div class="art-slate display">
            <span>
              A B C <Icon name="check" />
            </span>
          </div>
        </Card>
        <nav aria-label={text.teach}>
          <Place href="/packs" icon="pack" label={commonText().packs} />
          <Place href="/h" icon="edit" label={text.homework} />
        </nav>
      </section>
    </div>
  );
}
