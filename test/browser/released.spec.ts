import { readFileSync } from "node:fs";
import { guess, MISSES, spinForValue, tilesOn } from "../support/browser/solo.ts";
import { figure, fillStorage } from "../support/browser/stored.ts";
import { expect, test } from "../support/browser/test.ts";

/** The storage of a browser that ran the release, and what each of its pages showed. */
const { shown, ...stored } = JSON.parse(
  readFileSync("src/web/data/fixtures/in-play-v1.json", "utf8"),
);

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime("2026-11-10T13:00Z");
  await fillStorage(page, stored);
});

for (const [path, { tiles, letters, score, lives }] of Object.entries(shown)) {
  test(`a game in play at ${path.slice(0, 22)} opens as it was, and plays on`, async ({ page }) => {
    await page.goto(path);
    if (tiles) {
      const marked = page.getByTestId("board").locator("[data-mark]");
      await expect.poll(() => tilesOn(page)).toEqual(tiles);
      await guess(page, MISSES[0]);
      await expect(marked).toHaveCount(tiles.length + 5);
    } else {
      const read = (all) => all.map(({ dataset }) => dataset.letter);
      await expect.poll(() => page.locator("[data-letter]").evaluateAll(read)).toEqual(letters);
      await expect(page.getByTestId("score")).toHaveAttribute("data-value", score);
      await expect(page.getByTestId("lives")).toHaveAttribute("data-value", lives);
      await spinForValue(page);
      await page.keyboard.press("z");
      await expect(page.locator('[data-key="Z"]')).toHaveAttribute("data-mark");
    }
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("its match is in the statistics, and its room is on the home page", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByRole("link", { name: /BN9XB/ })).toBeVisible();
  await page.goto("/stats");
  await page.getByRole("radio", { name: "Matches" }).check();
  await expect(figure(page, "Games").first()).toHaveText("1");
  await expect(page.getByText("Damaged records")).toHaveCount(0);
});
