import { ExpirationPlugin } from "workbox-expiration";
import { matchPrecache, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";

declare const self: ServiceWorkerGlobalScope;

/** How long the server may take to answer. */
const PATIENCE_MS = 2000;

/** The server says which build is current. The stored one only stands in while it cannot. */
async function currentPage(): Promise<Response> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  try {
    const response = await fetch("/", { cache: "no-cache", redirect: "error", signal });
    // The body is read here, so that the time limit cannot cut off a page that is being shown.
    if (response.ok) return new Response(await response.blob(), response);
  } catch {
    // There is no network, which is what the stored page is for.
  }
  return (await matchPrecache("/index.html")) ?? Response.error();
}

// An open page fetches "/" to learn whether it is out of date.
registerRoute(({ url, sameOrigin }) => sameOrigin && url.pathname === "/", currentPage);
precacheAndRoute(self.__WB_MANIFEST);
registerRoute(
  new NavigationRoute(currentPage, { denylist: [/^\/(api|words|licences|healthz|metrics)/] }),
);
// The detector of encodings and the reader of .docx are large, so they are kept only once used.
registerRoute(
  /\/assets\/(decode|docx)-/,
  new CacheFirst({
    cacheName: "doedle-decoder",
    plugins: [new ExpirationPlugin({ maxEntries: 2 })],
  }),
);

// Waiting for every tab to close would leave a new page with an old app to fall back on.
self.addEventListener("install", () => void self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
