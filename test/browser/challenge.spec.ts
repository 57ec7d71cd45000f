import { readFileSync } from "node:fs";
import { checkScreen } from "../support/browser/check-screen.ts";
import {
  guess,
  MISSES,
  marksOf,
  playWheel,
  secretWord,
  spinForValue,
} from "../support/browser/solo.ts";
import { BROWSER_V1, fillStorage } from "../support/browser/stored.ts";
import { expect, JOURNEY, test } from "../support/browser/test.ts";

const link = (name) =>
  `/challenge#${readFileSync(`src/web/features/share/challenge/fixtures/${name}-v1.txt`, "utf8").trim()}`;
const START = Date.UTC(2026, 10, 10, 12);
const ghostScore = (page) => page.getByTestId("ghost-score");

// Ada guessed CRANE after 20 s, missed VIVID, guessed TIGER after 90 s, and stopped at SPARE.
test(
  "a friend races the ghost on the same words, and sees both results",
  JOURNEY,
  async ({ page }) => {
    const clockAt = (seconds) => page.clock.setFixedTime(START + seconds * 1000);
    await clockAt(0);
    await page.goto(link("doedle"));
    await expect(page.getByTestId("ghost")).toHaveText("Ada challenges you");
    await guess(page, "TRAIN");
    await expect(ghostScore(page)).toHaveText("0");
    await clockAt(25);
    await expect(ghostScore(page)).toHaveText("1");
    await expect(page.getByRole("log")).toContainText("Ada: 1 word");
    await checkScreen(page, "challenge-doedle", { fits: true });

    await page.reload();
    await expect.poll(() => marksOf(page, 0)).toBe("-GG-Y");
    await expect(ghostScore(page)).toHaveText("1");
    for (const word of ["CRANE", "VIVID", ...MISSES.slice(0, 5), "SPARE"]) await guess(page, word);
    await guess(page, await secretWord(page));
    await expect(page.getByTestId("score")).toHaveText("4");

    await clockAt(301);
    const duel = page.getByTestId("duel");
    await expect(page.getByTestId("outcome")).toHaveText("You win the challenge!");
    await expect(duel.getByRole("row", { name: "You 4 5 0:25" })).toBeVisible();
    await expect(duel.getByRole("row", { name: "Ada 2 4 1:30" })).toBeVisible();
    expect(await page.content()).not.toContain("TIGER");
    await checkScreen(page, "challenge-result");
  },
);

test("the Wheel ghost keeps step on the same spins", JOURNEY, async ({ page }) => {
  await page.goto(link("wheel"));
  await page.getByTestId("phrase").waitFor();
  await spinForValue(page);
  await expect(page.getByTestId("spin-result")).toContainText("900");
  await expect(ghostScore(page)).toHaveText("0");
  await page.keyboard.press("r");
  await page.reload();
  await expect(page.getByTestId("score")).toHaveText("1,800");
  await expect(ghostScore(page)).toHaveText("900");
  await checkScreen(page, "challenge-wheel", { fits: true });
  await playWheel(page, { toWin: false });
  await expect(page.getByTestId("outcome")).toContainText("Ada wins this one");
  await expect(ghostScore(page)).toHaveText("7,000");
  await checkScreen(page, "challenge-wheel-result", { fits: true });
});

test("a pack game travels to a friend who lacks the pack", async ({ page, newBrowser }) => {
  await fillStorage(page, BROWSER_V1);
  await page.goto("/stats");
  await page.getByRole("radio", { name: "Doedle" }).check();
  await page
    .getByRole("listitem")
    .filter({ hasText: "River life" })
    .getByRole("button", { name: "Share" })
    .click();
  await page.getByRole("textbox", { name: "Your name" }).fill("<b>Bo</b> with a long name");
  const address = await page.getByRole("textbox", { name: "Challenge link" }).inputValue();

  const friend = await newBrowser();
  await friend.goto(address);
  await expect(friend.getByTestId("ghost")).toContainText("<b>Bo</b> with");
  await expect(friend.getByText("Hint: swims")).toBeVisible();
  await checkScreen(friend, "challenge-pack", { fits: true, sizes: ["phone", "sideways"] });
  for (const word of ["OUTER", "OTTER", "BEAVER"]) await guess(friend, word);
  await expect(friend.getByRole("heading", { name: /^<b>Bo.* wins this one/ })).toBeVisible();
});

test("a cut-off link says so, and other links pasted into the same tab work", async ({ page }) => {
  await page.goto(link("doedle").slice(0, -20));
  await expect(page.getByRole("heading", { name: "This link is damaged" })).toBeVisible();
  await checkScreen(page, "challenge-damaged", { sizes: ["phone"] });
  await page.goto(link("doedle"));
  await expect(page.getByTestId("board")).toBeVisible();
  await page.goto(link("wheel"));
  await expect(page.getByTestId("category")).toHaveText("Animals");
  await page.goto(link("wheel").replace("#1.", "#4."));
  await expect(
    page.getByRole("heading", { name: "This link needs a newer version" }),
  ).toBeVisible();
});
