import type { JSX } from "preact";
import { local } from "../../data/local.ts";
import { settings } from "../../data/settings.ts";
import { homeText } from "../../locales/home.ts";
import { Logo } from "../../ui/Logo.tsx";
import { PlaceIcon } from "../../ui/PlaceIcon.tsx";
import { GameLanguageChoice } from "../../ui/page/LanguageChoice.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { PupilHome } from "../class/index.ts";
import { CodeBox } from "./CodeBox.tsx";
import { Groups } from "./Groups.tsx";
import { Waiting } from "./Waiting.tsx";
import "./home.css";

export function HomeScreen(): JSX.Element {
  const text = homeText();
  const { name } = settings.value;
  const me = (
    <a class="home-me" href="/me">
      <PlaceIcon name="person" />
      <bdi>{name.trim() || text.me}</bdi>
    </a>
  );
  return (
    <Page title="Doedle" class="home" back={null} tools={me} options={<GameLanguageChoice />}>
      <div class="home-name">
        <Logo />
        <p>{text.tagline}</p>
      </div>
      {local("token").get() && <PupilHome />}
      <div class="home-waiting">
        <Waiting />
        <CodeBox />
      </div>
      <Groups />
      <p class="home-sources">
        <a href="/words/NOTICE.txt">{text.sources}</a> · <a href="/privacy">{text.privacy}</a>
      </p>
    </Page>
  );
}
