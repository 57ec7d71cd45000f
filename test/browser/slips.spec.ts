import { checkScreen } from "../support/browser/check-screen.ts";
import { button } from "../support/browser/controls.ts";
import { winDaily } from "../support/browser/daily.ts";
import {
  guess,
  MISSES,
  openWithPhrase,
  playWheel,
  secretWord,
  spinForValue,
  storedGame,
  useSettings,
} from "../support/browser/solo.ts";
import { expect, test } from "../support/browser/test.ts";

async function sentLink(page, opener, label) {
  await button(page, opener).click();
  return page.getByRole("textbox", { name: label }).inputValue();
}

test("two thumbs whose touches overlap type both letters, in order", async ({
  newBrowser,
  server,
}) => {
  const page = await newBrowser({ hasTouch: true });
  await page.goto(`${server.url}/doedle`);
  const [a, l] = await Promise.all(
    ["A", "L"].map(async (key, id) => {
      const { x, y } = await page.locator(`[data-key="${key}"]`).boundingBox();
      return { x: x + 10, y: y + 10, id };
    }),
  );
  const screen = await page.context().newCDPSession(page);
  for (const [type, touchPoints] of [
    ["touchStart", [a]],
    ["touchStart", [a, l]],
    ["touchEnd", [a]],
    ["touchEnd", [l]],
  ])
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await page.locator('[data-key="E"]').tap();
  await expect(page.getByTestId("row").first()).toHaveText("ALE");
});

test("a tap during a spin only skips it, and a second tap on a letter does nothing", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install({ time: "2026-11-10T12:00Z" });
  await openWithPhrase(page, "Banana split", "daily:en:2026-10-01:0");
  // While the clock stands, only a tap can end a spin.
  await page.clock.pauseAt("2026-11-10T13:00Z");
  await button(page, "Spin").click();
  await page.locator('[data-key="Z"]').click({ force: true });
  await expect(page.getByTestId("spin-result")).toContainText("Pick a letter");
  await page.locator('[data-key="A"]').dblclick({ force: true });
  await expect(page.locator(".message")).toContainText("3 × A");
  await page.locator('[data-key="N"]').click({ force: true });
  await expect(page.locator(".message")).toHaveText("Spin the wheel first");
  await button(page, "Spin").click();
  await expect(page.locator(".spinning")).toHaveCount(1);
  await page.getByTestId("phrase").click();
  await expect(page.locator(".spinning")).toHaveCount(0);
  const { events } = await storedGame(page, "wheel");
  expect(events.slice(2).map(({ type }) => type)).toEqual(["spun", "called", "spun"]);
});

test("a run keeps its language, and counts when its time runs out unseen", async ({ page }) => {
  await page.clock.install();
  await page.goto("/doedle");
  await guess(page, await secretWord(page));
  await guess(page, MISSES[0]);
  await button(page, "Settings").click();
  await page.getByLabel("Words in").selectOption("de");
  await page.goto("/doedle");
  await expect(page.getByTestId("row").first()).toHaveText(MISSES[0]);
  await page.goto("/privacy");
  await page.clock.fastForward("06:00");
  await page.goto("/stats");
  await expect(page.locator(".bests")).toContainText("5 minutes, 5 letters");
  await expect(page.getByTestId("openers")).toContainText(MISSES[0]);
  await checkScreen(page, "stats-coaching", { sizes: ["phone", "laptop"] });
  await page.goto("/doedle");
  await expect(page.locator('[data-key="Ü"]')).toBeVisible();
});

test("a result stays through a reload, a new setting and Back", async ({ page }) => {
  await useSettings(page, { minutes: 0 });
  await page.goto("/");
  await page.getByRole("link", { name: /^Doedle/ }).click();
  await guess(page, await secretWord(page));
  await button(page, "Finish").click();
  await button(page, "Play again").waitFor();
  await page.reload();
  await button(page, "Settings").click();
  await page.getByRole("radiogroup", { name: "Word length" }).getByLabel("8").click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByTestId("outcome")).toHaveText("Run finished");
  await page.goBack();
  await expect(page).toHaveURL("/");

  await page.goto("/wheel");
  await playWheel(page, { toWin: false });
  await page.reload();
  await button(page, "Next phrase").click();
  await expect(button(page, "Spin")).toBeVisible();
});

test("a lost challenge is lost everywhere, and its sender hears of it", async ({
  page,
  newBrowser,
  server,
}) => {
  await useSettings(page, { minutes: 0, hardMode: true, name: "Maximiliane Oberhuber" });
  await page.goto("/doedle");
  const word = await secretWord(page);
  await guess(page, word);
  await button(page, "Finish").click();
  const friend = await newBrowser({
    viewport: { width: 320, height: 568 },
    reducedMotion: "no-preference",
  });
  await friend.goto(await sentLink(page, "Share", "Challenge link"));
  await expect(friend.getByTestId("terms")).toHaveText("1 word · Hard mode");
  await guess(friend, MISSES[2]);
  await guess(friend, word);
  await expect(friend.locator(".verdict")).toHaveText("Maximiliane Oberhuber wins this one");
  await expect(friend.locator(".confetti")).toHaveCount(0);
  await checkScreen(friend, "duel-lost", { sizes: ["phone"] });
  await page.goto(await sentLink(friend, "Send result back", "Link to the result"));
  await expect(page.getByTestId("outcome")).toHaveText("Maximiliane Oberhuber wins this one");
  await expect(page.getByRole("rowheader")).toHaveText(["Maximiliane Oberhuber", "Opponent"]);
  await friend.goto(`${server.url}/stats`);
  await expect(
    friend.getByRole("heading", { name: "Lost to Maximiliane Oberhuber" }),
  ).toBeVisible();
});

test.describe(() => {
  test.use({ now: "2026-11-10T12:00Z" });

  test("a challenge from today's daily counts as that daily", async ({
    page,
    newBrowser,
    server,
  }) => {
    await page.goto("/daily/doedle");
    await winDaily(page, 1);
    const link = await sentLink(page, "Share", "Challenge link");
    await expect(page.getByRole("textbox", { name: "Your result" })).toHaveValue(
      /^Daily Doedle #\d+ .*\n2\/5 · Skill \d+\n/,
    );
    const friend = await newBrowser();
    await friend.goto(link);
    await expect(friend.getByTestId("terms")).toContainText("Counts as your daily");
    await winDaily(friend, 3);
    await friend.getByTestId("duel").waitFor();
    await friend.goto(`${server.url}/daily`);
    await expect(friend.getByRole("link", { name: /Daily Doedle/ })).toContainText(
      "Solved in 4 guesses",
    );
  });
});

test("a daily begun before midnight can be continued after it, with its streak", async ({
  page,
}) => {
  await page.clock.install({ time: "2026-11-09T12:00Z" });
  await page.goto("/daily/doedle");
  await winDaily(page);
  await button(page, "Share").waitFor();
  await page.clock.setSystemTime("2026-11-10T23:59Z");
  await page.goto("/daily/doedle");
  await page.getByTestId("board").waitFor();
  await guess(page, MISSES[0]);
  await page.goto("/privacy");
  await page.clock.setSystemTime("2026-11-11T00:01Z");
  await page.goto("/daily");
  await page.getByRole("link", { name: /Daily Doedle.*Streak: 1 day.*Continue/ }).click();
  await expect(page.getByTestId("row").first()).toHaveText(MISSES[0]);
  await guess(page, "ARROW");
  await expect(page.locator(".solo-result")).toContainText("Streak: 2 days");
});

test("an imported game in play can be opened beside one's own", async ({
  page,
  newBrowser,
  server,
}) => {
  const other = await newBrowser();
  for (const each of [page, other]) {
    await each.goto(`${server.url}/wheel`);
    await each.getByTestId("phrase").waitFor();
    await spinForValue(each);
  }
  const { id } = await storedGame(other, "wheel");
  for (const each of [page, other]) await each.goto(`${server.url}/stats`);
  const [file] = await Promise.all([
    other.waitForEvent("download"),
    button(other, "Export").click(),
  ]);
  await page.locator("input[type=file]").setInputFiles(await file.path());
  await expect(page.getByRole("link", { name: "Continue" })).toHaveCount(2);
  await expect(page.getByText("Import finished")).toBeInViewport();
  await page.locator(`[href$="${id}"]`).click();
  await expect(page.getByTestId("spin-result")).toBeVisible();
});

test("word files that hang leave a retry and a way to another language", async ({ page }) => {
  await page.clock.install();
  await useSettings(page, { gameLanguage: "da" });
  await page.route("**/words/da/**", () => {});
  await page.goto("/doedle");
  await button(page, "Settings").waitFor();
  await expect(async () => {
    await page.clock.fastForward(7000);
    await expect(button(page, "Try again")).toBeVisible({ timeout: 500 });
  }).toPass();
  await button(page, "Settings").click();
  await page.getByLabel("Words in").selectOption("en");
  await expect(page.getByTestId("board")).toBeAttached();
});
