import type { ComponentType, JSX } from "preact";
import { Route, Router } from "preact-iso/router";
import { commonText } from "../locales/play.ts";
import { deferred } from "../ui/deferred.tsx";
import { HomeLink, Notice } from "../ui/Notice.tsx";
import { Page } from "../ui/page/Page.tsx";
import { GAME_IDS } from "./free-play.ts";
import { type AppRoute, routesFor } from "./routes.ts";

const SCREEN_FILES = import.meta.glob<Record<string, ComponentType<{ game?: string }>>>([
  "../features/**/*Screen.tsx",
  "!../features/free/*",
]);

async function loadScreen({ screen, game }: AppRoute): Promise<ComponentType> {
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

/** Every screen but free play, which loads without these tables. */
export function Screens(): JSX.Element {
  const routes = SCREENS.map(([path, screen]) => (
    <Route key={path} path={path} component={screen} />
  ));
  return <Router>{[...routes, <Route key="none" default component={NotFound} />]}</Router>;
}
