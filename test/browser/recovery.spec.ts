import type { Page } from "@playwright/test";
import { checkScreen } from "../support/browser/check-screen.ts";
import {
  createRoom,
  guessInMatch,
  hostCommand,
  joinRoom,
  roomEvents,
  untilOpen,
} from "../support/browser/room.ts";
import { guess, MISSES, markedRows } from "../support/browser/solo.ts";
import { expect, JOURNEY, test } from "../support/browser/test.ts";
import { Relay } from "../support/relay.ts";

async function startMatch(ada, ben, bensOrigin) {
  const code = await createRoom(ada, "Ada");
  await joinRoom(ben, code, "Ben", bensOrigin);
  await ada.getByRole("button", { name: "Start" }).click();
  for (const page of [ada, ben]) await untilOpen(page, "Word 1");
  await guessInMatch(ben, MISSES[0]);
  return code;
}

test(
  "a reload and a second tab return to the seat and its board",
  JOURNEY,
  async ({ page, newBrowser }) => {
    const ben = await newBrowser();
    const code = await startMatch(page, ben);
    await ben.reload();
    await expect(markedRows(ben)).toHaveText([MISSES[0]]);

    const second = await ben.context().newPage();
    await second.goto(`/r/${code}`);
    await expect(markedRows(second)).toHaveText([MISSES[0]]);
    await expect(ben.getByText("Your seat is now open in another tab")).toBeVisible();
    await guessInMatch(second, MISSES[1]);
    await ben.getByRole("button", { name: "Play here" }).click();
    await expect(markedRows(ben)).toHaveText(MISSES.slice(0, 2));
    await expect(page.getByTestId("standings").getByRole("listitem")).toHaveCount(2);
  },
);

test("a guess whose answer is lost with the network counts once", async ({
  page,
  newBrowser,
  server,
}) => {
  const ben = await newBrowser();
  const network = await Relay.to(server.url);
  const code = await startMatch(page, ben, network.url);

  network.deaf = true;
  await guess(ben, MISSES[1]);
  await expect(ben.locator(".message")).toContainText("Reconnecting");
  network.deaf = false;
  await expect(markedRows(ben)).toHaveText(MISSES.slice(0, 2));
  await guessInMatch(ben, MISSES[2]);
  const guesses = roomEvents(server, code).flatMap(({ event }) => event?.guess ?? []);
  expect(guesses).toEqual(MISSES.slice(0, 3));
  network.close();
});

test.describe("offline in a match", () => {
  let ben: Page;
  let network: Relay;
  test.beforeEach(async ({ page, newBrowser, server }) => {
    ben = await newBrowser();
    network = await Relay.to(server.url);
    await startMatch(page, ben, network.url);
    network.down = true;
    network.cut();
    await expect(ben.locator(".message")).toContainText("Reconnecting");
  });
  test.afterEach(() => network.close());

  async function guessAndReload(meanwhile = async () => {}) {
    const address = ben.url();
    await guess(ben, MISSES[1]);
    await ben.goto("about:blank");
    await meanwhile();
    network.down = false;
    await ben.goto(address);
  }

  test("a guess outlives a reload, and is sent once", async () => {
    await guessAndReload();
    await expect(markedRows(ben)).toHaveText(MISSES.slice(0, 2));
    await ben.reload();
    await expect(markedRows(ben)).toHaveText(MISSES.slice(0, 2));
    await expect(ben.getByRole("alert")).toHaveCount(0);
  });

  test("a guess that a reload has made too late is reported", async ({ page }) => {
    await guessAndReload(() => hostCommand(page, "End this word"));
    await expect(ben.getByRole("alert")).toContainText(`Your guess ${MISSES[1]} did not count`);
    await checkScreen(ben, "undelivered", { fits: true, sizes: ["phone"] });
    await ben.getByRole("alert").getByRole("button", { name: "Close" }).click();
    await expect(ben.getByRole("alert")).toHaveCount(0);
  });

  test("so is one that waited in the open page", async ({ page }) => {
    await guess(ben, MISSES[1]);
    await hostCommand(page, "End this word");
    network.down = false;
    await expect(ben.getByRole("alert")).toContainText(`Your guess ${MISSES[1]} did not count`);
  });

  test("Leave says that it has not happened, and works once it can", async () => {
    await ben.getByRole("button", { name: "Settings" }).click();
    await ben.getByRole("button", { name: "Leave the room" }).click();
    await expect(ben.getByRole("alert")).toContainText("You have not left yet.");
    network.down = false;
    await expect(ben.locator(".message")).not.toContainText("Reconnecting");
    await ben.getByRole("button", { name: "Leave the room" }).click();
    await expect(ben).toHaveURL(`${network.url}/`);
  });
});

for (const signal of ["SIGKILL", "SIGTERM"]) {
  test(`open browsers carry on after ${signal} and a restart`, async ({
    page,
    newBrowser,
    server,
  }) => {
    const ben = await newBrowser();
    await startMatch(page, ben);
    await server.kill(signal);
    await expect(ben.locator(".message")).toContainText("Reconnecting");
    await guess(ben, MISSES[1]);
    await server.start();
    await expect(markedRows(ben)).toHaveText(MISSES.slice(0, 2));
    await expect(page.getByRole("img", { name: "2 rows used", exact: true })).toBeVisible();
    await guessInMatch(page, MISSES[2]);
    await expect(page.getByRole("button", { name: "Host controls" })).toBeVisible();
  });
}
