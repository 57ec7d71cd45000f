import { button } from "../support/browser/controls.ts";
import { openWithPhrase, spinForValue, useSettings } from "../support/browser/solo.ts";
import { expect, test } from "../support/browser/test.ts";

// The events are those that real keys gave under X11, in Chromium, Firefox and WebKitGTK.

/** Presses a dead key and a letter. `texts` are what `keypress` then has. */
async function deadKey(page, letter, ...texts) {
  const session = await page.context().newCDPSession(page);
  const send = (type, key, text) => session.send("Input.dispatchKeyEvent", { type, key, text });
  await send("rawKeyDown", "Dead");
  await send("keyUp", "Dead");
  await send("rawKeyDown", letter);
  for (const text of texts) await send("char", text, text);
  await send("keyUp", letter);
}

async function open(page, gameLanguage) {
  await useSettings(page, { gameLanguage });
  await page.goto("/doedle", { waitUntil: "networkidle" });
  await page.getByTestId("board").waitFor();
  return page.getByTestId("row").first();
}

test("a dead key types the language's own letter, or else the bare one", async ({ page }) => {
  const row = await open(page, "es");
  await deadKey(page, "n", "ñ");
  await deadKey(page, "e", "ê");
  await deadKey(page, "t", "´", "t");
  await page.keyboard.press("n");
  await expect(row).toHaveText("ÑETN");
  await expect(page.getByRole("textbox")).toHaveCount(0);
});

test("a dead key picks a letter in Wheel", async ({ page }) => {
  await useSettings(page, { gameLanguage: "de" });
  await openWithPhrase(page, "Übung macht den Meister", 1);
  await spinForValue(page);
  await deadKey(page, "u", "ü");
  await expect(page.locator('[data-key="Ü"]')).toHaveAttribute("data-mark");
  await expect(page.locator('[data-key="U"]')).not.toHaveAttribute("data-mark");
});

test("a browser that drops the accent gets a field to compose in, for good", async ({ page }) => {
  const row = await open(page, "pl");
  const field = page.getByRole("textbox", { name: "Keyboard" });
  const session = await page.context().newCDPSession(page);
  const compose = async (text) => {
    await expect(field).toBeFocused();
    await session.send("Input.imeSetComposition", {
      text: "´",
      selectionStart: 1,
      selectionEnd: 1,
    });
    await session.send("Input.insertText", { text });
  };
  await deadKey(page, "o", "o");
  await compose("ó");
  await page.keyboard.press("s");
  await expect(row).toHaveText("ÓS");
  await expect(field).toHaveAttribute("inputmode", "none");

  await page.reload();
  await compose("ń");
  await button(page, "How to play").click();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("dialog").locator(":focus")).toHaveCount(1);
  await button(page, "Close").click();
  await compose("ż");
  await expect(row).toHaveText("ŃŻ");
});
