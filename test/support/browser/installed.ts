/** The service worker first stores the whole app, which on a busy machine outlasts an action's limit. */
export function untilInstalled(page) {
  const isInControl = () => navigator.serviceWorker.controller !== null;
  return page.waitForFunction(isInControl, null, { polling: 100, timeout: 120_000 });
}
