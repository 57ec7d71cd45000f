/** On a game's page, the rest of the app waits until the game has had the network to itself. */
const GAME_HEAD_START_MS = 5000;

export function prepareOffline(): void {
  // Service workers are missing on plain HTTP, where the app simply needs its server.
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  const inGame = /^\/(doedle|wheel)/.test(location.pathname);
  setTimeout(
    // Whatever fails here is tried again on the next visit.
    () => import("./install.ts").then(({ install }) => install()).catch(() => undefined),
    inGame ? GAME_HEAD_START_MS : 0,
  );
}
