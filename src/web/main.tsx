import { render } from "preact";
import { tidyAddress } from "./app/address.ts";
import { dropDoubleTaps } from "./app/double-taps.ts";
import { GAME_IDS } from "./app/free-play.ts";
import { storedKeys } from "./data/local.ts";
import { storageProblem } from "./data/problem.ts";
import { followSettings, settings } from "./data/settings.ts";
import { chooseLocale, loadTexts } from "./locales/areas.ts";
import { letBackCloseDialogs } from "./ui/back-button.ts";
import { Pending } from "./ui/Notice.tsx";
import { watchForUpdates } from "./ui/update.ts";
import "./ui/tokens.css";
import "./ui/base.css";
import { App } from "./app/App.tsx";
import { followAppearance } from "./app/appearance.ts";

/** On a first visit to a game's page, the rest of the app waits until the game has had the network to itself. */
const HEAD_START_MS = GAME_IDS.includes(location.pathname.split("/")[1] ?? "") ? 5000 : 0;

function startChores(): void {
  import("./app/chores.tsx")
    .then((chores) => chores.startChores())
    .catch(() => addEventListener("online", startChores, { once: true }));
}

/** A first visit has nothing to check, and so loads no schemas. */
async function start(): Promise<void> {
  const isFirstVisit = storedKeys("doedle:").length === 0;
  if (!isFirstVisit) await (await import("./data/check.ts")).checkLocalStorage();
  followSettings();
  followAppearance();
  await chooseLocale(settings.peek().interfaceLanguage);
  render(<App />, document.body);
  setTimeout(startChores, isFirstVisit ? HEAD_START_MS : 0);
  storageProblem.subscribe((problem) => problem && startChores());
}

/** It offers to try again, and moves on to a newer build if the files of this one are gone. */
async function showFailure(): Promise<void> {
  await loadTexts();
  render(<Pending state="failed" />, document.body);
}

const NEEDED = "selector(:has(a)) and (height: 1lh) and (color: color-mix(in srgb, red, red))";
const tooOld = document.getElementById("too-old");

if (CSS.supports(NEEDED) && "toSorted" in []) {
  tooOld?.remove();
  tidyAddress();
  dropDoubleTaps();
  letBackCloseDialogs();
  watchForUpdates();
  start().catch(showFailure);
} else tooOld?.classList.add("shown");
