import type { JSX } from "preact";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { FreeScreen } from "../features/free/index.ts";
import { Announcer } from "../ui/announce.tsx";
import { deferred } from "../ui/deferred.tsx";
import { updateApp } from "../ui/update.ts";
import { FREE_PLAY, GAME_IDS } from "./free-play.ts";

const Screens = deferred(async () => (await import("./Screens.tsx")).Screens);

const ROUTES = [
  ...Object.values(FREE_PLAY).map((load, index) => ({
    path: `/${GAME_IDS[index]}`,
    component: deferred(async () => {
      const free = await load();
      return () => <FreeScreen free={free} />;
    }),
  })),
  // The star does not stand for an empty path.
  ...["/", "/*"].map((path) => ({ path, component: Screens })),
];

export function App(): JSX.Element {
  return (
    // Links to files, such as the licence notices, are left to the browser.
    <LocationProvider scope={/^\/(?!words\/)/}>
      <Router onRouteChange={updateApp}>
        {ROUTES.map((route) => (
          <Route key={route.path} {...route} />
        ))}
      </Router>
      <Announcer />
    </LocationProvider>
  );
}
