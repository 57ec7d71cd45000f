import { checkScreen, WALL } from "../support/browser/check-screen.ts";
import { button, downloadCsv } from "../support/browser/controls.ts";
import {
  createRoom,
  crowd,
  currentWord,
  endMatch,
  guessInMatch,
  hostCommand,
  joinRoom,
  openBigScreen,
  untilOpen,
} from "../support/browser/room.ts";
import { MISSES } from "../support/browser/solo.ts";
import { expect, test } from "../support/browser/test.ts";
import { watchFor } from "../support/browser/watch.ts";

const guessAs = async (player, word) => expect(await player.guess(word)).toBeNull();

test("a host who watches still does after Party, and is asked before leaving a room that is then told", async ({
  page,
  newBrowser,
}) => {
  const code = await createRoom(page, "Ada");
  const [ben, screen] = [
    await joinRoom(await newBrowser(), code, "Ben"),
    await openBigScreen(newBrowser, code),
  ];
  const playing = page.getByLabel("Play in the match");
  await playing.click();
  await page.getByRole("radio", { name: "Party" }).click();
  await page.getByText("A chance for everyone").waitFor();
  await expect(playing).not.toBeChecked();

  await button(page, "Settings").click();
  await button(page, "Leave the room").click();
  await expect(page.getByText("Nobody else can start or run a match")).toBeVisible();
  await checkScreen(page, "host-leaves", { sizes: ["phone"] });
  await button(page, "Yes, leave").click();
  for (const each of [ben, screen])
    await expect(each.getByText("The host has left.")).toBeVisible();
  await checkScreen(ben, "host-left", { sizes: ["phone"] });
  await checkScreen(screen, "host-left-screen", WALL);
  await page.goto(`/r/${code}`);
  await button(page, /^Go on as .Ada/).click();
  await expect(ben.getByText("The host starts the match.")).toBeVisible();

  await page.getByLabel("Strength").selectOption("easy");
  for (const name of ["Add a bot", "Start"]) await button(page, name).click();
  await untilOpen(ben, "Word 1");
  for (const name of ["Settings", "Leave the room", "Yes, leave"]) await button(page, name).click();
  for (const each of [ben, screen])
    await expect(each.getByText("The host has left.")).toBeVisible();
  await checkScreen(ben, "host-left-in-play", { fits: true, sizes: ["phone"] });
  await checkScreen(screen, "host-left-screen-in-play", WALL);
});

test("the result and its CSV show who counted for a team, and a kick changes neither", async ({
  page,
  server,
}) => {
  const code = await createRoom(page, "Ada");
  const [ben] = await crowd(server, code, ["Ben"]);
  await page.getByLabel("Teams").selectOption({ label: "Together" });
  await page.getByText("One team: try to beat").waitFor();
  await button(page, "Start").click();
  await untilOpen(page, "Word 1");
  await guessAs(ben, MISSES[0]);
  const [cy] = await crowd(server, code, ["Cy"]);
  await guessInMatch(page, currentWord(server, code));
  await untilOpen(page, "Word 2");
  await guessAs(cy, MISSES[0]);
  await button(page, "Host controls").click();
  await endMatch(page);

  const rows = page.getByTestId("ranking").locator("tbody tr");
  const lines = [/Together0.5$/, /Ada1$/, /Ben0$/, /CyRounds counted: 1 of 20$/];
  await expect(rows).toHaveText(lines);
  await checkScreen(page, "who-counted", { sizes: ["phone", "laptop"] });
  const csv = await downloadCsv(page);
  expect(
    csv
      .trim()
      .split("\r\n")
      .map((row) => row.split(",").slice(-2).join().replaceAll('"', "")),
  ).toEqual(["Share of the team’s score,Rounds counted", "0.5,2", "0,2", "0,1"]);
  await button(page, "Host controls").click();
  await page.getByTitle("Manage Ben").click();
  await button(page, "Remove from the room").click();
  await expect(page.getByText("Finished matches stay as they are")).toBeVisible();
  await button(page, "Yes, remove").click();
  await button(page, "Let back in: Ben").waitFor();
  await page.keyboard.press("Escape");
  await expect(rows).toHaveText(lines);
  expect(await downloadCsv(page)).toBe(csv);
  for (const player of [ben, cy]) player.close();
});

test("when Party's sudden death is won, the big screen has only the boards of that word", async ({
  page,
  newBrowser,
  server,
}) => {
  const code = await createRoom(page, "Ada");
  const [players, screen] = [
    await crowd(server, code, ["Ben", "Cy"]),
    await openBigScreen(newBrowser, code),
  ];
  await page.getByRole("radio", { name: "Party" }).click();
  await page.getByText("A chance for everyone").waitFor();
  await button(page, "Start").click();
  await untilOpen(page, "Word 1");
  for (const player of players) await guessAs(player, currentWord(server, code));
  for (const word of [MISSES[0], currentWord(server, code)]) await guessInMatch(page, word);
  await button(page, "Host controls").click();
  await endMatch(page);
  await screen.getByText("Tie for 1st").waitFor();
  await expect(screen.locator(".live-boards [data-mark]")).toHaveCount(0);
  const shown = await watchFor(screen, ".live-boards:has([data-mark])", (boards) => [
    boards.children.length,
    boards.querySelectorAll("[data-mark]").length,
  ]);
  await guessAs(players[0], currentWord(server, code));
  expect(await shown()).toEqual([2, 5]);
  for (const player of players) player.close();
});

test("a ninth player in Turns is told that there is no place, and plays when one is free", async ({
  page,
  newBrowser,
  server,
}) => {
  const code = await createRoom(page, "Ada");
  const others = await crowd(server, code, [..."BCDEFGH"]);
  await page.getByRole("radio", { name: "Wheel" }).click();
  await page.getByRole("radio", { name: "Turns" }).waitFor();
  await button(page, "Start").click();
  await page.getByTestId("phrase").waitFor();
  const ninth = await joinRoom(
    await newBrowser({ viewport: { width: 360, height: 640 } }),
    code,
    "Ida",
  );
  await expect(ninth.locator(".message")).toContainText("All 8 places are taken.");
  await checkScreen(ninth, "wheel-ninth", { fits: true, sizes: ["phone"] });
  await others[0].leave();
  await expect(ninth.locator(".message")).toContainText("You play from the next phrase.");
  await hostCommand(page, "End this phrase");
  await expect(page.getByTestId("standings")).toContainText("Ida");
  for (const player of others) player.close();
});
