import { readFileSync } from "node:fs";
import { FIVE_MISSES, soloGame } from "../../src/core/testing/runs.ts";
import { checkScreen } from "../support/browser/check-screen.ts";
import { guess, marksOf, secretWord } from "../support/browser/solo.ts";
import { BROWSER_V1, figure, fillStorage, storeGames } from "../support/browser/stored.ts";
import { expect, JOURNEY, test } from "../support/browser/test.ts";

const EXPORT_V1 = "src/web/features/me/backup/fixtures/data-v1.json";
const WORDS = "CRANE TIGER LEMON OCEAN PIANO";
const report = (page) => page.locator(".backup-status");
const importFile = (page, file) => page.locator("input[type=file]").setInputFiles(file);

/** Twelve runs of one to four words, with a missed word in every fourth. */
const RUNS = Array.from({ length: 12 }, (_, run) => {
  const words = WORDS.split(" ").slice(0, 1 + (run % 4));
  const tries = (word) => [
    ..."SLATE ROUND MUSIC".split(" ").slice(0, (run + word.charCodeAt(0)) % 4),
    word,
  ];
  const guesses = [...words.flatMap(tries), run % 4 ? "" : FIVE_MISSES].join(" ");
  const at = Date.UTC(2026, 10, 1 + (run % 7), 8 + run);
  return soloGame(WORDS, guesses, {
    id: `run-${run}`,
    at,
    countdownMs: run % 2 ? 300_000 : 180_000,
  });
});

test.beforeEach(({ page }) => page.clock.setFixedTime("2026-11-10T13:00Z"));

test("figures, charts and past games follow from the stored games", JOURNEY, async ({ page }) => {
  await storeGames(page, RUNS);
  await page.goto("/stats");
  await expect(figure(page, "Games")).toHaveText(["12", "30 words"]);
  await expect(page.locator(".bests li")).toHaveText([
    /^3 minutes.*3 words$/,
    /^5 minutes.*4 words$/,
  ]);
  await expect(page.getByRole("row", { name: "Missed 3" })).toBeVisible();
  await expect(page.getByRole("img", { name: / 1 November: 2 games/ })).toBeVisible();
  await expect(page.getByText(/The last 6 games average 3,/)).toBeVisible();
  await checkScreen(page, "stats");

  const past = page.getByRole("region", { name: "Past games" });
  await expect(past.getByRole("listitem")).toHaveCount(8);
  await past.getByRole("button", { name: "Older" }).click();
  await expect(past.getByRole("listitem")).toHaveCount(4);
  await past.getByRole("button", { name: "Review" }).last().click();
  await expect(page.getByRole("dialog", { name: "Review" })).toContainText("CRANE");
});

test("a run says how it compares with the player's best", async ({ page }) => {
  await page.goto("/doedle");
  for (const verdict of ["New personal best!", "Your best in 5 minutes: 1"]) {
    await guess(page, await secretWord(page));
    await page.getByRole("button", { name: "Settings" }).click();
    await page.getByRole("button", { name: "End this run" }).click();
    await expect(page.getByText(verdict)).toBeVisible();
    if (verdict.startsWith("New")) await checkScreen(page, "personal-best", { sizes: ["phone"] });
    await page.getByRole("button", { name: "Play again" }).click();
    await page.getByText("Type a word of 5 letters.").waitFor();
  }
});

test(
  "an export moves everything but seats to another browser, and spoils nothing",
  JOURNEY,
  async ({ page, newBrowser, server }) => {
    await fillStorage(page, BROWSER_V1);
    await page.evaluate(() =>
      localStorage.setItem("doedle:damaged:seat:BCDF:1", "torn-seat-token"),
    );
    await page.goto("/stats");
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Export" }).click();
    const path = await (await download).path();
    const file = readFileSync(path, "utf8");
    expect(file).not.toMatch(/VIVID|GHOST|Sea turtle|QUILT|seat/);
    expect(JSON.parse(file).damaged).toHaveLength(1);

    const other = await newBrowser();
    await other.goto(`${server.plainUrl}/stats`);
    await expect(other.getByRole("heading", { name: "No finished games yet" })).toBeVisible();
    await checkScreen(other, "stats-empty", { sizes: ["phone", "laptop"] });
    await importFile(other, path);
    await expect(report(other).locator("p")).toHaveText([
      "Games added: 10",
      "Word packs added: 1",
      "Settings taken over: 4",
      "Wheel histories joined: 1",
      "Damaged records set aside: 1",
    ]);
    await expect(figure(other, "Games").first()).toHaveText("5");
    await importFile(other, path);
    await expect(report(other).locator("p")).toHaveText([
      "The file holds nothing new.",
      "Already here: 11",
    ]);
    await other.goto(`${server.plainUrl}/doedle`);
    await expect.poll(() => marksOf(other, 0)).toBe("Y--Y-");
  },
);

test("an import keeps what is here, and names what is wrong with a file", async ({ page }) => {
  await storeGames(page, [soloGame("LEMON", "LEMON", { id: "run" })]);
  await page.goto("/stats");
  const text = readFileSync(EXPORT_V1, "utf8");
  const file = (content) => ({
    name: "data.json",
    mimeType: "application/json",
    buffer: Buffer.from(content),
  });
  await importFile(page, file(text.slice(0, 5000)));
  await expect(report(page)).toContainText("damaged or cut off, so nothing was imported");
  await importFile(page, file(text.replace('"minutes","value":3', '"minutes","value":99')));
  await expect(report(page)).toContainText("Kept beside a different version: 1");
  await expect(report(page)).toContainText("Unreadable and left out: 1");
  await expect(figure(page, "Games").first()).toHaveText("6");
});

test.describe("in German", () => {
  test.use({ locale: "de-DE" });

  test("an export of version 1 fills the figures of all three games", async ({ page }) => {
    await page.goto("/stats");
    await importFile(page, EXPORT_V1);
    await expect(figure(page, "Tagesserie")).toHaveText(["0", "Rekord 0"]);
    await page.getByRole("radio", { name: "Rad" }).check();
    await expect(figure(page, "Siege").first()).toHaveText("1");
    await checkScreen(page, "stats-wheel-de", { sizes: ["phone", "laptop"] });
    await page.getByRole("radio", { name: "Matches" }).check();
    await expect(page.getByRole("heading", { name: "Platz 2 von 6, 2 Wörter" })).toBeVisible();
    await checkScreen(page, "stats-match-de", { sizes: ["phone"] });
  });
});
