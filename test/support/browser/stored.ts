import { readFileSync } from "node:fs";

export const BROWSER_V1 = JSON.parse(readFileSync("src/web/data/fixtures/browser-v1.json", "utf8"));

/** Puts raw records into the browser's storage, from a page that does not run the app. */
export async function fillStorage(page, { localStorage: local = {}, ...stores }, origin = "") {
  await page.goto(`${origin}/healthz`);
  await page.evaluate(
    async ({ local, stores }) => {
      Object.assign(localStorage, local);
      for (const [name, records] of Object.entries(stores)) {
        const request = indexedDB.open(`doedle-${name}`);
        request.onupgradeneeded = () => request.result.createObjectStore(name);
        await new Promise((resolve) => request.addEventListener("success", resolve));
        const transaction = request.result.transaction(name, "readwrite");
        for (const [id, record] of Object.entries(records))
          transaction.objectStore(name).put(record, id);
        await new Promise((resolve) => transaction.addEventListener("complete", resolve));
      }
    },
    { local, stores },
  );
}

export function storeGames(page, games) {
  const records = games.map((data) => [data.id, { version: 3, data }]);
  return fillStorage(page, { games: Object.fromEntries(records) });
}

/** A figure of /stats, with the note below it. */
export function figure(page, name) {
  return page
    .locator(".totals dl > div")
    .filter({ has: page.getByText(name, { exact: true }) })
    .locator("dd");
}
