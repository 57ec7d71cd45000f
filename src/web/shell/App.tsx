import type { JSX } from "preact";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { commonText } from "../i18n/common.ts";
import { Announcer } from "../ui/announce.tsx";
import { deferred } from "../ui/deferred.tsx";
import { HomeLink, Notice } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";

const SCREENS = {
  "/": deferred(async () => (await import("../home/HomeScreen.tsx")).HomeScreen),
  "/wheel": deferred(async () => (await import("../wheel/WheelScreen.tsx")).WheelScreen),
  "/doedle": deferred(async () => (await import("../doedle/SoloScreen.tsx")).SoloScreen),
  "/daily": deferred(async () => (await import("../daily/DailyScreen.tsx")).DailyScreen),
  "/daily/doedle": deferred(async () => (await import("../daily/DailyDoedle.tsx")).DailyDoedle),
  "/daily/wheel": deferred(async () => (await import("../daily/DailyWheel.tsx")).DailyWheel),
  "/challenge": deferred(
    async () => (await import("../challenge/ChallengeScreen.tsx")).ChallengeScreen,
  ),
  "/packs": deferred(async () => (await import("../packs/PacksScreen.tsx")).PacksScreen),
  "/stats": deferred(async () => (await import("../stats/StatsScreen.tsx")).StatsScreen),
  "/r": deferred(async () => (await import("../room/EntranceScreen.tsx")).EntranceScreen),
  "/r/:code": deferred(async () => (await import("../room/RoomScreen.tsx")).RoomScreen),
  "/r/:code/screen": deferred(async () => (await import("../big-screen/BigScreen.tsx")).BigScreen),
  "/r/:code/replay/:match": deferred(
    async () => (await import("../replay/ReplayScreen.tsx")).ReplayScreen,
  ),
};

function NotFound(): JSX.Element {
  const text = commonText();
  return (
    <Page title="Doedle">
      <Notice title={text.notFound} advice={text.notFoundAdvice}>
        <HomeLink />
      </Notice>
    </Page>
  );
}

export function App(): JSX.Element {
  const routes = Object.entries(SCREENS).map(([path, screen]) => (
    <Route key={path} path={path} component={screen} />
  ));
  return (
    // Links to files, such as the licence notices, are left to the browser.
    <LocationProvider scope={/^\/(?!words\/)/}>
      <Router>{[...routes, <Route key="none" default component={NotFound} />]}</Router>
      <Announcer />
    </LocationProvider>
  );
}
