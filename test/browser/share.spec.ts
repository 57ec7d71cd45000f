import { checkScreen } from "../support/browser/check-screen.ts";
import { BROWSER_V1, fillStorage } from "../support/browser/stored.ts";
import { expect, JOURNEY, test } from "../support/browser/test.ts";

const result = (page) => page.getByRole("textbox", { name: "Your result" });
const copyButton = (page) => page.getByRole("button", { name: "Copy: Your result" });

async function openShare(page, kind, outcome) {
  await page.getByRole("radio", { name: kind }).check();
  const game = page.getByRole("listitem").filter({ hasText: outcome });
  await game.getByRole("button", { name: "Share" }).click();
}

async function openDailyShare(page) {
  await fillStorage(page, BROWSER_V1);
  await page.goto("/stats");
  await openShare(page, "Doedle", "Solved in 2 guesses");
}

test(
  "each kind of game is shared without a spoiler, in symbols or in words",
  JOURNEY,
  async ({ page, baseURL }) => {
    await fillStorage(page, BROWSER_V1);
    await page.goto("/stats");
    for (const [kind, outcome, symbols, words, path] of [
      [
        "Doedle",
        "Solved in 2 guesses",
        "Daily Doedle #39 · 8 Nov 2026 · English\n2/5 · Skill 91\n➖➖✅➖✅\n✅✅✅✅✅",
        /\nGuess 1: absent, absent, correct, absent, correct.\nGuess 2: correct, /,
        "/daily",
      ],
      [
        "Doedle",
        "Doedle · 5 minutes",
        "Doedle · 5 minutes · English\n2 words · Skill 58\n✅2 ❌ ✅2",
        /\nWord 1: 2 guesses.\nWord 2: Missed.\nWord 3: 2 guesses.\n/,
        "/doedle",
      ],
      [
        "Wheel",
        "Won with",
        "Wheel · English\nWon with 7,000 points\n💥💚✅➖✅✅✅\n✅✅✅",
        /\n10 spins, 7 letters found, 1 wrong.\n5 lives left.\n/,
        "/wheel",
      ],
      [
        "Matches",
        "Place 2",
        "Doedle match · English\nPlace 2 of 6, 2 words · Skill 95\n✅2 ✅1",
        /\nWord 2: First guess.\n/,
        "/r",
      ],
    ]) {
      await openShare(page, kind, outcome);
      await expect(result(page)).toHaveValue(`${symbols}\n${baseURL}${path}`);
      await expect(page.getByRole("textbox", { name: "Challenge link" })).toHaveCount(
        kind === "Matches" ? 0 : 1,
      );
      await page.getByRole("radio", { name: "Words" }).check();
      await expect(result(page)).toHaveValue(words);
      await expect(result(page)).toHaveValue(/^[ -~\n]+$/);
      await page.keyboard.press("Escape");
    }
  },
);

test("the text can be copied even where there is a share sheet", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.share = async (data) => {
      window.shared = data;
      throw new DOMException("The player closed the sheet.", "AbortError");
    };
  });
  await openDailyShare(page);
  await page.getByRole("button", { name: "Send with an app: Your result" }).click();
  await copyButton(page).click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const text = await result(page).inputValue();
  expect(
    await page.evaluate(async () => [window.shared.text, await navigator.clipboard.readText()]),
  ).toEqual([text, text]);
  await checkScreen(page, "share");
});

test("shared from localhost, a result carries the address that others can reach", async ({
  page,
  server,
}) => {
  const json = { open: true, origins: [server.plainUrl] };
  await page.route("**/api/server", (route) => route.fulfill({ json }));
  await openDailyShare(page);
  await expect(result(page)).toHaveValue(new RegExp(`\n${server.plainUrl}/daily$`));
});

test.describe("on plain HTTP", () => {
  test.use({ baseURL: ({ server }, use) => use(server.plainUrl) });

  test("the text is copied or left selected, and the player is told", async ({ page }) => {
    await openDailyShare(page);
    await copyButton(page).click();
    await expect(page.getByText("Copied.")).toBeVisible();
    await expect(page.getByRole("button", { name: /Send with an app/ })).toHaveCount(0);
    await page.evaluate(() => {
      document.execCommand = () => false;
    });
    await copyButton(page).click();
    await expect(page.getByText("The text is selected")).toBeVisible();
  });
});
