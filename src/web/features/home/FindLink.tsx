import type { JSX } from "preact";
import { apiAt } from "../../../protocol/client.ts";
import { settings } from "../../data/settings.ts";
import { homeText } from "../../locales/home.ts";
import { ladderText } from "../../locales/ladder.ts";
import { PlaceIcon } from "../../ui/PlaceIcon.tsx";
import { usePolled } from "../../ui/remote/requests.tsx";

const REFRESH_MS = 10_000;

/** On a small server, seeing that someone waits is what starts a match. */
export function FindLink(): JSX.Element {
  const { gameLanguage: language } = settings.value;
  const { value: crowd } = usePolled(
    language,
    () => apiAt(location.origin).ladder.crowd({ language }),
    REFRESH_MS,
  );
  const isBusy = crowd && crowd.waiting + crowd.playing > 0;
  return (
    <a class="button primary" href="/ladder?find">
      <PlaceIcon name="bolt" />
      <span>
        {homeText().findMatch}{" "}
        {isBusy && <small>{ladderText().crowd(crowd.waiting, crowd.playing)}</small>}
      </span>
    </a>
  );
}
