import { checkScreen } from "../support/browser/check-screen.ts";
import {
  guess,
  MISSES,
  marksOf,
  openWithWord,
  secretWord,
  useSettings,
} from "../support/browser/solo.ts";
import { expect, JOURNEY, test } from "../support/browser/test.ts";

const row = (page, index) => page.getByTestId("row").nth(index);
const key = (page, name) => page.locator(`[data-key="${name}"]`);
const message = (page) => page.locator(".message");

test("a run wins a word, loses a word, and ends with its countdown", JOURNEY, async ({ page }) => {
  await page.clock.install();
  await openWithWord(page, "CRANE");
  await expect(page.getByTestId("row")).toHaveCount(5);
  await page.clock.fastForward("10:00");
  await expect(page.getByTestId("countdown")).toHaveText("5:00");

  await guess(page, "REACT");
  expect(await marksOf(page, 0)).toBe("YYGY-");
  await checkScreen(page, "solo", { fits: true });
  await guess(page, "CRANE");
  await expect(page.getByTestId("outcome")).toHaveText("Right! It was CRANE.");
  await expect(page.getByTestId("score")).toHaveAttribute("data-value", "1");
  await expect(page.locator(".board [data-mark], .keyboard [data-mark]")).toHaveCount(0);
  await page.getByRole("button", { name: "Meaning" }).click();
  await expect(page.getByRole("dialog", { name: "CRANE" })).toContainText(/noun|verb/);
  await page.getByRole("button", { name: "Close" }).click();

  const missed = await secretWord(page);
  for (const word of MISSES.slice(0, 5)) await guess(page, word);
  await expect(page.getByTestId("outcome")).toHaveText("Wrong: no rows left.");
  await expect(page.getByTestId("score")).toHaveAttribute("data-value", "1");

  await page.clock.fastForward("05:00");
  await expect(page.getByTestId("outcome")).toHaveText("Time’s up!");
  await expect(page.getByTestId("score")).toHaveAttribute("data-value", "1");
  expect(await page.locator("body").textContent()).not.toContain(missed);
  await checkScreen(page, "solo-result");
  await page.getByLabel("Show missed words").check();
  await expect(page.getByRole("heading", { name: missed, exact: true })).toBeVisible();

  await page.getByRole("button", { name: "Play again" }).click();
  await expect(page.getByTestId("countdown")).toHaveText("5:00");
  await expect(page.getByTestId("score")).toHaveAttribute("data-value", "0");
});

test("a reload returns to the same board, and the clock has run on", async ({ page }) => {
  await page.clock.install();
  await openWithWord(page, "THOSE");
  await guess(page, "GEESE");
  await page.clock.fastForward("02:00");
  await page.reload();
  await expect(row(page, 0)).toHaveText("GEESE");
  expect(await marksOf(page, 0)).toBe("---GG");
  await expect(page.getByTestId("countdown")).toHaveText(/^(3:00|2:\d\d)$/);
  await guess(page, "THOSE");
  await expect(page.getByTestId("score")).toHaveAttribute("data-value", "1");
});

test("a refused guess gives its reason and costs no row", async ({ page }) => {
  await useSettings(page, { hardMode: true });
  await openWithWord(page, "CYNIC");
  await guess(page, "CECUM");
  for (const [word, reason] of [
    ["CAT", "Too short"],
    ["CCCCC", "Not in the word list"],
    ["CECUM", "Already tried"],
    ["CANDY", "Your guess needs two Cs"],
  ]) {
    await guess(page, word);
    await expect(message(page)).toContainText(reason);
    await expect(row(page, 1)).toHaveText(word);
    for (const _ of word) await page.keyboard.press("Backspace");
  }
  await expect(page.locator(".board [data-mark]")).toHaveCount(5);
});

test("a key keeps its best mark", async ({ page }) => {
  await openWithWord(page, "CRANE");
  await guess(page, "CLOUD");
  await guess(page, "MUSIC");
  await expect(key(page, "M")).toHaveAttribute("data-mark", "absent");
  await expect(key(page, "C")).toHaveAttribute("data-mark", "correct");
});

test("a clicked key or button does not take Enter, but one tabbed to does", async ({ page }) => {
  await openWithWord(page, "CRANE");
  await key(page, "H").click();
  await guess(page, "OUSE");
  await expect(row(page, 0)).toHaveText("HOUSE");
  await expect(row(page, 1)).toHaveText("");

  await page.getByRole("button", { name: "How to play" }).click();
  await expect(
    page.getByRole("img", { name: /^GEESE: G absent, E absent, E absent/ }),
  ).toBeVisible();
  await checkScreen(page, "help");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await guess(page, "PLANT");
  await expect(row(page, 1).locator("[data-mark]")).toHaveCount(5);

  await key(page, "Q").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(row(page, 2)).toHaveText("W");
});

test("shortcuts type nothing, and a second or held Enter spends no row", async ({ page }) => {
  await openWithWord(page, "CRANE");
  for (const keys of ["Control+c", "Meta+a", "Alt+e", "F2", "1"]) await page.keyboard.press(keys);
  await expect(row(page, 0)).toHaveText("");
  await page.keyboard.type("house");
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.keyboard.press("Enter");
  await expect(page.locator(".board [data-mark]")).toHaveCount(5);
  await expect(message(page)).toHaveText("Guess 2 of 5");
});

test("two fast taps give two letters and no zoom", async ({ newBrowser }) => {
  const phone = await newBrowser({ hasTouch: true, isMobile: true });
  await phone.goto("/doedle");
  const { x, y } = await key(phone, "L").boundingBox();
  await phone.touchscreen.tap(x + 10, y + 10);
  await phone.touchscreen.tap(x + 10, y + 10);
  await expect(row(phone, 0)).toHaveText("LL");
  expect(await phone.evaluate(() => visualViewport.scale)).toBe(1);
  // What is left of the window when the browser's bars show.
  await phone.setViewportSize({ width: 360, height: 520 });
  await expect(phone.getByTestId("keyboard")).toBeInViewport({ ratio: 1 });
  await expect(phone.getByTestId("board")).toBeInViewport({ ratio: 1 });
});

test("settings apply at once before a run, and a run without a clock can be ended", async ({
  page,
}) => {
  await page.goto("/doedle");
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("radio", { name: "8" }).check();
  await page.getByLabel("Countdown").selectOption("None");
  await page.getByLabel("High contrast").check();
  await checkScreen(page, "settings");
  await page.getByRole("button", { name: "Close" }).click();
  await expect(row(page, 0).locator(".tile")).toHaveCount(8);
  await expect(page.getByTestId("countdown")).toHaveCount(0);
  await guess(page, await secretWord(page));
  await guess(page, "ABSOLUTE");
  await checkScreen(page, "solo-eight-high-contrast", { fits: true });
  await page.getByRole("button", { name: "Finish" }).click();
  await expect(page.getByTestId("outcome")).toHaveText("Run finished");
});

test("a Danish browser gets Danish menus, words and keys", async ({ newBrowser }) => {
  const page = await newBrowser({ locale: "da-DK" });
  await openWithWord(page, "SORTE");
  await expect(page.locator("html")).toHaveAttribute("lang", "da");
  await guess(page, "SØRGE");
  expect(await marksOf(page, 0)).toBe("G-G-G");
  for (const name of ["Dead", "é", "å"]) await page.dispatchEvent("body", "keydown", { key: name });
  await key(page, "Æ").click();
  await expect(row(page, 1)).toHaveText("EÅÆ");

  await page.getByRole("button", { name: "Indstillinger" }).click();
  await page.getByLabel("Menuer på").selectOption("de");
  await page.getByRole("button", { name: "Schließen" }).click();
  await expect(message(page)).toHaveText("Versuch 2 von 5");
  await expect(key(page, "Ø")).toBeVisible();
});

test("the home page leads to each game, and an unknown address leads home", async ({ page }) => {
  await page.goto("/nowhere");
  await page.getByText("There is nothing here").waitFor();
  await checkScreen(page, "not-found");
  await page.getByRole("main").getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: "Daily puzzles" }).waitFor();
  await page.getByRole("link", { name: "Daily Doedle New today" }).waitFor();
  await checkScreen(page, "home");
  await checkScreen(page, "home-whole", { fits: true, sizes: ["laptop"] });
  for (const [name, arrival] of [
    [/^Doedle Guess/, page.getByTestId("board")],
    [/^Wheel/, page.getByRole("button", { name: "Spin" })],
    [/^Live match/, page.getByRole("button", { name: "Create room" })],
  ]) {
    await page.getByRole("link", { name }).click();
    await expect(arrival).toBeVisible();
    await page.goBack();
  }
});
