import { checkScreen, SIZES, WALL } from "../support/browser/check-screen.ts";
import { button } from "../support/browser/controls.ts";
import { currentWord, guessInMatch, untilOpen } from "../support/browser/room.ts";
import { guess, MISSES, markedRows, openWithWord, useSettings } from "../support/browser/solo.ts";
import { expect, JOURNEY, test } from "../support/browser/test.ts";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const nameField = (page) => page.getByRole("textbox", { name: "Name", exact: true });

async function roomOf(page) {
  await page.waitForURL(/\/r\/\w+$/);
  return page.url().split("/").at(-1);
}

async function giveUp(page) {
  await button(page, "Give up").click();
  await button(page, "Yes, give up").click();
}

async function bothGuess(pages) {
  for (const page of pages) await untilOpen(page, "Word 1 of 3");
  for (const page of pages) await guessInMatch(page, MISSES[0]);
}

test(
  "two find each other, play for their ratings and have a rematch",
  JOURNEY,
  async ({ page: ada, newBrowser, server }) => {
    const ben = await newBrowser({ viewport: SIZES.phone });
    await ada.goto("/ladder");
    await nameField(ada).fill("Ada");
    await ada.getByLabel("Show me on the ladder").click();
    await expect(ada.getByLabel("Show me on the ladder")).toBeChecked();
    await checkScreen(ada, "ladder-new");
    await button(ada, "Find a match").click();
    await expect(ada.getByTestId("crowd")).toContainText("1 waiting");
    await checkScreen(ada, "ladder-waiting");
    await button(ada, "Play a word while you wait").click();
    await ada.getByTestId("board").waitFor();
    await guess(ada, MISSES[1]);
    await expect(markedRows(ada)).toHaveCount(1);
    await checkScreen(ada, "ladder-warm-up", { fits: true });

    await useSettings(ben, { name: "Ben" });
    await ben.goto("/");
    await expect(ben.getByRole("link", { name: "Find a match" })).toContainText("1 waiting");
    await checkScreen(ben, "home-waiting");
    await ben.getByRole("link", { name: "Find a match" }).click();
    const code = await roomOf(ada);
    await bothGuess([ada, ben]);
    await checkScreen(ben, "duel", { fits: true });
    for (const [index, solver] of [ada, ben, ada].entries()) {
      await untilOpen(solver, `Word ${index + 1} of 3`);
      await guess(solver, currentWord(server, code));
    }
    await expect(ada.getByRole("heading", { name: "You won!" })).toBeVisible();
    await expect(ben.getByRole("heading", { name: /Ada.* wins/ })).toBeVisible();
    const rating = Number(await ada.getByTestId("rating").getAttribute("data-value"));
    await expect(ada.getByText(`+${rating - 1500}`)).toBeVisible();
    await button(ada, "Review").click();
    await expect(ada.getByTestId("guess-time")).toHaveCount(2);
    await link(ada, "Try again from here").last().click();
    await ada.getByTestId("board").waitFor();
    await ada.goBack();
    await expect(ada.getByRole("heading", { name: "You won!" })).toBeVisible();

    await button(ben, "Rematch").click();
    await expect(ada.getByText(/Ben.* wants a rematch/)).toBeVisible();
    await checkScreen(ada, "duel-result");
    await button(ada, "Rematch").click();
    await bothGuess([ada, ben]);
    await giveUp(ben);
    await expect(ada.getByText(/Ben.* left the match/)).toBeVisible();
    await ada.getByTestId("rating").waitFor();
    await link(ada, "Back").click();
    await expect(ada.getByTestId("rivals").getByRole("row").nth(1)).toHaveText("Ben200");
    await expect(ada.getByTestId("standings")).toContainText("Ada");
    await expect(ada.getByTestId("standings")).not.toContainText("Ben");
    await checkScreen(ada, "ladder");
  },
);

test("a challenge's link brings one person, and a rude name is refused", async ({
  page: ada,
  newBrowser,
}) => {
  await ada.goto("/ladder?find");
  await nameField(ada).fill("Shit");
  await button(ada, "Challenge someone").click();
  await expect(ada.getByRole("alert")).toContainText("Choose another");
  await nameField(ada).fill("Ada");
  await button(ada, "Challenge someone").click();
  const address = await ada.getByRole("textbox", { name: "Link to your challenge" }).inputValue();
  await checkScreen(ada, "ladder-challenge");
  const ben = await newBrowser({ locale: "en-GB" });
  await ben.goto(address);
  await expect(ben.getByText(/Ada.* is waiting for you/)).toBeVisible();
  await nameField(ben).fill("Ben");
  await button(ben, "Accept the challenge").click();
  await untilOpen(ada, "Word 1 of 3");
  await giveUp(ada);
  await expect(ben.getByRole("heading", { name: "This match does not count" })).toBeVisible();
});

test("after 15 seconds alone, the bot of the nearest strength is offered", async ({ page }) => {
  await page.clock.install();
  await useSettings(page, { name: "Ada" });
  await page.goto("/ladder?find");
  await page.getByText("Looking for a rival").waitFor();
  await page.clock.runFor(1000);
  await expect(page.getByRole("button", { name: /Play a bot/ })).toHaveCount(0);
  await page.clock.runFor(15_000);
  await button(page, "Play a bot: Medium (1500)").click();
  await untilOpen(page, "Word 1 of 3");
  await expect(
    page.getByTestId("standings").getByRole("img", { name: "Bot: Medium" }),
  ).toBeVisible();
  await giveUp(page);
  await button(page, "Rematch").click();
  await untilOpen(page, "Word 1 of 3");
  await giveUp(page);
});

test("an arena pairs its players, shows its top match, and ends on a podium", async ({
  page: ada,
  newBrowser,
  server,
}) => {
  await ada.goto("/ladder");
  await link(ada, "Arenas").click();
  await ada.getByLabel("Arena name").fill("Friday cup");
  await ada.getByLabel("Later").check();
  await checkScreen(ada, "arena-new");
  await button(ada, "Create arena").click();
  const address = await ada.getByTestId("arena-link").getAttribute("data-value");
  const [ben, wall] = [await newBrowser(), await newBrowser({ viewport: SIZES.laptop })];
  await ben.goto(address);
  await wall.goto(`${address}/screen`);
  for (const [page, name] of [
    [ada, "Ada"],
    [ben, "Ben"],
  ]) {
    await nameField(page).fill(name);
    await button(page, "Join").click();
    await page.getByText("You are in.").waitFor();
  }
  await expect(wall.getByTestId("standings").getByRole("row")).toHaveCount(3);
  await checkScreen(ada, "arena-soon");
  await checkScreen(wall, "arena-wall-soon", WALL);

  await server.impose({ now: Date.now() + 61 * 60_000 });
  await bothGuess([ada, ben]);
  await wall.getByRole("heading", { name: "Word 1 of 3" }).waitFor();
  await checkScreen(wall, "arena-wall-match", WALL);
  await giveUp(ben);
  await expect(ada.getByText("Back to the arena in")).toBeVisible();
  await expect(ada.getByText("Looking for a rival")).toBeVisible({ timeout: 15_000 });
  await expect(ada.getByTestId("standings").getByRole("row").nth(1)).toHaveText("1Ada1/12");
  await checkScreen(ada, "arena-on");
  await link(ben, "Next match").click();
  await bothGuess([ada, ben]);
  await server.impose({ now: Date.now() + 120 * 60_000 });
  await giveUp(ben);
  await link(ada, "Next match").click();
  await expect(ada.locator(".podium")).toContainText("Ada");
  await checkScreen(ada, "arena-over");
  await expect(wall.locator(".podium")).toContainText("4 points", { timeout: 15_000 });
  await checkScreen(wall, "arena-wall-over", WALL);
  await button(ada, "Share the table").click();
  await expect(ada.getByRole("textbox", { name: "The table as text" })).toHaveValue(
    /🥇 Ada – 4 points\n\(2\) Ben/,
  );
  await ada.keyboard.press("Escape");
  await button(ada, "Hold it again").click();
  await button(ada, "Set the time").click();
  await expect(nameField(ada)).toHaveValue("Ada");
  await expect(ada.getByTestId("arena-winners")).toContainText("Ada");
});

test("a league sets up its arena, and has it on its page", async ({ page }) => {
  await page.goto("/l");
  await page.getByLabel("League name").fill("Office");
  await nameField(page).fill("Ada");
  await button(page, "Create league").click();
  await link(page, "Set up an arena").click();
  await page.getByLabel("Arena name").fill("Office cup");
  await button(page, "Create arena").click();
  await page.getByTestId("arena-link").waitFor();
  await link(page, "Back").click();
  await expect(page.getByTestId("league-arena")).toContainText(/Ends in.*Office cup/);
});

test("a missed word's positions can be played again and drilled, and it stays hidden", async ({
  page,
}) => {
  await useSettings(page, { minutes: 0 });
  await page.goto("/drill");
  await expect(page.getByText("Nothing to drill")).toBeVisible();
  await openWithWord(page, "CRANE");
  for (const word of ["MUMMY", "PUPPY", "SLOTH", "BRIDE", "GRAVE"]) await guess(page, word);
  await button(page, "Finish").click();
  await button(page, "Review").click();
  await expect(page.getByTestId("guess-time")).toHaveCount(5);
  await checkScreen(page, "review-retry");
  await link(page, "Try again from here").nth(3).click();
  await expect(markedRows(page)).toHaveCount(3);
  await checkScreen(page, "retry", { fits: true });
  for (const word of MISSES.slice(0, 2)) await guess(page, word);
  await expect(page.getByTestId("review-summary")).toContainText("Skill");
  await expect(page.locator("body")).not.toContainText("CRANE");
  await checkScreen(page, "retry-review");

  await link(page, "Daily drill").click();
  await expect(page.getByText("Position 1 of 1")).toBeVisible();
  await guess(page, "STARE");
  await expect(page.getByText(/In your game you played PUPPY/)).toBeVisible();
  await expect(page.locator("body")).not.toContainText("CRANE");
  await checkScreen(page, "drill-marked");
  await button(page, "Next").click();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Today’s drill is done" })).toBeVisible();
  await checkScreen(page, "drill-done");
});
