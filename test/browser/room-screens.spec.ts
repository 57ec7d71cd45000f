import { checkScreen, WALL } from "../support/browser/check-screen.ts";
import {
  choose,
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

test("every screen of a small match fits and is accessible", async ({
  page,
  newBrowser,
  server,
}) => {
  test.slow();
  await page.goto("/r");
  await page.getByRole("button", { name: "Create room" }).click();
  await expect(page.getByRole("alert")).toHaveText("Type a name that others can see.");
  await checkScreen(page, "entrance");
  const code = await createRoom(page, "Ada");
  const guest = await newBrowser();
  await guest.goto(`/r/${code}`);
  await guest.getByText("You’re invited!").waitFor();
  await checkScreen(guest, "invitation");
  await joinRoom(guest, code, "Maximiliane Wolkenstein");
  const [ben, cleo] = await crowd(server, code, ["Ben", "Cleo 🎉"]);
  const screen = await openBigScreen(newBrowser, code);
  await choose(page, server, code, "Number of words", "1");
  await choose(page, server, code, "Time per word", "300 seconds");
  await checkScreen(page, "lobby-host");
  await checkScreen(guest, "lobby-guest");
  await checkScreen(screen, "screen-lobby", WALL);

  await page.getByRole("button", { name: "Start" }).click();
  await hostCommand(page, "Pause");
  await expect(guest.locator(".message")).toContainText("Paused");
  await checkScreen(guest, "match-paused", { fits: true });
  await hostCommand(page, "Resume");
  for (const player of [page, guest]) await untilOpen(player, "Word 1 of 1");
  const word = currentWord(server, code);
  for (const miss of MISSES.slice(0, 3)) await guessInMatch(page, miss);
  await guessInMatch(guest, MISSES[0]);
  await ben.guess(word);
  await checkScreen(page, "match", { fits: true });
  await checkScreen(screen, "screen-match", WALL);
  await page.getByRole("button", { name: "Host controls" }).click();
  await checkScreen(page, "host-controls");
  await page.keyboard.press("Escape");

  await cleo.guess(word);
  await guessInMatch(page, word);
  await untilOpen(page, "Sudden death");
  await hostCommand(page, "Add a minute");
  await hostCommand(page, "Add a minute");
  const decider = currentWord(server, code);
  await ben.guess(MISSES[1]);
  await cleo.guess(decider);
  await guessInMatch(page, MISSES[0]);
  await checkScreen(page, "sudden-death", { fits: true });
  await checkScreen(guest, "sudden-death-watching");
  await checkScreen(screen, "screen-sudden-death", WALL);

  await guessInMatch(page, decider);
  await page.getByRole("button", { name: "Review" }).waitFor();
  await checkScreen(page, "results");
  await checkScreen(screen, "screen-podium", WALL);
  for (const secret of [word, decider]) expect(await screen.content()).not.toContain(secret);
  for (const player of [ben, cleo]) player.close();
});

test("a hall of 1,000 fits the big screen and a phone", async ({ page, newBrowser, server }) => {
  test.slow();
  const code = await createRoom(page, "Teacher");
  await page.getByLabel("Play in the match").click();
  await page.getByRole("radio", { name: "Sprint" }).click();
  await page.getByLabel("Hand out nicknames").click();
  await expect(page.getByRole("listitem")).toContainText("Watching");
  const pupils = await crowd(server, code, Array(999).fill("Pupil"));
  const phone = await joinRoom(await newBrowser(), code, "Last");
  const screen = await openBigScreen(newBrowser, code);
  await expect(screen.getByText("1,000 players")).toBeVisible();
  await checkScreen(screen, "hall-lobby", WALL);
  await checkScreen(phone, "hall-lobby-phone", { sizes: ["phone"] });
  await checkScreen(page, "hall-lobby-host", { sizes: ["laptop"] });

  await page.getByRole("button", { name: "Start" }).click();
  await untilOpen(phone, "Word 1");
  for (const solvers of [40, 12, 5]) {
    const word = currentWord(server, code);
    await Promise.all(pupils.slice(0, solvers).map((pupil) => pupil.guess(word)));
  }
  await Promise.all(pupils.map((pupil) => pupil.guess(MISSES[0])));
  const rows = phone.getByTestId("standings").getByRole("listitem");
  await expect(rows.first().getByRole("img", { name: "3 words" })).toBeVisible();
  await expect(rows.and(phone.locator("[aria-current]"))).toBeInViewport({ ratio: 1 });
  await checkScreen(phone, "hall-phone", { fits: true });
  await checkScreen(screen, "hall-match", WALL);
  await phone.getByRole("button", { name: /^All 1,?000$/ }).click();
  const listed = phone.getByRole("dialog").getByRole("listitem");
  await expect(listed).toHaveCount(101);
  await checkScreen(phone, "hall-all", { sizes: ["phone"] });
  // The nicknames are random, and one may hold another, as Plucky Fox holds Lucky Fox.
  const nickname = await listed.nth(50).locator("bdi").textContent();
  await phone.getByLabel("Find a name").fill(nickname);
  await expect(listed.filter({ hasNotText: nickname })).toHaveCount(0);
  await expect(listed.getByText(nickname, { exact: true })).toHaveCount(1);
  await phone.keyboard.press("Escape");
  await phone.keyboard.press("Escape");

  await endMatch(page);
  await expect(screen.getByText("Tie for 1st")).toBeVisible();
  await expect(screen.locator(".count-in")).toHaveCount(0);
  await checkScreen(screen, "hall-sudden-death", WALL);
  await endMatch(page);
  await expect(screen.getByTestId("ranking")).toBeVisible();
  await checkScreen(screen, "hall-podium", WALL);
  const ranked = phone.getByTestId("ranking").locator("tbody tr");
  await expect(ranked.and(phone.locator("[aria-current]"))).toHaveCount(1);
  await checkScreen(phone, "hall-results", { sizes: ["phone"] });
  await phone.getByRole("button", { name: /^All 1,?000$/ }).click();
  await expect(ranked).toHaveCount(101);
  await page.goto(`/r/${code}/report/1`);
  await page.getByTestId("report-word").first().waitFor();
  for (const pupil of pupils) pupil.close();
});
