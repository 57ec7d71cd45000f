import { button, link } from "../support/browser/controls.ts";
import { untilInstalled } from "../support/browser/installed.ts";
import { createRoom, createRoomHere } from "../support/browser/room.ts";
import { guess, secretWord } from "../support/browser/solo.ts";
import { test as base, expect } from "../support/browser/test.ts";
import { buildOf, upgradable } from "../support/browser/upgrade.ts";

const test = base.extend({
  site: async ({ server }, use) => {
    const site = await upgradable(server);
    await use(site);
    site.stop();
  },
});

const UPDATED = "Doedle has been updated";
const expectBuild = (page, build) => expect.poll(() => buildOf(page)).toBe(build);

function chooseFile(page) {
  const file = { name: "a.csv", mimeType: "text/csv", buffer: Buffer.from("apple\nlemon\nmango") };
  return page.locator("input[type=file]").setInputFiles(file);
}

test.describe("an installed app", () => {
  test.use({ serviceWorkers: "allow" });

  // Installing takes seconds, so one upgrade meets a tab in each situation.
  test("updates each tab at its own safe moment, and still plays offline", async ({
    page,
    context,
    site,
  }) => {
    const code = await createRoom(page, "Ada", site.url);
    await untilInstalled(page);
    await page.goto(site.url);
    await page.evaluate(() => localStorage.clear());
    const [playing, importing, typing] = await Promise.all([1, 2, 3].map(() => context.newPage()));
    await typing.goto(`${site.url}/r/${code}`);
    await typing.getByRole("textbox", { name: "Name" }).fill("Gra");
    await importing.goto(`${site.url}/packs`);
    await importing.locator("input[type=file]").waitFor({ state: "attached" });
    await playing.goto(`${site.url}/doedle`);
    await playing.getByTestId("board").waitFor();
    await playing.keyboard.type("hou");
    site.upgrade();

    await test.step("a reload gives the new app", async () => {
      await page.reload();
      expect(await buildOf(page)).toBe(2);
    });
    await test.step("a file is imported, though the old decoder is gone", async () => {
      await chooseFile(importing);
      await expect(importing.getByText("mango").first()).toBeVisible();
      expect(await buildOf(importing)).toBe(2);
    });
    await test.step("the new worker takes over, and leaves a half-filled form alone", async () => {
      await typing.evaluate(async () => {
        const worker = await navigator.serviceWorker.getRegistration();
        await worker.update();
        while (worker.installing || worker.waiting || worker.active.state !== "activated")
          await new Promise((resolve) => setTimeout(resolve, 100));
      });
      await expect(typing.getByRole("textbox", { name: "Name" })).toHaveValue("Gra");
    });
    site.stop();
    await test.step("a game goes on, and moves to the new app when it is left", async () => {
      await guess(playing, "SE");
      await expect(playing.getByRole("log")).toContainText("HOUSE");
      expect(await buildOf(playing)).toBe(1);
      await link(playing, "Home").click();
      await expectBuild(playing, 2);
    });
    await test.step("the new app plays with no server", async () => {
      await page.goto(`${site.url}/doedle`);
      expect(await buildOf(page)).toBe(2);
      await guess(page, await secretWord(page));
      await expect(page.getByTestId("score")).toHaveAttribute("data-value", "1");
    });
  });
});

test.describe("on plain HTTP", () => {
  test("a game is not reloaded when its help is gone, and trying again works", async ({
    page,
    site,
  }) => {
    await page.goto(`${site.plainUrl}/doedle`);
    const word = await secretWord(page);
    site.upgrade();
    await button(page, "How to play").click();
    await expect(page.getByText(UPDATED)).toBeVisible();
    await button(page, "Try again").click();
    await expectBuild(page, 2);
    expect(await secretWord(page)).toBe(word);
  });

  test("a screen that is gone loads anew", async ({ page, site }) => {
    await page.goto(site.plainUrl);
    await link(page, "Stats").waitFor();
    site.upgrade();
    await link(page, "Stats").click();
    await expect(page.getByText("Your data")).toBeVisible();
    expect(await buildOf(page)).toBe(2);
  });

  test("a game that storage would not take holds the update off", async ({ page, site }) => {
    await page.addInitScript(() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (...item) {
        if (this === localStorage) throw new DOMException("", "QuotaExceededError");
        setItem.apply(this, item);
      };
    });
    await page.goto(`${site.plainUrl}/doedle`);
    await page.getByTestId("board").waitFor();
    await guess(page, "HOUSE");
    site.upgrade();
    await link(page, "Home").click();
    await expect(page.getByText(UPDATED)).toBeVisible();
    await page.goBack();
    await expect(page.getByRole("img", { name: /HOUSE/ }).first()).toBeVisible();
  });

  test("a reload that brings the old app again is not repeated", async ({ page, site }) => {
    const another = '<script src="/assets/index-another.js"></script>';
    await page.route(`${site.plainUrl}/`, (route) => route.fulfill({ body: another }));
    await page.route("**/StatsScreen-*.js", (route) => route.abort());
    let loads = 0;
    page.on("request", (request) => request.isNavigationRequest() && loads++);
    await page.goto(`${site.plainUrl}/stats`, { waitUntil: "commit" });
    await expect.poll(() => loads).toBe(2);
    await page.waitForFunction(
      () => performance.getEntriesByType("navigation")[0].type === "reload",
    );
    await expect(page.getByText(UPDATED)).toBeVisible();
    expect(loads).toBe(2);
  });

  test("a room moves on when it reconnects, but not from under a form", async ({ page, site }) => {
    await page.goto(`${site.plainUrl}/r?game=wheel`);
    const code = await createRoomHere(page, "Ada");
    await page.getByRole("button", { name: "Start" }).waitFor();
    site.upgrade();
    await expectBuild(page, 2);
    await expect(page.getByTestId("room-code")).toHaveText(code);

    const field = page.getByLabel("Another player on it");
    await field.fill("Gra");
    const looked = page.waitForResponse(`${site.plainUrl}/`);
    site.upgrade();
    await (await looked).finished();
    await field.pressSequentially("n", { delay: 300 });
    await expect(field).toHaveValue("Gran");
    await field.clear();
    await expectBuild(page, 3);
    await expect(page.getByRole("button", { name: "Start" })).toBeVisible();
  });
});
