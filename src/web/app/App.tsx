import type { ComponentType, JSX } from "preact";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { FreeScreen } from "../features/free/index.ts";
import { commonText } from "../locales/play.ts";
import type { FreePlay } from "../run/play-props.ts";
import { Announcer } from "../ui/announce.tsx";
import { deferred } from "../ui/deferred.tsx";
import { HomeLink, Notice } from "../ui/Notice.tsx";
import { Page } from "../ui/page/Page.tsx";
import { updateApp } from "../ui/update.ts";
import type { AppRoute } from "./routes.ts";
import { routesFor } from "./routes.ts";

const FREE_PLAY = import.meta.glob<FreePlay>("../games/*/free.tsx", { import: "free" });

/** The ids of the games, which are the names of their folders. */
export const GAME_IDS = Object.keys(FREE_PLAY).map((file) => file.split("/")[2] ?? "");

async function loadScreen({ path, screen, game }: AppRoute): Promise<ComponentType> {
  const free = await FREE_PLAY[`../games${path}/free.tsx`]?.();
  if (free) return () => <FreeScreen free={free} />;
  const { SCREEN_FILES } = await import("./screens.ts");
  const exports = await SCREEN_FILES[`../features/${screen}.tsx`]?.();
  const Screen = exports?.[screen.split("/").at(-1) ?? ""] ?? NotFound;
  return () => <Screen game={game} />;
}

const SCREENS = routesFor(GAME_IDS).map(
  (route) => [route.path, deferred(() => loadScreen(route))] as const,
);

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
  const routes = SCREENS.map(([path, screen]) => (
    <Route key={path} path={path} component={screen} />
  ));
  return (
    // Links to files, such as the licence notices, are left to the browser.
    <LocationProvider scope={/^\/(?!words\/)/}>
      <Router onRouteChange={updateApp}>
        {[...routes, <Route key="none" default component={NotFound} />]}
      </Router>
      <Announcer />
    </LocationProvider>
  );
}
