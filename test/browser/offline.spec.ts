import { once } from "node:events";
import express from "express";
import { checkScreen } from "../support/browser/check-screen.ts";
import { untilInstalled } from "../support/browser/installed.ts";
import { guess, MISSES, playWheel, secretWord } from "../support/browser/solo.ts";
import { test as base, expect, JOURNEY } from "../support/browser/test.ts";

const test = base.extend({
  /** The built web folder on a host that only serves files. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this
  staticHost: async ({}, use) => {
    const listener = express().use(express.static("dist/web")).listen(0, "127.0.0.1");
    await once(listener, "listening");
    await use({ url: `http://127.0.0.1:${listener.address().port}` });
    listener.closeAllConnections();
    listener.close();
  },
});

test.use({ serviceWorkers: "allow" });

test(
  "after one visit the solo games, the daily puzzles and the review need no network",
  JOURNEY,
  async ({ page, context, server }) => {
    await page.clock.install({ time: "2026-11-10T12:00Z" });
    await page.goto("/wheel");
    await untilInstalled(page);
    await server.kill();
    try {
      await context.setOffline(true);
      await page.reload();
      await playWheel(page, { toWin: false });
      await page.goto("/doedle");
      await guess(page, await secretWord(page));
      await expect(page.getByTestId("score")).toHaveAttribute("data-value", "1");

      await page.goto("/daily/wheel");
      await expect(page.getByRole("button", { name: "Spin" })).toBeVisible();
      await page.goto("/daily/doedle");
      await page.getByTestId("board").waitFor();
      await guess(page, MISSES[0]);
      await guess(page, await secretWord(page));
      await page.getByRole("button", { name: "Review" }).click();
      await expect(page.getByRole("dialog").getByText(/luck/i).first()).toBeVisible();

      await page.goto("/r");
      await page.getByRole("textbox", { name: "Name" }).fill("Ada");
      await page.getByRole("button", { name: "Create room" }).click();
      await expect(page.getByRole("alert")).toContainText("can’t be reached");
    } finally {
      await server.start();
    }
  },
);

test("the app is installable", async ({ page, context }) => {
  await page.goto("/");
  await untilInstalled(page);
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe("standalone");
  for (const { src } of icons) {
    expect((await page.request.get(src)).headers()["content-type"]).toBe("image/png");
  }
});

test("a static host plays solo games, and explains that rooms need the server", async ({
  newBrowser,
  staticHost,
}) => {
  const page = await newBrowser({ serviceWorkers: "block" });
  await page.goto(`${staticHost.url}/doedle`);
  await guess(page, await secretWord(page));
  await expect(page.getByTestId("score")).toHaveAttribute("data-value", "1");
  for (const route of ["daily", "packs", "stats", "wheel", "r?bots", "r"]) {
    expect((await page.goto(`${staticHost.url}/${route}`)).status()).toBe(200);
    await expect(page.getByRole("heading", { level: 1 })).toBeAttached();
  }
  await expect(page.getByText("Rooms need the Doedle server")).toBeVisible();
  await checkScreen(page, "no-server");
});
