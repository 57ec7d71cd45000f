import { SEGMENTS } from "../../src/core/games/wheel/segments.ts";
import { spinOfSeed } from "../../src/core/games/wheel/wheel.ts";
import { checkScreen } from "../support/browser/check-screen.ts";
import {
  openWithPhrase,
  playWheel,
  spinForValue,
  storedGame,
  useSettings,
  writeGame,
} from "../support/browser/solo.ts";
import { expect, JOURNEY, test } from "../support/browser/test.ts";

/** A seed with which these spins, counted from 0, all pass the check. */
function seedFor(spins, check) {
  for (let attempt = 0; ; attempt++) {
    const seed = String(attempt);
    const spin = (index) => {
      const segment = spinOfSeed(seed, { spins: index });
      return { segment, prize: SEGMENTS[segment] };
    };
    if (spins.map(spin).every(check)) return seed;
  }
}

const ONLY_VALUES = seedFor([...Array(20).keys()], ({ prize }) => typeof prize === "number");
const counter = (page, name) => page.getByTestId(name);

test("a game is won, and the next is lost", JOURNEY, async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openWithPhrase(page, "Low-Level Café 9", ONLY_VALUES);
  const phrase = page.getByTestId("phrase");
  await expect(phrase).toHaveText("-9");
  await expect(phrase.locator('[data-letter=""]')).toHaveCount(12);
  await expect(page.getByTestId("category")).not.toBeEmpty();
  await page.keyboard.press("l");
  await expect(page.locator(".message")).toHaveText("Spin the wheel first");

  await page.getByRole("button", { name: "Spin" }).click();
  const value = Number.parseInt(await page.getByTestId("spin-result").textContent(), 10);
  await page.keyboard.press("Space");
  await expect(page.locator(".message")).toHaveText("Pick a letter first");
  await page.keyboard.press("l");
  await expect(counter(page, "score")).toHaveAttribute("data-value", String(value * 3));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await expect(phrase).toHaveText("L-LL9");
  await spinForValue(page);
  await checkScreen(page, "wheel", { fits: true });

  await playWheel(page, { toWin: true });
  await expect(page.getByTestId("outcome")).toContainText("You won!");
  await expect(counter(page, "lives")).toHaveAttribute("data-value", "5");
  await checkScreen(page, "wheel-won", { fits: true });

  await page.getByRole("button", { name: "Next phrase" }).click();
  await expect(counter(page, "score")).toHaveAttribute("data-value", "0");
  await openWithPhrase(page, "Banana", ONLY_VALUES);
  await playWheel(page, { toWin: false });
  await expect(page.getByTestId("outcome")).toContainText("You lost");
  await expect(counter(page, "lives")).toHaveAttribute("data-value", "0");
  await expect(phrase).toHaveText("BANANA");
  await checkScreen(page, "wheel-lost", { fits: true });
});

test("an absent letter tried twice costs one life", async ({ page }) => {
  await openWithPhrase(page, "Banana", ONLY_VALUES);
  for (const _ of [1, 2]) {
    await spinForValue(page);
    await page.keyboard.press("x");
  }
  await expect(page.locator(".message")).toContainText("Already tried");
  await expect(page.locator('[data-key="X"]')).toHaveAttribute("aria-disabled", "true");
  await expect(counter(page, "lives")).toHaveAttribute("data-value", "4");
});

test("the pointer rests on the segment that is paid, for every segment", async ({ page }) => {
  await openWithPhrase(page, "Banana", "");
  const game = await storedGame(page, "wheel");
  const bankrupt = {
    type: "spun",
    segment: SEGMENTS.indexOf("bankrupt"),
    prize: "bankrupt",
    at: game.createdAt,
  };
  for (const [index, prize] of SEGMENTS.entries()) {
    // Before a move, the page takes up a stored game that is longer than its own.
    const spins = 2 * index + 1;
    const seed = seedFor([spins], ({ segment }) => segment === index);
    const started = { type: "clock-started", at: game.createdAt };
    game.events = [{ ...game.events[0], seed }, started, ...Array(spins).fill(bankrupt)];
    await writeGame(page, game);
    await page.keyboard.press("Space");
    const name = RegExp(`^${String(prize).replace("-", " ")}\\b`, "i");
    await expect(page.getByTestId("spin-result")).toHaveText(name);
    expect((await storedGame(page, "wheel")).events.at(-1).segment).toBe(index);
    const underTip = await page.evaluate(() => {
      const { x, width, bottom } = document.querySelector(".pointer").getBoundingClientRect();
      const wedge = document
        .elementsFromPoint(x + width / 2, bottom)
        .find((at) => at.matches("g > path"));
      return wedge.parentElement.textContent;
    });
    expect(underTip).toMatch(name);
    const lives = { "extra-turn": "6", "miss-turn": "4" }[prize] ?? "5";
    await expect(counter(page, "lives")).toHaveAttribute("data-value", lives);
  }
});

test("the longest phrase that a pack may hold fits a phone", async ({ page }) => {
  await openWithPhrase(page, "Donaudampfschifffahrtsge sellschaftskapitaen im Ruhestand 42", "1");
  await checkScreen(page, "wheel-longest", { fits: true });
  const box = await page.locator(".phrase-box").boundingBox();
  const phrase = await page.getByTestId("phrase").boundingBox();
  expect(phrase.height).toBeLessThanOrEqual(box.height);
  expect(phrase.width).toBeLessThanOrEqual(box.width);
});

test("a chosen category is used up before a phrase returns", async ({ page }) => {
  await useSettings(page, { solving: true, sound: false });
  await page.goto("/wheel");
  await page.getByRole("button", { name: "Choose categories" }).click();
  const first = await page.getByTestId("category").textContent();
  const choice = page
    .getByRole("group", { name: "Categories" })
    .getByRole("button", { pressed: false })
    .filter({ hasNotText: first });
  const category = await choice.first().textContent();
  await choice.first().click();
  await expect(page.getByTestId("category")).toHaveText(category);
  await checkScreen(page, "wheel-categories");
  await page.getByRole("button", { name: "Close" }).click();

  const list = await (await page.request.get("/words/en/phrases.txt")).text();
  const phrases = list.split(`[${category}]\n`)[1].split("[")[0].trim().split("\n");
  const playing = (await storedGame(page, "wheel")).events[0].text;
  const [unseen, ...seen] = phrases.filter((text) => text !== playing);
  await page.evaluate(
    (seen) => {
      const key = "doedle:3:rotation:wheel:en";
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), seen });
    },
    [...seen, playing],
  );

  for (const attempt of ["not this", playing.toLowerCase()]) {
    await page.getByRole("button", { name: "Solve" }).click();
    await page.getByLabel("The whole phrase").fill(attempt);
    await page.keyboard.press("Enter");
    await expect(counter(page, "lives")).toHaveAttribute("data-value", "4");
  }
  await expect(page.getByTestId("outcome")).toContainText("You won!");
  await page.getByRole("button", { name: "Next phrase" }).click();
  await expect(counter(page, "lives")).toHaveAttribute("data-value", "5");
  expect((await storedGame(page, "wheel")).events[0].text).toBe(unseen);
});
