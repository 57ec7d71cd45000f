import { readFileSync } from "node:fs";
import { apiAt } from "../../src/protocol/client.ts";
import { button, link } from "../support/browser/controls.ts";
import { winDaily } from "../support/browser/daily.ts";
import { card, tap } from "../support/browser/packs.ts";
import { clearScriptStorage, storedText, untilSaved } from "../support/browser/person.ts";
import { guessInMatch } from "../support/browser/room.ts";
import { guess, MISSES, markedRows, tilesOn } from "../support/browser/solo.ts";
import { fillStorage } from "../support/browser/stored.ts";
import { test as base, expect } from "../support/browser/test.ts";
import { startServer } from "../support/server.ts";
import { newToken } from "../support/tokens.ts";

/** The storage of a browser that ran the release against the database below, and what it showed. */
const { shown, ...stored } = JSON.parse(
  readFileSync("src/web/data/fixtures/in-play-v2.json", "utf8"),
);

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this
  baseURL: async ({}, use) => {
    const database = "src/server/store/fixtures/in-play-v2.db";
    const server = await startServer({ database, now: Date.parse(shown.at) });
    await use(server.url);
    await server.stop();
  },
});

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime(shown.at);
  await fillStorage(page, stored);
});
test.afterEach(async ({ page }) => {
  await page.goto("/stats");
  await button(page, /^Export/).waitFor();
  await expect(page.getByText("Damaged records")).toHaveCount(0);
});

test("several boards and practice open as they were, and play on", async ({ page }) => {
  for (const [path, { tiles }] of Object.entries(shown.boards)) {
    await page.goto(path);
    await expect.poll(() => tilesOn(page)).toEqual(tiles);
    await guess(page, MISSES[0]);
    await expect.poll(async () => (await tilesOn(page)).length).toBeGreaterThan(tiles.length);
  }
  await page.goto("/daily");
  await expect(link(page, /Daily Double/)).toContainText("Streak: 1 day");

  await page.goto(shown.practice.path);
  await expect.poll(() => tilesOn(page)).toEqual(shown.practice.tiles);
  await tap(page, shown.practice.word);
  await button(page, "Next").click();
  await page.getByRole("textbox", { name: "Your answer" }).waitFor();
  await page.goto("/packs");
  await expect(card(page, "Comida")).toContainText("2 of 4 known");
});

test("a seat and a pupil come back, and the moves that waited count", async ({ page }) => {
  await page.goto("/");
  await link(page, new RegExp(shown.room.code)).click();
  await expect(markedRows(page)).toHaveText(shown.room.guesses);
  await guessInMatch(page, MISSES[2]);

  await page.goto(`/h/${shown.homework.code}`);
  await button(page, /^Go on as .Mia/).click();
  await expect(page.getByTestId("outcome")).toContainText("Right!");
  await expect(markedRows(page)).toHaveCount(shown.homework.guesses.length);
});

test("its key opens its homework and its league, which takes today's daily", async ({ page }) => {
  await page.goto("/h");
  await expect(page.getByText("1 of 5 done")).toHaveCount(2);
  await page.goto("/");
  await link(page, "Second floor").click();
  await expect(page.getByText("Past winners")).toBeVisible();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await winDaily(page, 1);
  await expect(page.getByTestId("league-place").first()).toHaveText("Second floor: 1st of 2 today");
});

const held = (name) => JSON.parse(stored.localStorage[`doedle:${name}`]).data;

test("its links to a key, a seat and a pupil work in a browser that has nothing", async ({
  newBrowser,
}) => {
  const { room, homework } = shown;
  const other = await newBrowser();
  await other.clock.setFixedTime(shown.at);
  await other.goto("/h");
  await other.goto(`/h#key=${held("keys").join(".")}`);
  await expect(other.getByText("1 of 5 done")).toHaveCount(2);
  await other.goto(`/r/${room.code}#seat=${held(`seat:${room.code}`)}`);
  await expect(markedRows(other).first()).toHaveText(room.guesses[0]);
  await other.goto(`/h/${homework.code}#pupil=${held(`pupils:${homework.code}`).at(-1).token}`);
  await expect(other.locator(".pupil-name")).toBeVisible();
  await expect(other).toHaveURL(new RegExp(`/h/${homework.code}$`));
});

test("once its user agrees, all of it comes back after the browser's storage is cleared", async ({
  page,
  baseURL,
}) => {
  await page.goto("/");
  await button(page, "Keep a copy").click();
  await untilSaved(page);
  expect(await storedText(page)).not.toContain(held("keys")[0]);
  await clearScriptStorage(page, baseURL);
  await page.goto("/packs");
  await expect(card(page, "Comida")).toContainText("1 of 4 known");
  await page.goto("/daily");
  await expect(link(page, /Daily Double/)).toContainText("Streak: 1 day");
  await page.goto("/h");
  await expect(page.getByText("1 of 5 done")).toHaveCount(2);
  await page.goto(`/r/${shown.room.code}`);
  await button(page, /^Go on as/)
    .first()
    .click();
  await expect(markedRows(page).first()).toHaveText(shown.room.guesses[0]);
});

test("two pupils of one tablet become two people, who both outlast cleared storage", async ({
  page,
  baseURL,
}) => {
  const { code } = shown.homework;
  const second = { token: newToken(), name: "Edgar" };
  // The homework has a class list, and so has become a class.
  const teacher = apiAt(baseURL, held("keys")[0]);
  const inClass = (await teacher.homework.report(code, {})).summary.class.code;
  await teacher.classes.order(inClass, { type: "add-pupils", names: [second.name] });
  const { card } = (await teacher.classes.open(inClass)).pupils.at(-1);
  await apiAt(baseURL, second.token).classes.usePass({ code: card, name: "" });
  const data = [...held(`pupils:${code}`), second];
  await fillStorage(page, {
    localStorage: { [`doedle:pupils:${code}`]: JSON.stringify({ version: 1, data }) },
  });
  await page.goto("/");
  await button(page, "Keep a copy").click();
  await untilSaved(page);
  await clearScriptStorage(page, baseURL);
  for (const name of ["Edgar", "Mia"]) {
    await page.goto(`/h/${code}`);
    await button(page, RegExp(`^Go on as .${name}`)).click();
    await expect(page.locator(".pupil-name")).toHaveText(name);
    await page.goto("/me");
    await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue(name);
  }
});
