import type { ComponentType, JSX } from "preact";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { Page } from "../kit/page/Page.tsx";
import { commonText } from "../locales/play.ts";
import { Announcer } from "../ui/announce.tsx";
import { deferred } from "../ui/deferred.tsx";
import { HomeLink, Notice } from "../ui/Notice.tsx";
import { updateApp } from "../ui/update.ts";
import { ROUTES } from "./routes.ts";

async function loadScreen(file: string): Promise<ComponentType> {
  if (file === ROUTES["/doedle"]) {
    return (await import("../screens/solo/DoedleScreen.tsx")).DoedleScreen;
  }
  if (file === ROUTES["/wheel"]) {
    return (await import("../screens/solo/WheelScreen.tsx")).WheelScreen;
  }
  const { SCREEN_FILES } = await import("./screens.ts");
  const screens = await SCREEN_FILES[`../screens/${file}.tsx`]?.();
  return screens?.[file.split("/")[1] ?? ""] ?? NotFound;
}

const SCREENS = Object.entries(ROUTES).map(
  ([path, file]) => [path, deferred(() => loadScreen(file))] as const,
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
