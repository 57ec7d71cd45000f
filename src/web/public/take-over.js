// Part of the service worker. A new version normally waits until every tab has closed, but an app
// that speaks an older room protocol cannot play on the server that sent this file.

/** Raise it when pages of the last release can no longer play in a room. */
const MARK = "doedle-room-protocol-2";

self.addEventListener("install", (event) => {
  if (!self.registration.active) return event.waitUntil(caches.open(MARK));
  event.waitUntil(caches.has(MARK).then((current) => current || self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(
    (async () => {
      if (await caches.has(MARK)) return;
      await caches.open(MARK);
      // Each tab finds its seat again.
      for (const tab of await self.clients.matchAll({ type: "window" })) {
        if (new URL(tab.url).pathname.startsWith("/r/")) void tab.navigate(tab.url);
      }
    })(),
  );
});
