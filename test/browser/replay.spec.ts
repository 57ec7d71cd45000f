import { viewReplay } from "../../src/core/testing/replay.ts";
import { playing, TestRoom, tokenOf } from "../../src/core/testing/room.ts";
import { checkScreen } from "../support/browser/check-screen.ts";
import {
  choose,
  createRoom,
  currentWord,
  guessInMatch,
  joinRoom,
  untilOpen,
} from "../support/browser/room.ts";
import { MISSES, useSettings } from "../support/browser/solo.ts";
import { expect, JOURNEY, test } from "../support/browser/test.ts";

const SIZES = { sizes: ["phone", "sideways", "laptop"] };

const boardOf = (page, name) => page.getByTestId("replay-board").filter({ hasText: name });
const rowsOf = (page, name) => boardOf(page, name).locator(".tiles:has([data-mark])");
const seek = (page, key) => page.getByRole("slider").press(key);

/** Serves the replay of a match that was played on the real rules, with a clock turned by hand. */
async function openPlayed(page, room) {
  const json = viewReplay(room.events, 1, tokenOf(0));
  await page.route("**/api/rooms/*/matches/1?*", (route) => route.fulfill({ json }));
  await page.goto("/r/BCDFG/replay/1");
}

test(
  "a real match, as its solver, as a player who missed, and as a stranger",
  JOURNEY,
  async ({ page: ada, newBrowser, server }) => {
    const code = await createRoom(ada, "Ada");
    const ben = await joinRoom(await newBrowser(), code, "Ben");
    await choose(ada, server, code, "Number of words", "1");
    await ada.getByRole("button", { name: "Start" }).click();
    for (const page of [ada, ben]) await untilOpen(page, "Word 1 of 1");
    const word = currentWord(server, code);
    await guessInMatch(ben, MISSES[0]);
    await guessInMatch(ada, MISSES[1]);
    await guessInMatch(ada, word);

    await ben.getByRole("button", { name: "Review" }).click();
    await expect(ben.getByTestId("review-summary")).toContainText("Not found in 1 guessSkill");
    await expect(ben.getByText("The word stays hidden")).toBeVisible();
    const path = await ada.getByRole("link", { name: "Replay" }).getAttribute("href");

    await test.step("the solver sees every letter, and has the controls", async () => {
      // It plays by itself, except where motion is reduced.
      await ada.emulateMedia({ reducedMotion: "no-preference" });
      await ada.goto(path);
      await expect(ada.getByTestId("replay-lead")).toHaveText("\u2068Ada\u2069 wins");
      await expect(ada.getByRole("heading", { name: `Word 1 ${word}` })).toBeVisible();
      await expect(rowsOf(ada, "Ada")).toHaveText([MISSES[1], word]);
      await expect(rowsOf(ada, "Ben")).toHaveText([MISSES[0]]);
      await expect(ada.getByText(/colours only/i)).toHaveCount(0);
      await expect(ada.getByRole("textbox")).toHaveValue(server.url + path);
      await checkScreen(ada, "replay-solver");

      await seek(ada, "Home");
      await expect(rowsOf(ada, "Ben")).toHaveCount(0);
      await expect(ada.getByRole("slider")).toHaveAttribute("aria-valuetext", /^0:00 .*No points/);
      await ada.getByRole("button", { name: "Next guess" }).click();
      await expect(rowsOf(ada, "Ben")).toHaveCount(1);
      await expect(rowsOf(ada, "Ada")).toHaveCount(0);
      await ada.getByRole("radio", { name: "16×" }).check();
      await ada.getByRole("button", { name: "Play", exact: true }).click();
      await expect(boardOf(ada, "Ada").getByRole("img", { name: "Place 1, 1 word" })).toBeVisible();
      await ada.getByRole("button", { name: "Previous guess" }).click();
      await expect(rowsOf(ada, "Ada")).toHaveText([MISSES[1]]);
    });

    await test.step("who missed the word sees only their own letters", async () => {
      await ben.goto(path);
      await seek(ben, "End");
      await expect(rowsOf(ben, "Ben")).toHaveText([MISSES[0]]);
      await expect(rowsOf(ben, "Ada")).toHaveText(["", ""]);
      await expect(ben.getByText("show as colours only")).toBeVisible();
      expect(await ben.content()).not.toContain(word);
    });

    await test.step("a stranger on plain HTTP sees colours, and loads no room client", async () => {
      const stranger = await newBrowser({ viewport: ada.viewportSize(), locale: "en-GB" });
      const scripts = [];
      stranger.on("response", (response) => {
        if (response.url().endsWith(".js")) scripts.push(response.text());
      });
      await stranger.goto(server.plainUrl + path);
      await seek(stranger, "End");
      await expect(rowsOf(stranger, "Ada")).toHaveText(["", ""]);
      await expect(rowsOf(stranger, "Ben")).toHaveText([""]);
      await expect(stranger.getByText("Colours only: letters are shown")).toBeVisible();
      expect(await stranger.content()).not.toContain(word);
      const code = (await Promise.all(scripts)).join();
      expect([code.includes("Key moments"), code.includes("new WebSocket")]).toEqual([true, false]);
      await checkScreen(stranger, "replay-stranger", SIZES);
    });

    await ada.goto(`/r/${code}/replay/2`);
    await expect(ada.getByText("That match is not finished")).toBeVisible();
    await checkScreen(ada, "replay-missing", { sizes: ["phone"] });
    await ada.goto("/r/nonsense/replay/1");
    await expect(ada.getByText("There is no room with that code")).toBeVisible();
  },
);

test("sudden death is marked, and a bot is labelled, in German", async ({ page }) => {
  const room = new TestRoom(0);
  for (const name of ["Ada", "Ben", "مريم"]) room.join(name);
  room.host({ type: "add-bot", level: "hard" });
  room.host({ type: "configure", settings: { words: 6, quota: 1 } });
  room.host("start");
  for (const winner of [1, 0, 0, 2, 1, 3, 0]) {
    const seats = [0, 1, 2, 3];
    for (const seat of [...seats, ...seats, ...seats, winner]) {
      room.wait(2000);
      room.fumble(seat);
    }
    room.solve(winner);
  }
  room.wait(2000);
  room.solve(2);
  await useSettings(page, { interfaceLanguage: "de" });
  await openPlayed(page, room);

  await page.getByRole("button", { name: /Ben geht in Führung/ }).click();
  await expect(page.getByTestId("replay-lead")).toContainText("Ben");
  await page.getByRole("button", { name: /Stechen/ }).click();
  await expect(page.getByRole("heading", { name: /^Stechen/ })).toBeVisible();
  await expect(page.getByTestId("replay-lead")).toHaveText("2 liegen gleichauf");
  await expect(page.getByTestId("replay-board").getByRole("img", { name: /^Bot/ })).toHaveCount(1);
  await seek(page, "End");
  await expect(boardOf(page, "Ada").getByRole("img", { name: "Platz 1, 2 Wörter" })).toBeVisible();
  await checkScreen(page, "replay-sudden-death", SIZES);
});

test("a Sprint of 1,000 shows twelve boards at a time", async ({ page }) => {
  const room = playing(1000, { format: "sprint" });
  for (let turn = 1; turn <= 24; turn++) {
    for (let seat = 0; seat < 1000; seat++) {
      room.wait(10);
      if (turn % (3 + ((seat + 2) % 5)) === 0) room.solve(seat);
      else room.fumble(seat);
    }
  }
  while (room.match.stage !== "over") room.host("end-match");
  await openPlayed(page, room);

  const boards = page.getByTestId("replay-board");
  await page.getByRole("slider").fill("120");
  await expect(boards).toHaveCount(12);
  await expect(boards.first()).toContainText(/Player 0.*Word 3/);
  await checkScreen(page, "replay-hall", SIZES);
  await page.getByLabel("Players").selectOption("997–1000 of 1000");
  await expect(boards).toHaveCount(4);
});
