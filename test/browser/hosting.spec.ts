import { checkScreen } from "../support/browser/check-screen.ts";
import {
  createRoom,
  crowd,
  currentWord,
  guessInMatch,
  hostCommand,
  joinRoom,
  showAllSettings,
  untilOpen,
} from "../support/browser/room.ts";
import { guess, MISSES } from "../support/browser/solo.ts";
import { expect, REAL_PACE, test } from "../support/browser/test.ts";

async function secondsShown(page) {
  const [minutes, seconds] = (await page.getByTestId("countdown").textContent()).split(":");
  return minutes * 60 + Number(seconds);
}

test("the lobby says when phones can't reach it, and else invites to the network address", async ({
  page,
  server,
}) => {
  const code = await createRoom(page, "Ada");
  const commands = page.getByText("Phones can’t reach this server").locator("code");
  await expect(commands).toHaveText(["npm run lan", "doedle --host 0.0.0.0"]);
  await expect(page.getByRole("textbox", { name: "Invite link" })).toHaveValue(
    `${server.url}/r/${code}`,
  );
  const localQr = await page.locator(".qr path").getAttribute("d");

  // Test servers stay on loopback, so this is the answer of one that is open to the network.
  const json = { open: true, origins: ["http://doedle.test:3000"] };
  await page.route("**/api/server", (route) => route.fulfill({ json }));
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Invite link" })).toHaveValue(
    `http://doedle.test:3000/r/${code}`,
  );
  await expect(page.locator(".qr path")).not.toHaveAttribute("d", localQr);
  await expect(page.getByText("Phones can’t reach this server")).toHaveCount(0);
});

test("the host renames, locks, kicks and passes on the role", async ({ page: ada, newBrowser }) => {
  const code = await createRoom(ada, "Ada");
  const ben = await joinRoom(await newBrowser(), code, "Rude");
  const cleo = await joinRoom(await newBrowser(), code, "Cleo");
  await expect(ben.getByRole("button", { name: "Start" })).toHaveCount(0);

  await ada.getByRole("button", { name: "Rude" }).click();
  await ada.getByLabel("New name").fill("Ben");
  await checkScreen(ada, "member");
  await ada.getByRole("button", { name: "Rename" }).click();
  await expect(ben.getByRole("listitem").filter({ hasText: "You" })).toContainText("Ben");

  await ada.getByRole("button", { name: "Cleo" }).click();
  await ada.getByRole("button", { name: "Remove from the room" }).click();
  await ada.getByRole("button", { name: "Yes, remove" }).click();
  await expect(cleo.getByText("The host has removed you")).toBeVisible();
  await cleo.reload();
  await expect(cleo.getByText("The host has removed you")).toBeVisible();
  await checkScreen(cleo, "kicked");

  await ada.getByLabel("Lock the room").click();
  await expect(ben.getByText("This room is locked")).toBeVisible();
  const dan = await newBrowser();
  await dan.goto(`/r/${code}`);
  await dan.getByRole("textbox", { name: "Name" }).fill("Dan");
  await dan.getByRole("button", { name: "Join" }).click();
  await expect(dan.getByRole("alert")).toContainText("locked");

  await ada.getByRole("button", { name: "Ben" }).click();
  await ada.getByRole("button", { name: "Make host" }).click();
  await ada.getByRole("button", { name: "Yes, hand over" }).click();
  await expect(ben.getByRole("button", { name: "Start" })).toBeVisible();
  await expect(ada.getByRole("button", { name: "Start" })).toHaveCount(0);

  // The host of a locked room would keep the role.
  await ben.getByLabel("Lock the room").click();
  await expect(ada.getByText("This room is locked")).toHaveCount(0);
  await ben.getByRole("button", { name: "Settings" }).click();
  await ben.getByRole("button", { name: "Leave the room" }).click();
  await expect(ben.getByText("Whoever joined first becomes the host for good.")).toBeVisible();
  await ben.getByRole("button", { name: "Yes, leave" }).click();
  await ada.getByRole("button", { name: "Start" }).click();
  await expect(ada.getByRole("alert")).toContainText("A match needs two players");
});

test("a wrong code gets a message", async ({ page }) => {
  await page.goto("/r");
  await page.getByLabel("Room code").fill("BBBBB");
  await page.getByRole("button", { name: "Join" }).click();
  await expect(page.getByRole("alert")).toContainText("no room with that code");
  for (const path of ["/r/BBBBB", "/r/oops", "/r/BBBBB/screen"]) {
    await page.goto(path);
    await expect(page.getByText("no room with that code")).toBeVisible();
  }
});

test("odd names stay text, and namesakes can be told apart", async ({ page, server }) => {
  const code = await createRoom(page, "Ada");
  const names = ["<img src=x onerror=a()>", "A\u200Bda", "Аda", "\u202Eevil", "שלום", "👩‍🚀"];
  const guests = await crowd(server, code, names);
  await expect(page.locator(".roster .name")).toHaveText([
    "Ada",
    "<img src=x onerror=a()>",
    "Ada 2",
    "Аda 3",
    "evil",
    "שלום",
    "👩‍🚀",
  ]);
  await expect(page.locator(".roster img")).toHaveCount(0);
  for (const guest of guests) guest.close();
});

test("pause and added time show the same clock on a device that is two minutes fast", async ({
  page: ada,
  newBrowser,
  server,
}) => {
  await server.impose(REAL_PACE);
  const code = await createRoom(ada, "Ada");
  const ben = await newBrowser();
  await ben.clock.setSystemTime(Date.now() + 120_000);
  await joinRoom(ben, code, "Ben");
  await ada.getByRole("button", { name: "Start" }).click();
  await untilOpen(ben, "Word 1");
  await expect(ben.getByTestId("countdown")).toHaveText(/^4:/);
  await hostCommand(ada, "Pause");
  await expect(ben.locator(".message")).toContainText("Paused");
  await guess(ben, MISSES[0]);
  await expect(ben.getByTestId("row").first()).toHaveText("");
  const paused = await secondsShown(ada);
  expect(await secondsShown(ben)).toBe(paused);

  await hostCommand(ada, "Add a minute");
  await expect.poll(() => secondsShown(ben)).toBe(paused + 60);
  await hostCommand(ada, "Resume");
  await hostCommand(ada, "End this word");
  await expect(ben.getByRole("log")).toContainText("That word is over.");
  await untilOpen(ben, "Word 2");
  await expect(ben.locator(".message")).toHaveText("Guess 1 of 10");

  await ben.getByRole("link", { name: "Home" }).click();
  await expect(ada.getByTestId("standings")).toContainText("Offline");
  await checkScreen(ada, "rival-offline", { fits: true });
  await checkScreen(ben, "home-with-room");
  await ben.getByRole("link", { name: `Back to room ${code}` }).click();
  await expect(ben.getByTestId("board")).toBeVisible();
});

test("a latecomer leaves the round alone and plays the next, in the host's language", async ({
  page: ada,
  newBrowser,
  server,
}) => {
  const code = await createRoom(ada, "Ada");
  const [ben] = await crowd(server, code, ["Ben"]);
  await showAllSettings(ada);
  await ada.getByLabel("Words in").selectOption("de");
  await ada.getByRole("button", { name: "Start" }).click();
  await untilOpen(ada, "Word 1");
  const cleo = await joinRoom(await newBrowser(), code, "Cleo");
  await expect(cleo.getByText("You play from the next word.")).toBeVisible();
  await checkScreen(cleo, "latecomer");
  await expect(ada.getByText("have it")).toHaveCount(0);
  await guessInMatch(ada, currentWord(server, code));
  await untilOpen(cleo, "Word 2");
  await expect(cleo.locator('[data-key="Ü"]')).toBeVisible();
  await expect(cleo.getByText("0 of 2 have it")).toBeVisible();
  ben.close();
});
