import { markGuess } from "../../src/core/games/doedle/marks.ts";
import { loadLexicon } from "../../src/core/words/files.ts";
import { readWordFile } from "../../src/server/word-files.ts";
import { expect, REAL_PACE, test } from "../support/browser/test.ts";

// These games are played from the accessibility tree and the keyboard alone: no test ids, no
// pointer, and no look at the stored words.

const { answers } = await loadLexicon(readWordFile, "en", 5);
const SPOKEN = { correct: "correct", present: "elsewhere", absent: "absent" };
const lastSaid = (page) => page.getByRole("log").getByRole("paragraph").last();

async function tabTo(page, control) {
  await control.waitFor();
  for (let presses = 0; presses < 80; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error("The control cannot be reached with Tab.");
}

async function activate(page, role, name) {
  await tabTo(page, page.getByRole(role, { name }));
  await page.keyboard.press("Enter");
}

function spoken(answer, guess) {
  const marks = markGuess(answer, guess).map((mark, index) => `${guess[index]} ${SPOKEN[mark]}`);
  return `${guess}: ${marks.join(", ")}`;
}

/** Guesses by what is announced until the board ends. True if the word was found. */
async function playBoard(page) {
  let left = answers;
  for (let row = 1; ; row++) {
    const guess = left[Math.floor(left.length / 2)];
    await page.keyboard.type(guess);
    await page.keyboard.press("Enter");
    // A plain string would ignore case, and find WHERE in the "elsewhere" of the row before.
    const announcement = page.getByRole("log").getByText(RegExp(guess)).last();
    const said = await announcement.textContent();
    if (said.startsWith("Right!")) return true;
    if (said.includes("no rows left")) return false;
    left = left.filter((answer) => said.startsWith(spoken(answer, guess)));
    const readBack = `Row ${row}: ${spoken(left[0], guess)}`;
    await expect(page.getByRole("img", { name: readBack })).toBeVisible();
    await expect(page.getByRole("button", { name: RegExp(`^${guess[0]}, `) })).toBeVisible();
  }
}

test("solo Doedle", async ({ page }) => {
  await page.clock.install();
  await page.goto("/");
  await activate(page, "link", /^Doedle Guess/);
  await page.getByRole("region", { name: "Board, 5 letters" }).waitFor();
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  while (!(await playBoard(page)));
  await expect(page.getByRole("img", { name: "Points: 1" })).toBeVisible();

  const [minutes, seconds] = (await page.getByRole("timer").textContent()).split(":").map(Number);
  await page.clock.fastForward((minutes * 60 + seconds - 25) * 1000);
  await expect(lastSaid(page)).toHaveText(/^\d+ seconds left$/);
  await page.clock.fastForward(25_000);
  await expect(page.getByRole("heading", { name: "Time’s up!" })).toBeFocused();
  await activate(page, "button", "Play again");
  await expect(page.getByRole("img", { name: "Row 1: empty" })).toBeVisible();
});

test("Wheel", async ({ page }) => {
  await page.goto("/");
  await activate(page, "link", /^Wheel/);
  await expect(page.getByRole("heading", { name: /^Category: ./ })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Phrase: .*\d+ blank/ })).toBeVisible();

  const verdict = page.getByRole("heading", { name: /^You (won|lost)/ });
  const letters = [..."ETAOINSRHLDCUMGPBWYFKVJXZQ"];
  const spin = page.getByRole("button", { name: "Spin" });
  while (await spin.isVisible()) {
    await page.keyboard.press("Space");
    await expect(lastSaid(page)).toHaveText(/^(\d+ for each|Extra turn|Miss turn|Bankrupt)/);
    if (!(await lastSaid(page).textContent()).includes("Pick a letter")) continue;
    const letter = letters.shift();
    await expect(page.getByRole("button", { name: letter, exact: true })).toBeEnabled();
    await page.keyboard.press(letter);
    await expect(page.getByRole("button", { name: `${letter}, ` })).toBeDisabled();
    if (!(await spin.isVisible())) break;
    await expect(lastSaid(page)).toHaveText(
      RegExp(`× ${letter}: .*blank|No ${letter}.*li(fe|ves) left`),
    );
  }
  await expect(verdict).toBeFocused();
  await activate(page, "button", "Next phrase");
  await expect(page.getByRole("img", { name: "Lives: 5" })).toBeVisible();
});

test("a match", async ({ page: ada, newBrowser, server }) => {
  await server.impose(REAL_PACE);
  const ben = await newBrowser();
  await ada.goto("/r");
  await tabTo(ada, ada.getByRole("textbox", { name: "Name" }));
  await ada.keyboard.type("Ada\n");
  const link = await ada.getByRole("textbox", { name: "Invite link" }).inputValue();
  await ben.goto(link);
  await tabTo(ben, ben.getByRole("textbox", { name: "Name" }));
  await ben.keyboard.type("Ben\n");
  await ada.getByRole("heading", { name: "Who is here (2)" }).waitFor();
  await activate(ada, "button", "Start");

  await expect(lastSaid(ben)).toHaveText("Go!");
  while (!(await playBoard(ben))) {
    await activate(ada, "button", "Host controls");
    await activate(ada, "button", "End this word");
    await expect(lastSaid(ben)).toHaveText("Go!");
  }
  await expect(ada.getByRole("log")).toContainText("You are 2nd.");
  await activate(ada, "button", "Host controls");
  await activate(ada, "button", "End the match");
  await activate(ada, "button", "End it now");
  await expect(ben.getByRole("heading", { name: "You won!" })).toBeFocused();
  await expect(ada.getByRole("row", { name: "2 Ada 0" })).toBeVisible();
});
