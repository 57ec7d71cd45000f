/**
 * The router reads a path that begins with two slashes as another host, and throws on a broken
 * percent escape. So the address is mended before the router sees it.
 */
export function tidyAddress(): void {
  const url = new URL(location.href);
  url.pathname = url.pathname.replace(/\/+/g, "/");
  try {
    decodeURIComponent(url.pathname);
  } catch {
    url.pathname = url.pathname.replaceAll("%", "%25");
  }
  history.replaceState(history.state, "", url);
}
