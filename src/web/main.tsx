import { render } from "preact";
import { tidyAddress } from "./app/address.ts";
import { dropDoubleTaps } from "./app/double-taps.ts";
import { chooseLocale } from "./locales/areas.ts";
import { settings } from "./storage/settings.ts";
import { watchForUpdates } from "./ui/update.ts";
import "./ui/tokens.css";
import "./ui/base.css";
import { App } from "./app/App.tsx";
import { followAppearance } from "./app/appearance.ts";

/** On a game's page, the rest of the app waits until the game has had the network to itself. */
const HEAD_START_MS = /^\/(doedle|wheel)/.test(location.pathname) ? 5000 : 0;

function startChores(): void {
  import("./app/chores.ts").then(
    (chores) => chores.startChores(),
    () => addEventListener("online", startChores, { once: true }),
  );
}

const NEEDED = "selector(:has(a)) and (height: 1lh) and (color: color-mix(in srgb, red, red))";
const tooOld = document.getElementById("too-old");

if (CSS.supports(NEEDED) && "toSorted" in []) {
  tooOld?.remove();
  tidyAddress();
  followAppearance();
  dropDoubleTaps();
  watchForUpdates();
  void chooseLocale(settings.peek().interfaceLanguage).then(() => render(<App />, document.body));
  setTimeout(startChores, HEAD_START_MS);
} else tooOld?.classList.add("shown");
