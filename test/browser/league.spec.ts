import { checkScreen } from "../support/browser/check-screen.ts";
import { button } from "../support/browser/controls.ts";
import { dailyWords, winDaily } from "../support/browser/daily.ts";
import { foundLeague } from "../support/browser/league.ts";
import { addDevice } from "../support/browser/person.ts";
import { expect, JOURNEY, test } from "../support/browser/test.ts";

test.use({ now: "2026-11-10T12:00Z" });

async function join(page, link, name) {
  await page.goto(link);
  await page.getByLabel("Name", { exact: true }).fill(name);
  await button(page, "Join").click();
  await page.getByTestId("standings").waitFor();
}

test(
  "colleagues join once, and their dailies arrive by themselves",
  JOURNEY,
  async ({ page, newBrowser, server }) => {
    const link = server.plainUrl + (await foundLeague(page, server.plainUrl));
    const ben = await newBrowser();
    await ben.goto(link);
    await button(ben, "Join").waitFor();
    await checkScreen(ben, "league-join", { sizes: ["phone"] });
    await join(ben, link, "Ben");

    await page.getByRole("link", { name: "Play", exact: true }).click();
    await winDaily(page, 2);
    await expect(page.locator(".solo-result").getByTestId("league-place")).toHaveText(
      "Second floor: 1st of 1 today",
    );
    await ben.reload();
    const [word] = await dailyWords(ben);
    await expect(ben.getByTestId("league-day")).toContainText("Yet to play");
    await expect(ben.getByTestId("league-day").locator("[data-mark]")).toHaveCount(15);
    await expect(ben.getByTestId("league-day")).not.toContainText(word);

    await ben.getByRole("link", { name: "Play", exact: true }).click();
    await ben.getByTestId("board").waitFor();
    await ben.route("**/api/**", (route) => route.abort());
    await winDaily(ben, 3);
    await expect(ben.locator(".solo-result").getByTestId("league-place")).toContainText(
      "as soon as the server",
    );
    await ben.unroute("**/api/**");
    await ben.goto(server.plainUrl);
    await ben.getByRole("link", { name: "Second floor" }).click();
    await expect(ben.getByTestId("standings").locator("tbody tr")).toHaveText([
      "1Ada441",
      "2Ben331",
    ]);
    await expect(ben.getByTestId("league-day")).toContainText(word);
    await checkScreen(ben, "league");
  },
);

test("a member runs the league from another device", async ({ page, newBrowser, server }) => {
  const link = server.url + (await foundLeague(page));
  const ben = await newBrowser();
  await join(ben, link, "Ben");
  await page.goto("/l");
  await page.getByRole("link", { name: /Second floor/ }).waitFor();
  await checkScreen(page, "leagues", { sizes: ["phone"] });
  const laptop = await addDevice(page, await newBrowser());
  await laptop.goto("/l");
  await laptop.getByRole("link", { name: /Second floor/ }).click();

  await button(laptop, "Make a new invite link").click();
  await button(laptop.getByRole("dialog"), "Make a new invite link").click();
  await expect(laptop.getByTestId("league-link")).not.toHaveAttribute("data-value", link);
  await button(laptop, "Manage").click();
  await checkScreen(laptop, "league-manage", { sizes: ["phone"] });
  await button(laptop, "Remove").click();
  await button(laptop.getByRole("dialog", { name: "Remove" }), "Remove").click();
  await expect(laptop.getByTestId("standings").locator("tbody tr")).toHaveCount(1);
  await ben.reload();
  await expect(ben.getByText("You are not in this league any more")).toBeVisible();
});

test("a member who joins again from a second device is told, and adding the device puts it right", async ({
  page,
  newBrowser,
  server,
}) => {
  const link = server.url + (await foundLeague(page));
  const phone = await newBrowser();
  await join(phone, link, "ada");
  await expect(phone.getByText(/That name was taken, so you are .ada 2/)).toBeVisible();
  await checkScreen(phone, "league-namesake", { sizes: ["phone"] });
  await addDevice(page, phone);
  await phone.goto("/l");
  await phone.getByRole("link", { name: /Second floor/ }).click();
  await expect(button(phone, "Manage")).toBeVisible();
});
