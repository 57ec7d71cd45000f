import { checkScreen } from "../support/browser/check-screen.ts";
import { button, link } from "../support/browser/controls.ts";
import { winDaily } from "../support/browser/daily.ts";
import { foundLeague } from "../support/browser/league.ts";
import { foodList, makePack } from "../support/browser/packs.ts";
import { playWheel, spinForValue } from "../support/browser/solo.ts";
import { spellFoods } from "../support/browser/spell.ts";
import { expect, test } from "../support/browser/test.ts";
import { startServer } from "../support/server.ts";

const PHONE = { sizes: ["phone"] };

test.describe("in New York", () => {
  test.use({ timezoneId: "America/New_York" });

  test("a daily that is won offline counts the next morning, and one that is too late says so", async ({
    page,
  }) => {
    const server = await startServer({ now: Date.parse("2026-11-30T08:00-05:00") });
    const winOfflineUntil = async (time) => {
      await page.goto(`${server.url}/daily/doedle`);
      await page.getByTestId("board").waitFor();
      await page.route("**/api/**", (route) => route.abort());
      await winDaily(page, 1);
      await expect(page.getByTestId("league-place").last()).toContainText("within seven days");
      await page.goto("about:blank");
      await page.unroute("**/api/**");
      await server.kill();
      await server.start({ now: Date.parse(time) });
      await page.clock.setFixedTime(time);
    };
    try {
      await page.clock.setFixedTime("2026-11-30T08:30-05:00");
      const league = server.url + (await foundLeague(page, server.url));
      await winOfflineUntil("2026-12-01T07:30-05:00");
      await page.goto(league);
      await expect(page.getByTestId("league-winners")).toContainText(
        /November 2026: .Ada., 5 points .so far/,
      );

      await winOfflineUntil("2026-12-12T07:30-05:00");
      await page.goto(league);
      await expect(page.getByRole("alert")).toContainText(
        /Daily Doedle, 1 Dec.*more than seven days late/,
      );
      await expect(page.getByTestId("league-winners")).not.toContainText("so far");
      await checkScreen(page, "league-uncounted", PHONE);
      await button(page.getByRole("alert"), "Close").click();
      await page.reload();
      await page.getByTestId("standings").waitFor();
      await expect(page.getByRole("alert")).toHaveCount(0);
    } finally {
      await server.stop();
    }
  });
});

test.describe(() => {
  test.use({ now: "2026-11-10T12:00Z" });

  test("a German phone is offered its English league's daily", async ({ page, newBrowser }) => {
    const league = await foundLeague(page);
    const phone = await newBrowser({ locale: "de-DE", viewport: { width: 360, height: 640 } });
    await phone.goto(league);
    await phone.getByRole("textbox").fill("Ben");
    await button(phone, "Beitreten").click();
    await phone.getByTestId("standings").waitFor();
    const offer = link(phone, /^Für .Second floor. spielen: .*English$/);
    await phone.goto("/daily");
    await offer.waitFor();
    await checkScreen(phone, "daily-offer", { sizes: ["phone", "laptop"] });
    await phone.goto("/daily/doedle");
    await offer.waitFor();
    await checkScreen(phone, "daily-offer-in-play", { fits: true, sizes: ["phone", "sideways"] });
    await offer.click();
    await expect(phone.locator('[data-key="Ü"]')).toHaveCount(0);
    await winDaily(phone);
    await expect(phone.getByTestId("league-place").last()).toContainText("Heute Platz 1 von 1");
    await phone.goto("/daily");
    await phone.locator(".puzzle-card").first().waitFor();
    await expect(offer).toHaveCount(0);
  });
});

for (const [game, play] of [
  ["doedle", (page) => winDaily(page, 1, 1, "2026-11-10")],
  [
    "wheel",
    (page) =>
      page
        .getByTestId("phrase")
        .waitFor()
        .then(() => spinForValue(page))
        .then(() => playWheel(page, { toWin: true })),
  ],
]) {
  test(`a challenge from yesterday's ${game} has its date, and later its verdict`, async ({
    page,
    newBrowser,
  }) => {
    await page.clock.setFixedTime("2026-11-10T12:00Z");
    await page.goto(`/daily/${game}`);
    await play(page);
    await button(page, "Share").click();
    const address = await page.getByRole("textbox", { name: "Challenge link" }).inputValue();
    const friend = await newBrowser();
    await friend.clock.setFixedTime("2026-11-11T12:00Z");
    await friend.goto(address);
    await expect(friend.getByTestId("terms")).toContainText("The daily of 10 November 2026");
    await play(friend);
    await button(friend, "Send result back").waitFor();
    const verdict = await friend.getByTestId("outcome").textContent();
    await friend.clock.setFixedTime("2026-11-20T12:00Z");
    await friend.reload();
    await expect(friend.getByTestId("outcome")).toHaveText(verdict);
  });
}

test.describe("in Los Angeles", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("open pages have the new day's practice at midnight", async ({ page, context }) => {
    await context.clock.setFixedTime("2026-11-10T19:00-08:00");
    await makePack(page, "Comida", foodList(["bread", "milk"]));
    await link(page, "Practise").click();
    await page.getByText("2 to go").waitFor();
    await spellFoods(page, 4, { bread: "la pan", milk: "el leche" });
    await page.getByText("0 of 2 known").waitFor();
    const home = await context.newPage();
    await home.goto("/");
    await home.getByLabel("Got a code?").waitFor();
    await expect(link(home, "to practise")).toHaveCount(0);
    await context.clock.setFixedTime("2026-11-11T00:00:01-08:00");
    await expect(link(home, "2 words to practise today")).toBeVisible();
    await expect(page.getByTestId("clue")).toHaveText("bread");
  });
});

test("a pack has no countdown until one is chosen", async ({ page }) => {
  await page.goto("/doedle");
  await button(page, "Settings").click();
  await page.getByLabel("Countdown").selectOption({ label: "4 minutes" });
  await makePack(page, "Comida", foodList(["bread", "milk"]));
  await page.getByRole("article").getByRole("link", { name: "Doedle" }).click();
  await page.getByTestId("board").waitFor();
  await expect(page.getByTestId("countdown")).toHaveCount(0);
  await button(page, "Settings").click();
  await page.getByLabel("Countdown").selectOption({ label: "2 minutes" });
  await expect(page.getByTestId("countdown")).toHaveText("2:00");
  await page.goto("/doedle");
  await expect(page.getByTestId("countdown")).toHaveText("4:00");
});
