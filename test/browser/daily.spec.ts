import { dailyGame, FIVE_MISSES } from "../../src/core/testing/runs.ts";
import { checkScreen } from "../support/browser/check-screen.ts";
import { untilInstalled } from "../support/browser/installed.ts";
import { guess, marksOf, playWheel, spinForValue } from "../support/browser/solo.ts";
import { storeGames } from "../support/browser/stored.ts";
import { expect, JOURNEY, test } from "../support/browser/test.ts";

// The English puzzles of 10 November 2026 are ARROW and "Taxi driver"; the next word is FIRST.
const NOON = "2026-11-10T12:00Z";
const strip = (page) => page.locator(".daily-strip");

test.beforeEach(({ page }) => page.clock.setFixedTime(NOON));

test(
  "each puzzle is played once, and a third day's win makes a streak of three",
  JOURNEY,
  async ({ page }) => {
    await storeGames(page, [
      dailyGame("2026-11-03", FIVE_MISSES),
      dailyGame("2026-11-05", "SLATE", { open: true }),
      ...["2026-11-08", "2026-11-09"].map((date) => dailyGame(date, "CRANE")),
    ]);
    await page.goto("/daily");
    await expect(page.getByText("New puzzles in 12 h 0 min")).toBeVisible();
    await checkScreen(page, "daily");

    await page.getByRole("link", { name: /Daily Doedle.*Streak: 2 days/ }).click();
    await expect(strip(page)).toContainText("Streak: 2 days");
    await guess(page, "CRANE");
    await checkScreen(page, "daily-doedle", { fits: true });
    await page.reload();
    await expect.poll(() => marksOf(page, 0)).toBe("-GY--");
    await guess(page, "ARROW");
    await expect(page.getByRole("heading", { name: "You got it!" })).toBeVisible();
    await expect(strip(page)).toContainText("Streak: 3 days");
    await checkScreen(page, "daily-doedle-result");
    await page.reload();
    await expect(page.getByRole("heading", { name: "You got it!" })).toBeVisible();

    await page.goto("/daily/wheel");
    await page.getByTestId("phrase").waitFor();
    await spinForValue(page);
    await checkScreen(page, "daily-wheel", { fits: true });
    await playWheel(page, { toWin: true });
    await expect(page.getByTestId("outcome")).toContainText("Taxi driver");
    await expect(strip(page)).toContainText("Streak: 1 day");
    await checkScreen(page, "daily-wheel-result", { fits: true });

    await page.goto("/daily");
    await expect(page.getByRole("link", { name: /Solved in 2 guesses/ })).toBeVisible();
    await expect(page.getByRole("link", { name: /Won with/ })).toBeVisible();
    await checkScreen(page, "daily-done");
  },
);

test("the archive plays an earlier day, but does not mend the streak", async ({ page }) => {
  await storeGames(
    page,
    ["2026-11-08", "2026-11-09"].map((date) => dailyGame(date, "CRANE")),
  );
  await page.goto("/daily");
  await page.getByRole("button", { name: "Previous month" }).click();
  await expect(page.getByRole("button", { name: "Previous month" })).toBeDisabled();
  await page.getByRole("button", { name: "Next month" }).click();
  await expect(page.getByRole("link", { name: /11 November/ })).toHaveCount(0);
  await page.getByRole("link", { name: /Saturday,? 7 November: Not played/ }).click();
  await page.getByTestId("board").waitFor();
  await guess(page, "AHEAD");
  await page.getByRole("heading", { name: "You got it!" }).waitFor();
  await page.goBack();
  await expect(page.getByRole("link", { name: / 7 November: Won/ })).toBeVisible();
  await expect(page.getByRole("link", { name: /Daily Doedle/ })).toContainText("Streak: 2 days");
});

test("there is no puzzle for tomorrow, or for what is no date", async ({ page }) => {
  for (const date of ["2026-11-11", "2026-09-30", "2026-10-32", "soon"]) {
    await page.goto(`/daily/doedle?date=${date}`);
    await expect(page.getByRole("heading", { name: "No puzzle for this date" })).toBeVisible();
  }
  await checkScreen(page, "daily-none", { sizes: ["phone"] });
});

test("one date has one word and one set of spins in every time zone", async ({
  newBrowser,
  server,
}) => {
  for (const [timezoneId, moment] of [
    ["Pacific/Kiritimati", "2026-11-09T10:30Z"],
    ["Pacific/Pago_Pago", "2026-11-11T10:30Z"],
  ]) {
    const page = await newBrowser({ timezoneId });
    await page.clock.setFixedTime(moment);
    await page.goto(`${server.url}/daily/doedle`);
    await page.getByTestId("board").waitFor();
    await guess(page, "ARROW");
    await expect(strip(page)).toContainText("Streak: 1 day");
    await page.goto(`${server.url}/daily/wheel`);
    await page.getByTestId("phrase").waitFor();
    await spinForValue(page);
    await expect(page.getByTestId("spin-result")).toContainText("400");
  }
});

test("at midnight a game under way stays and counts; what is untouched moves on", async ({
  page,
  context,
}) => {
  await page.clock.setFixedTime("2026-11-10T23:59Z");
  const [overview, wheel] = [await context.newPage(), await context.newPage()];
  await overview.goto("/daily");
  await wheel.goto("/daily/wheel");
  await expect(strip(wheel)).toContainText("10 Nov");
  await page.goto("/daily/doedle");
  await page.getByTestId("board").waitFor();
  await guess(page, "CRANE");

  await page.clock.setFixedTime("2026-11-11T00:01Z");
  await expect(overview.getByRole("heading", { name: /11 November/ })).toBeVisible();
  await expect(strip(wheel)).toContainText("11 Nov");
  await expect(page).toHaveURL(/date=2026-11-10/);
  await guess(page, "ARROW");
  await page.getByRole("heading", { name: "You got it!" }).waitFor();
  await page.getByRole("link", { name: "Today’s puzzle" }).click();
  await page.getByText("Type a word of 5 letters.").waitFor();
  await guess(page, "FIRST");
  await expect(strip(page)).toContainText("Streak: 2 days");
});

test("a link's language gives way to the one that is chosen", async ({ page }) => {
  await page.goto("/daily/doedle?language=da");
  await expect(page.locator('[data-key="Æ"]')).toBeVisible();
  await page.getByRole("button", { name: "Settings" }).click();
  await expect(page.getByLabel("Words in")).toHaveValue("da");
  await page.getByLabel("Words in").selectOption("es");
  await expect(page.locator('[data-key="Ñ"]')).toBeAttached();
});

test.describe("in German", () => {
  test.use({ locale: "de-DE" });

  test("each language has a puzzle of its own", async ({ page }) => {
    await page.goto("/daily/doedle");
    await page.getByTestId("board").waitFor();
    await guess(page, "ANRUF");
    await page.getByRole("heading", { name: "Geschafft!" }).waitFor();
    await page.goto("/daily");
    await expect(page.getByRole("link", { name: /Gelöst im 1. Versuch/ })).toBeVisible();
    await checkScreen(page, "daily-de", { sizes: ["phone", "laptop"] });
    await page.getByLabel("Wörter auf").selectOption("da");
    await expect(page.getByRole("link", { name: /Tages-Doedle.*Spielen/ })).toBeVisible();
  });
});

test.describe("after one visit", () => {
  test.use({ serviceWorkers: "allow" });

  test("both puzzles open with no network", async ({ page, context }) => {
    await page.goto("/");
    await untilInstalled(page);
    await context.setOffline(true);
    await page.goto("/daily/doedle");
    await page.getByTestId("board").waitFor();
    await guess(page, "CRANE");
    await expect.poll(() => marksOf(page, 0)).toBe("-GY--");
    await page.goto("/daily/wheel");
    await expect(page.getByTestId("category")).toHaveText("Jobs");
  });
});
