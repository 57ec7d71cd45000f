import { readFileSync } from "node:fs";
import { unseal } from "../../src/web/data/seal.ts";
import { checkScreen } from "../support/browser/check-screen.ts";
import {
  guess,
  MISSES,
  markedRows,
  marksOf,
  playWheel,
  secretWord,
  spinForValue,
} from "../support/browser/solo.ts";
import { BROWSER_V1, figure, fillStorage } from "../support/browser/stored.ts";
import { expect, JOURNEY, test } from "../support/browser/test.ts";

// The daily word of this date is ARROW.
test.beforeEach(({ page }) => page.clock.setFixedTime("2026-11-10T13:00Z"));

async function winDaily(page) {
  await page.getByTestId("board").waitFor();
  await guess(page, "ARROW");
  await page.getByRole("heading", { name: "You got it!" }).waitFor();
}

/** Follows the app's own links, since what storage would not take lasts only as long as the page. */
async function goTo(page, name) {
  const back = page.getByRole("banner").getByRole("link");
  while (new URL(page.url()).pathname !== "/") {
    const href = await back.getAttribute("href");
    await back.click();
    await expect(page.locator(`header a[href="${href}"]`)).toHaveCount(0);
  }
  await page.getByRole("link", { name }).click();
}

async function exported(page) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  return JSON.parse(readFileSync(await (await download).path(), "utf8"));
}

test("storage of version 1 opens, with every kind of record", JOURNEY, async ({ page }) => {
  await fillStorage(page, BROWSER_V1);
  await page.goto("/doedle");
  await expect.poll(() => marksOf(page, 0)).toBe("Y--Y-");
  await page.goto("/wheel");
  await expect(page.getByTestId("score")).toHaveText("1,800");
  await expect(page.getByRole("button", { name: "Solve" })).toBeVisible();
  await page.getByRole("button", { name: "Choose categories" }).click();
  await expect(page.getByRole("button", { pressed: true })).toHaveText("Animals");
  await page.goto("/doedle?pack=pack-1");
  await expect(page.getByRole("heading", { name: "River life" })).toBeVisible();
  await expect(page.getByTestId("countdown")).toHaveText("3:00");
  await page.goto("/stats");
  await expect(figure(page, "Daily streak").first()).toHaveText("2");
  for (const [name, games] of [
    ["Doedle", "5"],
    ["Wheel", "2"],
    ["Matches", "1"],
  ]) {
    await page.getByRole("radio", { name }).check();
    await expect(figure(page, "Games").first()).toHaveText(games);
  }
  await expect(page.getByText("Damaged records: 1.")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("two tabs on one game play the same board", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto("/daily/doedle");
    await tab.getByTestId("board").waitFor();
  }
  await guess(page, MISSES[0]);
  await expect(markedRows(other)).toHaveCount(1);
  await guess(other, MISSES[1]);
  await expect(markedRows(page)).toHaveCount(2);
  await winDaily(page);
  await expect(other.getByText("3 guesses")).toBeVisible();
  await other.goto("/stats");
  await expect(figure(other, "Games").first()).toHaveText("1");
});

test("two tabs on different games keep both, and each other's settings", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await page.goto("/doedle");
  await other.goto("/wheel");
  await guess(page, await secretWord(page));
  await playWheel(other, { toWin: false });
  await other.getByRole("button", { name: "Settings" }).click();
  await other.getByRole("radio", { name: "Dark" }).check();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("checkbox", { name: "High contrast" }).check();
  await page.getByRole("button", { name: "End this run" }).click();
  await page.goto("/stats");
  const { games, settings } = await exported(page);
  expect(games.map(([, { game }]) => game).sort()).toEqual(["doedle", "wheel"]);
  expect(settings.map(([name]) => name)).toEqual(["theme", "highContrast"]);
});

test("with storage full, games play, the page says so, and an export has old and new", async ({
  page,
  context,
  baseURL,
}) => {
  await fillStorage(page, { games: BROWSER_V1.games });
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  // Chromium checks the quota of IndexedDB only now and then, so its refusal is played here.
  await context.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("No room.", "QuotaExceededError");
    };
  });
  await page.goto(`${baseURL}/daily/doedle`);
  await page.getByTestId("board").waitFor();
  await guess(page, MISSES[0]);
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  await checkScreen(page, "storage-full", { fits: true, sizes: ["phone", "sideways"] });
  await winDaily(page);
  await goTo(page, "Stats");
  const ids = (await exported(page)).games.map(([id]) => id);
  expect(ids.sort()).toEqual(
    [...Object.keys(BROWSER_V1.games), "daily-doedle-en-2026-11-10"].sort(),
  );
  await page
    .locator("input[type=file]")
    .setInputFiles("src/web/features/me/backup/fixtures/data-v1.json");
  await expect(page.getByText("lasts only until you close the page")).toBeVisible();
});

test("with storage blocked, both games play and the page says so", async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    IDBFactory.prototype.open = refuse;
    CacheStorage.prototype.open = async () => refuse();
  });
  await page.goto("/daily/doedle");
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await winDaily(page);
  await goTo(page, /^Wheel/);
  await page.getByTestId("phrase").waitFor();
  await spinForValue(page);
  await page.keyboard.press("e");
  await expect(page.locator('[data-key="E"]')).toHaveAttribute("data-mark");
  await goTo(page, "Stats");
  expect((await exported(page)).games).toHaveLength(2);
});

test("damaged records are kept until the player deletes them, and the rest plays", async ({
  page,
}) => {
  const torn = { version: 1, data: { game: "doedle", note: "torn on the shelf" } };
  await fillStorage(page, {
    localStorage: {
      "doedle:settings": "{not json",
      "doedle:slot:doedle:en": '{"version":1,"data":"torn"}',
      "doedle:game:torn": '{"version":1,"data":{"game":"doe',
    },
    games: { run: BROWSER_V1.games.run, "daily-doedle-en-2026-11-10": torn },
  });
  await page.goto("/doedle");
  await expect(page.getByRole("alert")).toContainText("damaged");
  await guess(page, await secretWord(page));
  await expect(page.getByTestId("score")).toHaveText("1");
  // This game takes the place of the damaged one on the shelf.
  await page.goto("/daily/doedle");
  await winDaily(page);

  await page.goto("/stats");
  await expect(figure(page, "Games").first()).toHaveText("2");
  expect((await exported(page)).damaged.map(([, { text }]) => unseal(text)).sort()).toEqual(
    ["{not json", '{"version":1,"data":{"game":"doe', JSON.stringify(torn)].sort(),
  );
  await page.getByRole("button", { name: "Delete damaged records" }).click();
  await checkScreen(page, "storage-delete", { sizes: ["phone"] });
  await page.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(page.getByText("Damaged records")).toHaveCount(0);
  await page.reload();
  await expect(figure(page, "Games").first()).toHaveText("2");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
