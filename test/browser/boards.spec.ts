import { checkScreen } from "../support/browser/check-screen.ts";
import { dailyWords } from "../support/browser/daily.ts";
import { guess, MISSES, storedGame } from "../support/browser/solo.ts";
import { expect, test } from "../support/browser/test.ts";

test("the daily of four boards fits a phone, is spoken, and has its own streak and grid", async ({
  page,
}) => {
  await page.clock.setFixedTime("2026-11-10T12:00Z");
  await page.goto("/daily");
  await page.getByRole("link", { name: /Daily Four/ }).click();
  await expect(page.getByTestId("row")).toHaveCount(36);
  const [first, ...others] = await dailyWords(page, 4);
  await guess(page, MISSES[0]);
  await guess(page, first);
  await expect(page.locator("[aria-live]")).toContainText(
    /Board 1: found.*Board 4: .*1 of 4 found/,
  );
  await guess(page, "NORTH");
  await expect(
    page.getByRole("region", { name: /Board 1, found/ }).locator("[data-mark]"),
  ).toHaveCount(10);
  await expect(page.locator('[data-key="N"]')).toHaveAccessibleName(
    /^N, Board 2 \w+, Board 3 \w+, Board 4 \w+$/,
  );
  await page.keyboard.type("sl");
  await checkScreen(page, "four-boards", { fits: true });
  await page.reload();
  await page.getByTestId("board").first().waitFor();
  for (const word of others) await guess(page, word);

  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByRole("textbox", { name: "Your result" })).toHaveValue(
    /^Daily Four #\d+ .*\n2\/9 4\/9 5\/9 6\/9\n\S+ \S+\n✅{5} /u,
  );
  await page.goto("/daily");
  await expect(page.getByRole("link", { name: /Daily Four/ })).toContainText("Streak: 1 day");
  await expect(page.getByRole("link", { name: /Daily Doedle/ })).toContainText("Streak: 0 days");
  await checkScreen(page, "daily-four-won", { sizes: ["phone", "laptop"] });
});

test("alone, each word of two boards is a point, and new boards follow", async ({ page }) => {
  await page.goto("/doedle");
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("radiogroup", { name: "Boards at once" }).getByLabel("2").click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page).toHaveURL("/doedle?boards=2");
  await expect(page.getByTestId("row")).toHaveCount(14);
  for (const { word } of (await storedGame(page, "doedle")).events) await guess(page, word);
  await expect(page.getByTestId("score")).toHaveAttribute("data-value", "2");
  await guess(page, MISSES[0]);
  await expect(page.getByTestId("board").locator("[data-mark]")).toHaveCount(10);
  await checkScreen(page, "two-boards", { fits: true });
});

test("on the smallest phone, Polish keys show all four marks whole", async ({ newBrowser }) => {
  const page = await newBrowser({ locale: "pl-PL", viewport: { width: 320, height: 568 } });
  await page.goto("/doedle?boards=4");
  await page.getByTestId("board").first().waitFor();
  for (const word of ["KWIAT", "ŁÓŻKO"]) await guess(page, word);
  await page.locator('[data-key="Ż"] .key-marks').waitFor();
  await checkScreen(page, "four-boards-polish", { fits: true, sizes: ["small"] });
  const clipped = await page.locator(".key-marks > i").evaluateAll((cells) =>
    cells.filter((cell) => {
      const [own, key] = [cell, cell.closest(".key")].map((each) => each.getBoundingClientRect());
      return own.height < 5 || own.bottom > key.bottom - 1.5 || own.right > key.right - 1.5;
    }),
  );
  expect(clipped).toHaveLength(0);
});

test("a daily of two boards with one word found says that it was lost", async ({ page }) => {
  await page.clock.setFixedTime("2026-11-10T12:00Z");
  await page.goto("/daily/doedle?boards=2");
  await expect(page.getByTestId("row")).toHaveCount(14);
  const [first] = await dailyWords(page, 2);
  for (const word of [first, ...MISSES.slice(0, 5), "NORTH"]) await guess(page, word);
  await expect(page.locator(".verdict")).toHaveText("Not this time");
  await page.goto("/daily");
  await expect(page.getByRole("link", { name: /Daily Double/ })).toContainText(
    "Not solved. 1 of 2 found.",
  );
});
