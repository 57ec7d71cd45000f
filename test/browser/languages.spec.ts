import { LANGUAGES } from "../../src/core/languages/language.ts";
import { createRoom, crowd, endMatch, showAllSettings } from "../support/browser/room.ts";
import { guess, secretWord, useSettings } from "../support/browser/solo.ts";
import { expect, test } from "../support/browser/test.ts";

test("the keyboard of every language fits a phone under ten rows", async ({ page, server }) => {
  const code = await createRoom(page, "Ada");
  const [ben] = await crowd(server, code, ["Ben"]);
  for (const language of LANGUAGES) {
    await showAllSettings(page);
    await page.getByLabel("Words in").selectOption(language);
    await page.getByRole("button", { name: "Start" }).click();
    await page.locator(`[data-key="A"][lang=${language}]`).waitFor();
    await expect(page.getByTestId("row")).toHaveCount(10);
    const [board, keyboard, tile, key] = await Promise.all(
      ["[data-testid=board]", ".keyboard", ".board .tile", '[data-key="A"]'].map((part) =>
        page.locator(part).first().boundingBox(),
      ),
    );
    expect.soft(board.y + board.height, language).toBeLessThanOrEqual(keyboard.y);
    expect.soft(keyboard.y + keyboard.height, language).toBeLessThanOrEqual(640);
    expect.soft(Math.min(tile.height, key.height, key.width), language).toBeGreaterThanOrEqual(24);
    await page.getByRole("button", { name: "Host controls" }).click();
    await endMatch(page);
    await page.getByRole("button", { name: "Back to the lobby" }).click();
  }
  ben.close();
});

test("keys and tiles are kept from translators, and carry the language of the words", async ({
  page,
}) => {
  await useSettings(page, { gameLanguage: "pl" });
  const carried = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => [element.translate, element.closest("[lang]").lang]);
  await page.goto("/doedle");
  await guess(page, await secretWord(page));
  await expect(page.getByTestId("score")).toHaveText("1");
  for (const selector of ['[data-key="Ż"]', ".board .tile"]) {
    expect(await carried(selector)).toEqual([false, "pl"]);
  }
  await page.goto("/wheel");
  expect(await carried("[data-letter]")).toEqual([false, "pl"]);
});

test("a browser that is too old is told so, and nothing else", async ({ page }) => {
  await page.addInitScript(() => {
    CSS.supports = () => false;
  });
  await page.goto("/r/ABCDE");
  await expect(page.getByText("This browser is too old")).toBeVisible();
  await expect(page.getByRole("main")).toHaveCount(0);
});
