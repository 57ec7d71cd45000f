import { button, link } from "./controls.ts";
import { expect } from "./test.ts";

export const dialog = (page) => page.getByRole("dialog");

/** Opens /me, and waits until the server has all that this device has. */
export async function untilSaved(page, origin = "") {
  await page.goto(`${origin}/me`);
  await expect(page.getByTestId("keeping")).toContainText("saved on this server");
}

export async function pairingCode(page, origin = "") {
  await page.goto(`${origin}/me`);
  await button(page, "Add a device").click();
  return page.getByTestId("pairing-code").getAttribute("data-value");
}

export async function enterCode(page, code, origin = "") {
  await page.goto(`${origin}/`);
  await page.getByRole("textbox", { name: "Got a code?" }).fill(code);
  await button(page, "Go").click();
}

/** The second page's browser becomes a device of the first one's person. */
export async function addDevice(page, other, origin = "") {
  await enterCode(other, await pairingCode(page, origin), origin);
  await button(other, /^That’s me($|: merge)/).click();
  await expect(other.getByRole("main")).toContainText("This device has been added");
  return other;
}

/** As Safari does after a week without a visit. */
export async function clearScriptStorage(page, origin) {
  await page.goto(`${origin}/healthz`);
  const session = await page.context().newCDPSession(page);
  const storageTypes = "local_storage,indexeddb,cache_storage,service_workers";
  await session.send("Storage.clearDataForOrigin", { origin, storageTypes });
  expect(await storedText(page)).toBe("");
}

/** All that scripts have stored at the page's origin. */
export function storedText(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const all = Object.entries(localStorage).flat();
    for (const { name } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      for (const store of database.objectStoreNames)
        all.push(
          ...(await done(database.transaction(store).objectStore(store).getAll())).map((record) =>
            JSON.stringify(record),
          ),
        );
      database.close();
    }
    return all.join();
  });
}

/** Sets a pack that is on the page as homework. The result is its code. */
export async function assignPack(page) {
  await link(page, "Assign").click();
  await button(page, "Create homework").click();
  return (await page.getByTestId("homework-link").getAttribute("data-value")).split("/").at(-1);
}
