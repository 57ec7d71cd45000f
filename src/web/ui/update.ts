import { reloadWouldLose } from "../data/unsaved.ts";

/** The name of the entry script changes with any of the app's code, and so names the build. */
const ENTRY = /\/assets\/index-[\w-]+\.js/;
/** A reload can bring the old app again, as from a cluster that is half upgraded. */
const RELOAD_GAP_MS = 60_000;

let touches = 0;

export function watchForUpdates(): void {
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, () => touches++, true);
  addEventListener("input", ({ target }) => (target as Element).setAttribute("data-edited", ""));
}

function isInUse(): boolean {
  const edited = document.querySelectorAll<HTMLInputElement>("form [data-edited]");
  return document.querySelector("dialog[open]") !== null || [...edited].some(({ value }) => value);
}

/**
 * Call it at a moment when a reload would interrupt no play. If the server has another build, it
 * reloads the page, unless that would lose something or the player has gone on meanwhile. It resolves
 * with whether the page is out of date.
 */
export async function updateApp(): Promise<boolean> {
  const { href, pathname } = location;
  const touchesBefore = touches;
  let build: string | undefined;
  try {
    build = ENTRY.exec(await (await fetch("/")).text())?.[0];
    // A page that names no build is a proxy's or a Wi-Fi portal's.
    if (!build || document.querySelector(`script[src="${build}"]`)) return false;
    const wentOn = touches !== touchesBefore || location.pathname !== pathname;
    const key = `doedle:update:${build}`;
    const justTried = Date.now() - Number(sessionStorage.getItem(key)) < RELOAD_GAP_MS;
    if (wentOn || justTried || isInUse() || reloadWouldLose()) return true;
    sessionStorage.setItem(key, `${Date.now()}`);
    // The screen may have taken an errand, such as `?bots`, out of the address and not yet run it.
    history.replaceState(history.state, "", href);
    location.reload();
  } catch {
    // Without a network there is nothing to update to, and without storage nothing to stop a loop.
  }
  return build !== undefined;
}
