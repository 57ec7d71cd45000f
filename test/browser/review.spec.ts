import { markGuess } from "../../src/core/games/doedle/marks.ts";
import { checkScreen } from "../support/browser/check-screen.ts";
import { untilInstalled } from "../support/browser/installed.ts";
import {
  guess,
  openWithPhrase,
  openWithWord,
  playWheel,
  useSettings,
} from "../support/browser/solo.ts";
import { expect, JOURNEY, test } from "../support/browser/test.ts";

const SIZES = { sizes: ["phone", "sideways", "laptop"] };
const PACK = { kind: "pack", id: "physics", name: "Physics" };

/** Opens the result of a run. Each board is its word followed by the guesses. */
async function finishRun(page, boards, origin = { kind: "free" }) {
  await openWithWord(page, "CRANE");
  const events = boards.flatMap((board) => {
    const [word, ...guesses] = board.split(" ");
    const rows = guesses.map((guess) => ({ guess, marks: markGuess(word, guess) }));
    return [{ type: "word-drawn", word }, ...rows.map((row) => ({ type: "guessed", ...row }))];
  });
  await page.evaluate(
    ([events, origin]) => {
      const key = Object.keys(localStorage).find((key) => key.startsWith("doedle:3:game:"));
      const stored = JSON.parse(localStorage[key]);
      // A countdown that ran out long ago ends the run as soon as it is opened.
      const all = [{ type: "clock-started" }, ...events].map((event) => ({ ...event, at: 0 }));
      Object.assign(stored, { events: all, origin });
      localStorage[key] = JSON.stringify(stored);
    },
    [events, origin],
  );
  await page.reload();
}

async function openReview(page, name = "Review") {
  await page.getByRole("button", { name }).click();
  return page.getByRole("dialog");
}

function storePack(page, words) {
  const entries = words.map((text) => ({ text }));
  return page.evaluate(
    (data) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("doedle-packs");
        opening.onupgradeneeded = () => opening.result.createObjectStore("packs");
        opening.onsuccess = () => {
          const writing = opening.result.transaction("packs", "readwrite");
          writing.objectStore("packs").put({ version: 1, data }, data.id);
          writing.oncomplete = () => resolve();
        };
      }),
    { id: PACK.id, name: PACK.name, language: "en", updatedAt: 0, entries },
  );
}

test("grades each guess in a worker, and keeps a missed word hidden", JOURNEY, async ({ page }) => {
  const workers = [];
  page.on("worker", (worker) => workers.push(worker));
  await finishRun(page, ["CRANE FUZZY SLATE BRAVE CRANE", "GRAPE FUZZY SLATE BRAVE"]);
  await page.getByTestId("outcome").waitFor();
  expect(workers).toHaveLength(0);

  const review = await openReview(page);
  const guesses = review.getByTestId("review-guess");
  await expect(review.getByTestId("review-summary")).toContainText(/Solved in 4 guessesSkill \d+/);
  expect(workers).toHaveLength(1);
  await expect(
    review.getByRole("img", { name: /^Words left.*: [\d,]+(; [\d,]+){3}; 1$/ }),
  ).toBeVisible();
  await expect(guesses.first()).toContainText(/(Weak|Fair).*Best we found: [A-Z]{5}/);
  await guesses.nth(1).locator("summary").click();
  await expect(guesses.nth(1).getByText("AWARE", { exact: true })).toBeVisible();
  await expect(guesses.nth(1).getByText(/^Not listed: \d/)).toBeVisible();
  expect(await review.textContent()).not.toContain("GRAPE");
  await checkScreen(page, "review-solved", SIZES);

  await review.getByRole("radio", { name: "2. ?????" }).check();
  await expect(review.getByTestId("review-summary")).toContainText(/Not found in 3 guessesSkill/);
  await expect(review.getByText("The word stays hidden")).toBeVisible();
  await expect(guesses.last()).toContainText(/\d+ words before, \d+ after/);
  await expect(guesses.locator("summary")).toHaveCount(0);
  expect(await review.textContent()).not.toMatch(/GRAPE|Best (guess|we found):/);
  await checkScreen(page, "review-hidden", SIZES);

  await review.getByLabel("Show missed words").check();
  await guesses.last().locator("summary").click();
  await expect(guesses.last().getByText("GRAPE", { exact: true })).toBeVisible();
});

test("measures a pack game against the pack, and says when it is gone", async ({ page }) => {
  await finishRun(page, ["QUARK MONEY QUARK", "QUBIX QUBIT"], PACK);
  let review = await openReview(page);
  await expect(review.getByText(/no longer in this browser.*common words/)).toBeVisible();
  await review.getByRole("radio", { name: "2. ?????" }).check();
  await expect(review.getByText("This word can’t be reviewed")).toBeVisible();
  await checkScreen(page, "review-impossible", { sizes: ["phone"] });
  await page.keyboard.press("Escape");

  await storePack(page, ["QUARK", "QUBIX", "FLUID", "ATOM", "BOSON"]);
  review = await openReview(page);
  await expect(review.getByText("Measured against the pack’s 4 words")).toBeVisible();
  await review.getByText("4 words before, 3 after").click();
  await expect(review.locator(".review-words li")).toHaveText(["QUARK", "FLUID"]);
  expect(await review.textContent()).not.toContain("QUBIX");
});

test("a long run in German has its words in a menu", async ({ page }) => {
  await useSettings(page, { interfaceLanguage: "de" });
  await finishRun(page, [...Array(7).fill("MONEY SLATE DINER HONEY MONEY"), "GRAPE"]);
  const review = await openReview(page, "Analyse");
  await review.getByLabel("Wort", { exact: true }).selectOption("7. MONEY");
  await expect(review.getByTestId("review-summary")).toContainText("Können");
  await checkScreen(page, "review-german", SIZES);
});

test("a run without a guess says what to do", async ({ page }) => {
  await finishRun(page, ["CRANE"]);
  await expect(await openReview(page)).toContainText("You made no guess");
});

test.describe("after one visit", () => {
  test.use({ serviceWorkers: "allow" });

  test("a game is played and reviewed with the network off", async ({ page, context }) => {
    await page.goto("/");
    await untilInstalled(page);
    await context.setOffline(true);
    await openWithWord(page, "CRANE");
    await guess(page, "CRANE");
    await page.getByRole("button", { name: "Settings" }).click();
    await page.getByRole("button", { name: "End this run" }).click();
    const review = await openReview(page);
    await expect(review.getByTestId("review-summary")).toContainText("Very lucky");
  });
});

test("Wheel shows the score by spin and the share of luck", async ({ page }) => {
  await openWithPhrase(page, "Piece of cake", "review");
  await playWheel(page, { toWin: true });
  const score = Number(await page.getByTestId("score").getAttribute("data-value"));
  const review = await openReview(page);
  const summary = await review.getByTestId("review-summary").textContent();
  const [points, spins, expected, luck] = summary.replaceAll(",", "").match(/\d+/g).map(Number);
  expect(points).toBe(score);
  expect(expected + (summary.includes("cost you") ? -luck : luck)).toBe(score);
  await expect(review.locator("tbody tr")).toHaveCount(spins);
  await expect(review.getByRole("row", { name: /3 × E/ })).toBeVisible();
  await expect(review.getByRole("img", { name: /^Score after each spin/ })).toBeVisible();
  await checkScreen(page, "review-wheel", SIZES);
});
