import { checkScreen, WALL } from "../support/browser/check-screen.ts";
import { button, downloadCsv } from "../support/browser/controls.ts";
import {
  choose,
  createRoomHere,
  endMatch,
  hostCommand,
  joinRoom,
  openBigScreen,
  roomEvents,
} from "../support/browser/room.ts";
import { expect, JOURNEY, REAL_PACE, test } from "../support/browser/test.ts";
import { watchFor } from "../support/browser/watch.ts";
import { until } from "../support/until.ts";

const lettersOf = (page) =>
  page.locator("[data-letter]").evaluateAll((all) => all.map(({ dataset }) => dataset.letter));
const phraseOf = (server, code) =>
  roomEvents(server, code).findLast(({ event }) => event?.phrase).event.phrase.text;

async function createWheelRoom(page, origin) {
  await page.goto(`${origin}/r?game=wheel`);
  return createRoomHere(page, "Ada");
}

async function party({ page, newBrowser, server }) {
  const origin = server.plainUrl;
  const code = await createWheelRoom(page, origin);
  const players = [page];
  for (const name of ["Ben", "Cleo"])
    players.push(await joinRoom(await newBrowser(), code, name, origin));
  const screen = await openBigScreen(newBrowser, code, origin);
  await choose(page, server, code, "Number of phrases", "1");
  return { code, players, screen };
}

async function solve(page, text) {
  await button(page, "Solve").click();
  await page.getByRole("textbox", { name: "The whole phrase" }).fill(text);
  await page.keyboard.press("Enter");
}

/** Spins on whichever device has the move, until one of them may pick a letter. */
async function spinForValue(pages) {
  const whoHas = async (selector) => {
    for (const page of pages) if (await page.locator(selector).count()) return page;
  };
  for (;;) {
    const mover = await until(() => whoHas(".solve, [data-key]:not([aria-disabled])"));
    if (await mover.locator("[data-key]:not([aria-disabled])").count()) return mover;
    const angle = await mover.locator(".disc").getAttribute("style");
    await button(mover, "Spin").click();
    await expect(mover.locator(".disc")).not.toHaveAttribute("style", angle);
    await expect(mover.locator(".spinning")).toHaveCount(0);
  }
}

test(
  "three browsers and a big screen play Turns, through a restart",
  JOURNEY,
  async ({ page, newBrowser, server }) => {
    test.slow();
    const { code, players, screen } = await party({ page, newBrowser, server });
    // The verdict on a phrase is shown during the next count-in.
    await server.impose({ pace: { spinMs: 100 } });
    await choose(page, server, code, "Time per move", "No limit");
    await checkScreen(page, "wheel-lobby", { sizes: ["phone", "laptop"] });
    await button(page, "Start").click();
    await expect(page.locator(".message")).toContainText("Your turn!");
    await expect(screen.locator(".message")).toContainText(/Ada.*s turn/);
    await expect(button(players[1], "Spin")).toHaveAttribute("aria-disabled", "true");

    const mover = await spinForValue(players);
    const angle = await mover.locator(".disc").getAttribute("style");
    for (const each of [...players, screen])
      await expect(each.locator(".disc")).toHaveAttribute("style", angle);
    const phrase = phraseOf(server, code);
    const letter = phrase.toUpperCase().match(/[A-Z]/)[0];
    await mover.locator(`[data-key="${letter}"]`).click();
    await expect.poll(() => lettersOf(screen)).toContain(letter);
    await expect(mover.getByRole("log")).toContainText(`× ${letter}`);
    await checkScreen(mover, "wheel-turn", { fits: true });
    await checkScreen(screen, "wheel-screen-turn", WALL);

    await server.kill();
    await server.start();
    await mover.reload();
    await expect.poll(() => lettersOf(mover)).toContain(letter);
    const outcome = await watchFor(screen, "[data-testid=outcome]");
    await solve(mover, phrase);
    expect(await outcome()).toContain("solved it!");

    // The other two have no points, and play for second place whether or not they had a turn.
    await expect(page.getByRole("region", { name: "Phrase" })).toContainText("Sudden death");
    await button(page, "Host controls").click();
    await endMatch(page);
    await expect(mover.getByTestId("outcome")).toHaveText("You won!");
    await expect(screen.getByTestId("ranking").locator("tbody tr")).toHaveCount(3);
    await expect(mover.getByRole("listitem").filter({ hasText: phrase })).toBeVisible();
    await checkScreen(mover, "wheel-results", { sizes: ["phone", "laptop"] });
    expect(await downloadCsv(page)).toContain('"Player","Points"');

    await mover.goto(`${server.plainUrl}/r/${code}/replay/1`);
    await mover.getByRole("slider").press("End");
    await expect.poll(() => lettersOf(mover)).not.toContain("");
    await expect(mover.getByTestId("replay-lead")).toContainText("wins");
    await checkScreen(mover, "wheel-replay", { sizes: ["phone", "laptop"] });
    await mover.goto(`${server.plainUrl}/stats`);
    await expect(mover.getByRole("heading", { name: /^Place 1 of 3/ })).toBeVisible();
    await checkScreen(mover, "wheel-match-stats", { sizes: ["phone"] });
  },
);

test("three browsers and a big screen play All at once, and settle a tie in a toss-up", async ({
  page,
  newBrowser,
  server,
}) => {
  test.slow();
  const { code, players, screen } = await party({ page, newBrowser, server });
  const [ada, ben, cleo] = players;
  await ada.getByRole("radio", { name: "All at once" }).click();
  await choose(ada, server, code, "Time per phrase", "No limit");
  await button(ada, "Start").click();
  await cleo.emulateMedia({ reducedMotion: "no-preference" });
  const spun = await watchFor(cleo, ".spinning");
  await spinForValue([cleo]);
  await spun();
  const phrase = phraseOf(server, code);
  const absent = [..."ZQXJ"].find((letter) => !phrase.toUpperCase().includes(letter));
  await cleo.keyboard.press(absent);
  await expect(cleo.locator(".message")).toContainText(`No ${absent}`);
  await checkScreen(cleo, "wheel-all", { fits: true });
  await solve(ada, phrase);
  await solve(ben, phrase);
  await expect(screen.getByRole("img", { name: "solved it" })).toHaveCount(2);
  for (const each of [cleo, screen]) expect(new Set(await lettersOf(each))).toEqual(new Set([""]));
  await checkScreen(screen, "wheel-screen-all", WALL);

  await hostCommand(ada, "End this phrase");
  await ben.getByRole("textbox").waitFor();
  await expect.poll(async () => (await lettersOf(screen)).join("")).not.toBe("");
  await checkScreen(ben, "wheel-toss-up", { fits: true, sizes: ["phone", "sideways"] });
  await ben.getByRole("textbox").fill(phraseOf(server, code));
  await button(ben, "Solve").click();
  for (const each of [...players, screen]) {
    await expect(each.getByTestId("ranking").locator("tbody tr")).toHaveText([
      /^1Ben/,
      /^2Ada/,
      /^3Cleo/,
    ]);
  }
});

test("a family plays on one tablet, with a bot", async ({ page, server }) => {
  await server.impose(REAL_PACE);
  const code = await createWheelRoom(page, server.url);
  await page.getByLabel("Another player on it").fill("Gran");
  await button(page, "Add player").dblclick();
  await page.getByLabel("Strength").selectOption("hard");
  await button(page, "Add a bot").click();
  await expect(page.getByText("Who is here (3)")).toBeVisible();
  await button(page, "Start").click();
  await expect(page.locator(".message")).toContainText(/Ada.*s turn/);
  await solve(page, "not this");
  await expect(page.locator(".message")).toContainText(/That is not it\. .Gran.*s turn/);
  await solve(page, phraseOf(server, code));
  await expect(page.getByTestId("standings").getByRole("listitem").nth(1)).toContainText("1,000");
  const botSpins = await watchFor(page, ".spinning", (wheel) => wheel.checkVisibility());
  await solve(page, "not this either");
  expect(await botSpins()).toBe(true);
});
