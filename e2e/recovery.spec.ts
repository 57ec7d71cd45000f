import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createRoom, guessInMatch, joinRoom, roomEvents, untilOpen } from "./support/room.ts";
import { guess, MISSES } from "./support/solo.ts";
import { expect, test } from "./support/test.ts";

const markedRows = (page) => page.getByTestId("row").filter({ has: page.locator("[data-mark]") });

/** A relay to the server. While it is deaf, requests arrive but their answers are lost. */
async function flakyNetwork(server) {
  const network = { deaf: false };
  const relay = createServer((browser) => {
    const upstream = connect(new URL(server.url).port, "127.0.0.1");
    const hangUp = () => [browser.destroy(), upstream.destroy()];
    browser.on("error", hangUp).pipe(upstream).on("error", hangUp).on("close", hangUp);
    upstream.on("data", (bytes) => network.deaf || browser.write(bytes));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${relay.address().port}`;
  return Object.assign(network, { url, close: () => relay.close() });
}

async function startMatch(ada, ben, bensOrigin) {
  const code = await createRoom(ada, "Ada");
  await joinRoom(ben, code, "Ben", bensOrigin);
  await ada.getByRole("button", { name: "Start" }).click();
  for (const page of [ada, ben]) await untilOpen(page, "Word 1");
  await guessInMatch(ben, MISSES[0]);
  return code;
}

test("a reload and a second tab return to the seat and its board", async ({ page, newBrowser }) => {
  const ben = await newBrowser();
  const code = await startMatch(page, ben);
  await ben.reload();
  await expect(markedRows(ben)).toHaveText([MISSES[0]]);

  const second = await ben.context().newPage();
  await second.goto(`/r/${code}`);
  await expect(markedRows(second)).toHaveText([MISSES[0]]);
  await expect(ben.getByText("Your seat is now open in another tab.")).toBeVisible();
  await guessInMatch(second, MISSES[1]);
  await ben.getByRole("button", { name: "Play here" }).click();
  await expect(markedRows(ben)).toHaveText(MISSES.slice(0, 2));
  await expect(page.getByTestId("standings").getByRole("listitem")).toHaveCount(2);
});

test("a guess whose answer is lost with the network counts once", async ({
  page,
  newBrowser,
  server,
}) => {
  const ben = await newBrowser();
  const network = await flakyNetwork(server);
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
